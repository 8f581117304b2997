-- +goose Up
-- Games that Go code must look at once the schema is the newest: see migrate_games.go.
CREATE TABLE old_games (
    game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    collect INTEGER NOT NULL -- it was stored before there were collections
) STRICT;
INSERT INTO old_games SELECT id, 1 FROM games;
