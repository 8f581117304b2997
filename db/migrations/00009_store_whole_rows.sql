-- +goose Up
DROP TRIGGER dex_lets_go;
DROP TRIGGER game_lets_go;
DROP TRIGGER challenge_lets_go;
DROP TRIGGER version_lets_go;
DROP TRIGGER source_lets_go;
DROP VIEW discarded_games;
DROP VIEW discarded_challenges;
DROP VIEW discarded_players;
DROP VIEW unused_dexes;
DROP VIEW unused_versions;
DROP TABLE held_blobs;
DROP TABLE loose_blobs;
DROP TABLE loose_pieces;
DROP TABLE loose_pictures;
DROP TRIGGER blob_lets_go;
DROP TRIGGER piece_lets_go;

-- A deleted player or challenge is out of sight at once, and cleanup.go removes its rows a few at a time.
ALTER TABLE players ADD COLUMN deleted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN deleted INTEGER NOT NULL DEFAULT 0;
UPDATE players SET deleted = 1 WHERE id IN (SELECT player_id FROM stand_ins);
UPDATE challenges SET deleted = 1 WHERE player_id IN (SELECT player_id FROM stand_ins);
DROP TABLE stand_ins;
CREATE INDEX deleted_players ON players (id) WHERE deleted;
CREATE INDEX deleted_challenges ON challenges (id) WHERE deleted;

-- A version is being written while an upload stores its pictures. Nothing uses it yet, and cleanup must leave it alone.
ALTER TABLE dex_versions ADD COLUMN writers INTEGER NOT NULL DEFAULT 0;
ALTER TABLE dex_versions ADD COLUMN writing_since INTEGER NOT NULL DEFAULT 0;

-- Apart from dex_versions, which every move reads. A built-in version has no row here.
CREATE TABLE version_species (
    version_id TEXT PRIMARY KEY REFERENCES dex_versions ON DELETE CASCADE,
    species    BLOB NOT NULL -- gzipped JSON
) STRICT;

-- A row comes before its picture does.
CREATE TABLE version_pictures (
    version_id TEXT NOT NULL REFERENCES dex_versions ON DELETE CASCADE,
    picture_id TEXT NOT NULL,
    PRIMARY KEY (version_id, picture_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX version_pictures_by_picture ON version_pictures (picture_id);

CREATE TABLE files (
    id      TEXT PRIMARY KEY, -- a hash of the content
    content BLOB NOT NULL     -- gzipped
) STRICT;

-- The pieces of a blob, end to end, are a gzip stream.
CREATE TEMP VIEW piece_bytes AS SELECT blob_id, position, bytes FROM blob_pieces JOIN pieces ON id = piece_id;
INSERT INTO version_species
SELECT id, coalesce((SELECT CAST(group_concat(bytes, '' ORDER BY position) AS BLOB) FROM piece_bytes WHERE blob_id = v.id), x'')
FROM dex_versions v WHERE id NOT IN (SELECT id FROM dexes WHERE kind = 'built-in');
INSERT INTO files
SELECT id, coalesce((SELECT CAST(group_concat(bytes, '' ORDER BY position) AS BLOB) FROM piece_bytes WHERE blob_id = f.id), x'')
FROM (SELECT DISTINCT blob_id AS id FROM dex_sources) f;
INSERT OR IGNORE INTO version_pictures
SELECT blob_id, picture_id FROM blob_pieces JOIN piece_pictures USING (piece_id) WHERE blob_id IN (SELECT id FROM dex_versions);
DROP VIEW piece_bytes;
DROP TABLE piece_pictures;
DROP TABLE blob_pieces;
DROP TABLE pieces;
ALTER TABLE dex_sources RENAME COLUMN blob_id TO file_id;

-- Each row is a deletion of which no trace may stay, though the file may still hold one.
CREATE TABLE pending_rewrites (id INTEGER PRIMARY KEY AUTOINCREMENT, since INTEGER NOT NULL DEFAULT (unixepoch())) STRICT;
INSERT INTO pending_rewrites (since) VALUES (0);

-- Safaris from before there were scores get theirs.
CREATE TABLE IF NOT EXISTS old_games (game_id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE, collect INTEGER NOT NULL) STRICT;
INSERT OR IGNORE INTO old_games SELECT id, 0 FROM games
WHERE CASE WHEN json_valid(save) THEN save ->> 'mode' = 'safari' AND save ->> '$.totals.caught' > 0 AND save ->> '$.safari.score' IS NULL END;
