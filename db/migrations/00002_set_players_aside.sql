-- +goose Up
-- A player with no recovery code, who waits while their browser is signed in as
-- another. The row outlives its device's, in order to take that one's place.
CREATE TABLE set_aside (
    device_id TEXT PRIMARY KEY,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX set_aside_by_player ON set_aside (player_id);
