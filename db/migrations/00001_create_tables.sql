-- +goose Up
CREATE TABLE secrets (
    name  TEXT PRIMARY KEY,
    value BLOB NOT NULL
) STRICT;

CREATE TABLE players (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    created_at INTEGER NOT NULL DEFAULT (unixepoch())
) STRICT;

-- A device is one browser that is signed in; its id is all that the cookie holds.
CREATE TABLE devices (
    id        TEXT PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX devices_by_player ON devices (player_id);

CREATE TABLE recovery_codes (
    hash      BLOB PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX recovery_codes_by_player ON recovery_codes (player_id);

-- A Pokédex is 'hidden' once deleted, and stays only while a game uses it.
CREATE TABLE dexes (
    id          TEXT PRIMARY KEY,
    kind        TEXT NOT NULL CHECK (kind IN ('built-in', 'imported', 'own', 'hidden')),
    player_id   INTEGER REFERENCES players,
    name        TEXT NOT NULL,
    entries     INTEGER NOT NULL,
    share_token TEXT UNIQUE,
    CHECK ((kind = 'own') = (player_id IS NOT NULL))
) STRICT;
CREATE INDEX dexes_by_player ON dexes (player_id, kind);

INSERT INTO dexes (id, kind, name, entries)
VALUES ('kanto', 'built-in', 'Kanto', 151), ('national', 'built-in', 'National', 1025);

-- Apart from dexes, so that listing those reads no large rows.
CREATE TABLE dex_species (
    dex_id  TEXT PRIMARY KEY REFERENCES dexes ON DELETE CASCADE,
    species BLOB NOT NULL -- gzipped JSON
) STRICT;

-- The file behind an upload, so that its reading can be corrected.
CREATE TABLE dex_sources (
    dex_id  TEXT PRIMARY KEY REFERENCES dexes ON DELETE CASCADE,
    reading TEXT NOT NULL, -- JSON
    file    BLOB NOT NULL  -- gzipped
) STRICT;

-- Ids are never used again, since tallies and the journal are read by id alone.
CREATE TABLE games (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    public_id    TEXT NOT NULL UNIQUE,
    player_id    INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    dex_id       TEXT NOT NULL REFERENCES dexes,
    played_at    INTEGER NOT NULL DEFAULT (unixepoch()),
    save_version INTEGER NOT NULL,
    save         TEXT NOT NULL -- JSON
) STRICT;
CREATE INDEX games_by_player ON games (player_id);
CREATE INDEX games_by_dex ON games (dex_id);

CREATE TABLE tallies (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    entry   INTEGER NOT NULL,
    seen    INTEGER NOT NULL,
    caught  INTEGER NOT NULL,
    PRIMARY KEY (game_id, entry)
) STRICT, WITHOUT ROWID;

CREATE TABLE journal (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    turn    INTEGER NOT NULL,
    day     INTEGER NOT NULL,
    text    TEXT NOT NULL,
    PRIMARY KEY (game_id, turn)
) STRICT, WITHOUT ROWID;
