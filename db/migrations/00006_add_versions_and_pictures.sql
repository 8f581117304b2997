-- +goose Up
-- A version is a list of entries that never changes. Its id is a hash of them,
-- or its Pokédex's id if it is built in or older than this table.
CREATE TABLE dex_versions (
    id      TEXT PRIMARY KEY,
    entries INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- A part is a run of entries. Versions share the parts that they have in common.
CREATE TABLE dex_parts (
    id      TEXT PRIMARY KEY,
    species BLOB NOT NULL -- gzipped JSON
) STRICT;

CREATE TABLE version_parts (
    version_id TEXT NOT NULL REFERENCES dex_versions ON DELETE CASCADE,
    position   INTEGER NOT NULL,
    part_id    TEXT NOT NULL REFERENCES dex_parts,
    PRIMARY KEY (version_id, position)
) STRICT, WITHOUT ROWID;
CREATE INDEX version_parts_by_part ON version_parts (part_id);

CREATE TABLE pictures (
    id   TEXT PRIMARY KEY, -- a hash of the file
    file BLOB NOT NULL
) STRICT;

CREATE TABLE part_pictures (
    part_id    TEXT NOT NULL REFERENCES dex_parts ON DELETE CASCADE,
    picture_id TEXT NOT NULL REFERENCES pictures,
    PRIMARY KEY (part_id, picture_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX part_pictures_by_picture ON part_pictures (picture_id);

-- Pictures come and go a few at a time, so that others can write in between. A
-- hold keeps one that no part may name: not yet, or no longer.
CREATE TABLE picture_holds (
    picture_id TEXT NOT NULL,
    upload     TEXT NOT NULL, -- empty for a picture that a part has let go
    ends_at    INTEGER NOT NULL,
    PRIMARY KEY (picture_id, upload)
) STRICT, WITHOUT ROWID;
CREATE INDEX picture_holds_by_end ON picture_holds (ends_at);

INSERT INTO dex_versions SELECT id, entries FROM dexes;
INSERT INTO dex_parts SELECT dex_id, species FROM dex_species;
INSERT INTO version_parts SELECT id, 0, id FROM dex_parts;
DROP TABLE dex_species;

ALTER TABLE dexes ADD COLUMN version_id TEXT REFERENCES dex_versions; -- the newest; a hidden Pokédex has none
ALTER TABLE games ADD COLUMN version_id TEXT REFERENCES dex_versions;
ALTER TABLE challenges ADD COLUMN version_id TEXT REFERENCES dex_versions;
UPDATE dexes SET version_id = id WHERE kind <> 'hidden';
UPDATE games SET version_id = dex_id;
UPDATE challenges SET version_id = dex_id;
CREATE INDEX dexes_by_version ON dexes (version_id);
CREATE INDEX games_by_version ON games (version_id);
CREATE INDEX challenges_by_version ON challenges (version_id);
ALTER TABLE dexes DROP COLUMN entries;

-- What the last zip held that became no entry's picture, as JSON.
ALTER TABLE dexes ADD COLUMN picture_notes TEXT NOT NULL DEFAULT '{}';
-- Set once the entries are no longer as its file has them.
ALTER TABLE dexes ADD COLUMN edited INTEGER NOT NULL DEFAULT 0;

CREATE VIEW unused_versions AS SELECT id FROM dex_versions v
WHERE NOT EXISTS (SELECT 1 FROM dexes WHERE version_id = v.id)
    AND NOT EXISTS (SELECT 1 FROM games WHERE version_id = v.id)
    AND NOT EXISTS (SELECT 1 FROM challenges WHERE version_id = v.id);

-- Triggers drop what has lost its last user, so that deletes which cascade do too.
-- +goose StatementBegin
CREATE TRIGGER drop_replaced_version AFTER UPDATE OF version_id ON dexes BEGIN
    DELETE FROM dex_versions WHERE id = (SELECT id FROM unused_versions WHERE id = old.version_id);
END;

CREATE TRIGGER drop_version_of_game AFTER DELETE ON games BEGIN
    DELETE FROM dex_versions WHERE id = (SELECT id FROM unused_versions WHERE id = old.version_id);
END;

CREATE TRIGGER drop_version_of_challenge AFTER DELETE ON challenges BEGIN
    DELETE FROM dex_versions WHERE id = (SELECT id FROM unused_versions WHERE id = old.version_id);
END;

CREATE TRIGGER drop_part AFTER DELETE ON version_parts
WHEN NOT EXISTS (SELECT 1 FROM version_parts WHERE part_id = old.part_id) BEGIN
    DELETE FROM dex_parts WHERE id = old.part_id;
END;

CREATE TRIGGER let_picture_go AFTER DELETE ON part_pictures
WHEN NOT EXISTS (SELECT 1 FROM part_pictures WHERE picture_id = old.picture_id)
    AND NOT EXISTS (SELECT 1 FROM picture_holds WHERE picture_id = old.picture_id) BEGIN
    INSERT INTO picture_holds VALUES (old.picture_id, '', 0);
END;

CREATE TRIGGER drop_picture AFTER DELETE ON picture_holds
WHEN NOT EXISTS (SELECT 1 FROM part_pictures WHERE picture_id = old.picture_id)
    AND NOT EXISTS (SELECT 1 FROM picture_holds WHERE picture_id = old.picture_id) BEGIN
    DELETE FROM pictures WHERE id = old.picture_id;
END;
-- +goose StatementEnd
