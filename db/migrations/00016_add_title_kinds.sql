-- +goose Up
-- A title that no host typed is worded for each reader: see challenge.TitleKind.
ALTER TABLE challenges ADD COLUMN title_kind TEXT NOT NULL DEFAULT '';
UPDATE challenges SET title_kind = 'daily', title = '' WHERE day IS NOT NULL AND NOT deleted;
