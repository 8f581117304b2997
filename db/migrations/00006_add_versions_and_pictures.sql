-- +goose Up
-- A blob is a list of pieces, small enough to be written and deleted a few at a
-- time. Put together, their bytes are a gzip stream. Blobs share the pieces that
-- they have in common. Ids are hashes, except those that this migration makes.
CREATE TABLE pieces (
    id    TEXT PRIMARY KEY,
    bytes BLOB NOT NULL
) STRICT;

-- A row comes before its piece does, and keeps the piece from then on.
CREATE TABLE blob_pieces (
    blob_id  TEXT NOT NULL,
    position INTEGER NOT NULL,
    piece_id TEXT NOT NULL,
    PRIMARY KEY (blob_id, position)
) STRICT, WITHOUT ROWID;
CREATE INDEX blob_pieces_by_piece ON blob_pieces (piece_id);

CREATE TABLE pictures (
    id   TEXT PRIMARY KEY, -- a hash of the file
    file BLOB NOT NULL
) STRICT;

-- Likewise, a row comes before its picture does.
CREATE TABLE piece_pictures (
    piece_id   TEXT NOT NULL REFERENCES pieces ON DELETE CASCADE,
    picture_id TEXT NOT NULL,
    PRIMARY KEY (piece_id, picture_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX piece_pictures_by_picture ON piece_pictures (picture_id);

-- A version is a list of entries that never changes: a blob of JSON lists, unless it
-- is built in. It gets its row only once all its pieces and pictures are stored.
CREATE TABLE dex_versions (
    id      TEXT PRIMARY KEY, -- its blob's
    entries INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO dex_versions SELECT id, entries FROM dexes;

ALTER TABLE dexes ADD COLUMN version_id TEXT REFERENCES dex_versions; -- the newest; a hidden Pokédex has none
ALTER TABLE games ADD COLUMN version_id TEXT REFERENCES dex_versions;
ALTER TABLE challenges ADD COLUMN version_id TEXT REFERENCES dex_versions;

-- Identical Pokédexes get one version. A gzip stream ends in its checksum and length.
UPDATE dexes SET version_id = id;
UPDATE dexes SET version_id = twin
FROM (SELECT dex_id, min(dex_id) OVER (PARTITION BY ending) AS twin FROM (SELECT dex_id, substr(species, -8) AS ending FROM dex_species))
WHERE dex_id = id AND twin <> id
    AND (SELECT species FROM dex_species WHERE dex_species.dex_id = id) = (SELECT species FROM dex_species WHERE dex_species.dex_id = twin);
DELETE FROM dex_species WHERE dex_id IN (SELECT id FROM dexes WHERE version_id <> id);
UPDATE games SET version_id = (SELECT version_id FROM dexes WHERE id = dex_id);
UPDATE challenges SET version_id = (SELECT version_id FROM dexes WHERE id = dex_id);
UPDATE dexes SET version_id = NULL WHERE kind = 'hidden';
CREATE INDEX dexes_by_version ON dexes (version_id);
CREATE INDEX games_by_version ON games (version_id);
CREATE INDEX challenges_by_version ON challenges (version_id);
ALTER TABLE dexes DROP COLUMN entries;

CREATE VIEW unused_versions AS SELECT id FROM dex_versions v
WHERE NOT EXISTS (SELECT 1 FROM dexes WHERE version_id = v.id)
    AND NOT EXISTS (SELECT 1 FROM games WHERE version_id = v.id)
    AND NOT EXISTS (SELECT 1 FROM challenges WHERE version_id = v.id);
DELETE FROM dex_versions WHERE id IN unused_versions;

ALTER TABLE dex_sources RENAME TO whole_sources;
CREATE TABLE dex_sources (
    dex_id  TEXT PRIMARY KEY REFERENCES dexes ON DELETE CASCADE,
    reading TEXT NOT NULL, -- JSON
    blob_id TEXT NOT NULL
) STRICT;
CREATE INDEX dex_sources_by_blob ON dex_sources (blob_id);
INSERT INTO dex_sources SELECT dex_id, reading, dex_id || '/file' FROM whole_sources;

WITH RECURSIVE cuts (blob_id, size, position) AS (
    SELECT dex_id, length(species), 0 FROM dex_species WHERE dex_id IN (SELECT id FROM dex_versions)
    UNION ALL SELECT dex_id || '/file', length(file), 0 FROM whole_sources
    UNION ALL SELECT blob_id, size, position + 1 FROM cuts WHERE (position + 1) * 262144 < size
) INSERT INTO blob_pieces SELECT blob_id, position, blob_id || ':' || position FROM cuts;
INSERT INTO pieces SELECT piece_id, substr(species, 1 + position * 262144, 262144) FROM dex_species JOIN blob_pieces ON blob_id = dex_id;
DROP TABLE dex_species;
INSERT INTO pieces SELECT piece_id, substr(file, 1 + position * 262144, 262144) FROM whole_sources JOIN blob_pieces ON blob_id = dex_id || '/file';
DROP TABLE whole_sources;

-- What the last zip held that became no entry's picture, as JSON.
ALTER TABLE dexes ADD COLUMN picture_notes TEXT NOT NULL DEFAULT '{}';
-- Set once the entries are no longer as its file has them.
ALTER TABLE dexes ADD COLUMN edited INTEGER NOT NULL DEFAULT 0;
