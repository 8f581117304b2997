-- +goose NO TRANSACTION
-- +goose Up
-- Each mode has a Daily, so a day is no longer unique. That takes a new table, and
-- foreign keys can be switched off only outside a transaction. Running this twice does no harm.
PRAGMA foreign_keys = OFF;
PRAGMA legacy_alter_table = ON;

-- +goose StatementBegin
BEGIN IMMEDIATE;
CREATE TABLE new_challenges (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    code       TEXT UNIQUE,
    day        INTEGER, -- counted from 1970
    player_id  INTEGER REFERENCES players ON DELETE CASCADE,
    title      TEXT NOT NULL,
    dex_id     TEXT NOT NULL REFERENCES dexes,
    seed       TEXT NOT NULL,
    closes_at  INTEGER,
    version_id TEXT REFERENCES dex_versions,
    deleted    INTEGER NOT NULL DEFAULT 0,
    form       TEXT,
    zone       TEXT NOT NULL DEFAULT '',
    mode       TEXT NOT NULL DEFAULT 'safari',
    opening    TEXT, -- the save that everyone begins with, without a name; older challenges have only their seed
    UNIQUE (day, mode),
    CHECK ((code IS NULL) = (player_id IS NULL) AND (code IS NULL) <> (day IS NULL))
) STRICT;
INSERT INTO new_challenges
SELECT id, code, day, player_id, title, dex_id, seed, closes_at, version_id, deleted, form, zone, mode, NULL FROM challenges;
DELETE FROM sqlite_sequence WHERE name = 'new_challenges';
UPDATE sqlite_sequence SET name = 'new_challenges' WHERE name = 'challenges';
DROP TABLE challenges;
ALTER TABLE new_challenges RENAME TO challenges;
CREATE INDEX challenges_by_player ON challenges (player_id);
CREATE INDEX challenges_by_dex ON challenges (dex_id);
CREATE INDEX challenges_by_version ON challenges (version_id);
CREATE INDEX deleted_challenges ON challenges (id) WHERE deleted;

-- The skill of each finished Trek, for the trainer's card. Like a record, it outlives its game.
CREATE TABLE IF NOT EXISTS trek_skills (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    skill     INTEGER NOT NULL,
    played_at INTEGER NOT NULL
) STRICT;
CREATE INDEX IF NOT EXISTS trek_skills_by_player ON trek_skills (player_id, played_at);
COMMIT;
-- +goose StatementEnd

PRAGMA legacy_alter_table = OFF;
PRAGMA foreign_keys = ON;
