-- +goose Up
-- migrate_games.go fills these from the games already stored.
CREATE TABLE collection (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    entry     INTEGER NOT NULL, -- in the National Pokédex, counted from 0
    shiny     INTEGER NOT NULL,
    caught_at INTEGER NOT NULL, -- first
    PRIMARY KEY (player_id, entry)
) STRICT, WITHOUT ROWID;

-- A record outlives its game and its Pokédex, so it refers to neither.
CREATE TABLE records (
    player_id   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    feat        TEXT NOT NULL,
    scope       TEXT NOT NULL, -- a Pokédex's id where each has its own record, and else empty
    merit       INTEGER NOT NULL, -- more is better
    value       INTEGER NOT NULL,
    dex_name    TEXT NOT NULL,
    dex_entries INTEGER NOT NULL,
    set_at      INTEGER NOT NULL,
    PRIMARY KEY (player_id, feat, scope)
) STRICT, WITHOUT ROWID;

-- A file can be edited, so an imported game adds to neither table.
ALTER TABLE games ADD COLUMN imported INTEGER NOT NULL DEFAULT 0;
-- What the last move added, so that its page can say so.
ALTER TABLE games ADD COLUMN news INTEGER NOT NULL DEFAULT 0;
