-- +goose Up
-- A stand-in is a player whom no device opens. It owns what is still being written,
-- until its lease ends, or what is deleted and not yet gone.
CREATE TABLE stand_ins (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    until     INTEGER NOT NULL -- 0 once all that it owns is to go
) STRICT;

CREATE TABLE held_blobs (
    stand_in INTEGER NOT NULL REFERENCES stand_ins ON DELETE CASCADE,
    blob_id  TEXT NOT NULL,
    PRIMARY KEY (stand_in, blob_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX held_blobs_by_blob ON held_blobs (blob_id);

CREATE VIEW discarded_players AS SELECT player_id FROM stand_ins WHERE until = 0;
CREATE VIEW discarded_games AS SELECT id FROM games WHERE player_id IN discarded_players;
CREATE VIEW discarded_challenges AS SELECT id FROM challenges WHERE player_id IN discarded_players;

CREATE VIEW unused_dexes AS SELECT id FROM dexes d
WHERE kind = 'hidden'
    AND NOT EXISTS (SELECT 1 FROM games WHERE dex_id = d.id)
    AND NOT EXISTS (SELECT 1 FROM challenges WHERE dex_id = d.id);

-- What has lost a user is marked loose. Deleting the mark deletes the thing, unless it still has one.
CREATE TABLE loose_blobs (id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
CREATE TABLE loose_pieces (id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
CREATE TABLE loose_pictures (id TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

-- +goose StatementBegin
CREATE TRIGGER dex_lets_go AFTER UPDATE OF version_id ON dexes BEGIN
    DELETE FROM dex_versions WHERE id = (SELECT id FROM unused_versions WHERE id = old.version_id);
    DELETE FROM dexes WHERE id = (SELECT id FROM unused_dexes WHERE id = old.id);
END;

CREATE TRIGGER game_lets_go AFTER DELETE ON games BEGIN
    DELETE FROM dex_versions WHERE id = (SELECT id FROM unused_versions WHERE id = old.version_id);
    DELETE FROM dexes WHERE id = (SELECT id FROM unused_dexes WHERE id = old.dex_id);
END;

CREATE TRIGGER challenge_lets_go AFTER DELETE ON challenges BEGIN
    DELETE FROM dex_versions WHERE id = (SELECT id FROM unused_versions WHERE id = old.version_id);
    DELETE FROM dexes WHERE id = (SELECT id FROM unused_dexes WHERE id = old.dex_id);
END;

CREATE TRIGGER version_lets_go AFTER DELETE ON dex_versions BEGIN
    INSERT INTO loose_blobs VALUES (old.id) ON CONFLICT DO NOTHING;
END;

CREATE TRIGGER source_lets_go AFTER DELETE ON dex_sources BEGIN
    INSERT INTO loose_blobs VALUES (old.blob_id) ON CONFLICT DO NOTHING;
END;

CREATE TRIGGER hold_lets_go AFTER DELETE ON held_blobs BEGIN
    INSERT INTO loose_blobs VALUES (old.blob_id) ON CONFLICT DO NOTHING;
END;

CREATE TRIGGER blob_lets_go AFTER DELETE ON blob_pieces
WHEN NOT EXISTS (SELECT 1 FROM blob_pieces WHERE piece_id = old.piece_id) BEGIN
    INSERT INTO loose_pieces VALUES (old.piece_id) ON CONFLICT DO NOTHING;
END;

CREATE TRIGGER piece_lets_go AFTER DELETE ON piece_pictures
WHEN NOT EXISTS (SELECT 1 FROM piece_pictures WHERE picture_id = old.picture_id) BEGIN
    INSERT INTO loose_pictures VALUES (old.picture_id) ON CONFLICT DO NOTHING;
END;

CREATE TRIGGER drop_blob AFTER DELETE ON loose_blobs
WHEN NOT EXISTS (SELECT 1 FROM dex_versions WHERE id = old.id)
    AND NOT EXISTS (SELECT 1 FROM dex_sources WHERE blob_id = old.id)
    AND NOT EXISTS (SELECT 1 FROM held_blobs WHERE blob_id = old.id) BEGIN
    DELETE FROM blob_pieces WHERE blob_id = old.id;
END;

CREATE TRIGGER drop_piece AFTER DELETE ON loose_pieces
WHEN NOT EXISTS (SELECT 1 FROM blob_pieces WHERE piece_id = old.id) BEGIN
    DELETE FROM pieces WHERE id = old.id;
END;

CREATE TRIGGER drop_picture AFTER DELETE ON loose_pictures
WHEN NOT EXISTS (SELECT 1 FROM piece_pictures WHERE picture_id = old.id) BEGIN
    DELETE FROM pictures WHERE id = old.id;
END;
-- +goose StatementEnd
