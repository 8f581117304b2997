-- +goose Up
INSERT INTO dexes (id, kind, name, entries) VALUES
    ('johto', 'built-in', 'Johto', 100), ('hoenn', 'built-in', 'Hoenn', 135), ('sinnoh', 'built-in', 'Sinnoh', 107),
    ('unova', 'built-in', 'Unova', 156), ('kalos', 'built-in', 'Kalos', 72), ('alola', 'built-in', 'Alola', 88),
    ('galar', 'built-in', 'Galar', 96), ('paldea', 'built-in', 'Paldea', 120);

-- A host's challenge has a code. A Daily has a day, and gets its row when it is first played.
CREATE TABLE challenges (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    code      TEXT UNIQUE,
    day       INTEGER UNIQUE, -- counted from 1970
    player_id INTEGER REFERENCES players ON DELETE CASCADE,
    title     TEXT NOT NULL,
    dex_id    TEXT NOT NULL REFERENCES dexes,
    seed      TEXT NOT NULL,
    closes_at INTEGER,
    CHECK ((code IS NULL) = (player_id IS NULL) AND (code IS NULL) <> (day IS NULL))
) STRICT;
CREATE INDEX challenges_by_player ON challenges (player_id);
CREATE INDEX challenges_by_dex ON challenges (dex_id);

-- The challenge whose seed a game has, ranked or not.
ALTER TABLE games ADD COLUMN challenge_id INTEGER REFERENCES challenges ON DELETE SET NULL;
ALTER TABLE games ADD COLUMN ranked_daily INTEGER NOT NULL DEFAULT 0; -- begun as a day's one attempt
CREATE INDEX games_by_challenge ON games (challenge_id) WHERE challenge_id IS NOT NULL;

-- Ids rise with time, and so say which of two attempts was the earlier.
CREATE TABLE attempts (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    challenge_id INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    player_id    INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game_id      INTEGER UNIQUE REFERENCES games ON DELETE SET NULL,
    trainer      TEXT NOT NULL,
    name_key     TEXT NOT NULL, -- as in hidden_names
    joined_at    INTEGER NOT NULL,
    hidden       INTEGER NOT NULL DEFAULT 0,
    removed      INTEGER NOT NULL DEFAULT 0, -- the row stays, so that there is no second try
    finished     INTEGER NOT NULL DEFAULT 0,
    score        INTEGER NOT NULL DEFAULT 0,
    skill        INTEGER NOT NULL DEFAULT -1,
    caught       INTEGER NOT NULL DEFAULT 0,
    throws       INTEGER NOT NULL DEFAULT 0,
    record       TEXT NOT NULL DEFAULT '[]', -- the throws, as JSON
    UNIQUE (player_id, challenge_id)
) STRICT;
CREATE INDEX attempts_by_standing ON attempts (challenge_id, removed, finished, score DESC, skill DESC);

-- The days of a streak. Joined players keep all of theirs, whichever attempts stand.
CREATE TABLE days_played (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    day       INTEGER NOT NULL,
    PRIMARY KEY (player_id, day)
) STRICT, WITHOUT ROWID;

-- Names that the operator keeps off every board.
CREATE TABLE hidden_names (name_key TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;

-- How many attempts have each score, and each skill within a score. A rank is a
-- sum over a few hundred of these rows, however many have played.
CREATE TABLE score_counts (
    challenge_id INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    finished     INTEGER NOT NULL,
    score        INTEGER NOT NULL,
    attempts     INTEGER NOT NULL,
    PRIMARY KEY (challenge_id, finished, score)
) STRICT, WITHOUT ROWID;

CREATE TABLE skill_counts (
    challenge_id INTEGER NOT NULL REFERENCES challenges ON DELETE CASCADE,
    score        INTEGER NOT NULL,
    skill        INTEGER NOT NULL,
    attempts     INTEGER NOT NULL,
    PRIMARY KEY (challenge_id, score, skill)
) STRICT, WITHOUT ROWID;

-- Triggers keep the counts, so that deletes which cascade keep them too. A row
-- inserted into this view adds its change to both tables.
CREATE VIEW count_changes (challenge_id, finished, score, skill, change) AS SELECT 0, 0, 0, 0, 0 WHERE 0;

-- +goose StatementBegin
CREATE TRIGGER change_counts INSTEAD OF INSERT ON count_changes
WHEN new.change <> 0 AND EXISTS (SELECT 1 FROM challenges WHERE id = new.challenge_id) BEGIN
    INSERT INTO score_counts VALUES (new.challenge_id, new.finished, new.score, new.change)
    ON CONFLICT DO UPDATE SET attempts = attempts + excluded.attempts;
    INSERT INTO skill_counts SELECT new.challenge_id, new.score, new.skill, new.change WHERE new.skill >= 0
    ON CONFLICT DO UPDATE SET attempts = attempts + excluded.attempts;
END;

CREATE TRIGGER count_new_attempt AFTER INSERT ON attempts BEGIN
    INSERT INTO count_changes VALUES (new.challenge_id, new.finished, new.score, new.skill, NOT new.removed);
END;

CREATE TRIGGER count_changed_attempt AFTER UPDATE ON attempts
WHEN (old.finished, old.score, old.skill, old.removed) <> (new.finished, new.score, new.skill, new.removed) BEGIN
    INSERT INTO count_changes VALUES
        (old.challenge_id, old.finished, old.score, old.skill, -(NOT old.removed)),
        (new.challenge_id, new.finished, new.score, new.skill, NOT new.removed);
END;

CREATE TRIGGER count_deleted_attempt AFTER DELETE ON attempts BEGIN
    INSERT INTO count_changes VALUES (old.challenge_id, old.finished, old.score, old.skill, -(NOT old.removed));
END;
-- +goose StatementEnd
