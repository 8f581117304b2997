-- +goose Up
-- A line is its events, as JSON. Older lines have only their text.
ALTER TABLE journal ADD COLUMN events TEXT NOT NULL DEFAULT 'null';

ALTER TABLE challenges ADD COLUMN mode TEXT NOT NULL DEFAULT 'safari';
