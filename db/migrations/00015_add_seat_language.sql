-- +goose Up
ALTER TABLE members ADD COLUMN language TEXT NOT NULL DEFAULT ''; -- a tag such as de, and empty until the seat is taken
