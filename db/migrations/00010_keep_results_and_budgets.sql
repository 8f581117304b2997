-- +goose Up
-- The form that made a row, so that the same form sent again makes no second one.
ALTER TABLE games ADD COLUMN form TEXT;
ALTER TABLE dexes ADD COLUMN form TEXT;
ALTER TABLE challenges ADD COLUMN form TEXT;

-- The time zone that the closing time was typed in, or '' for the server's.
ALTER TABLE challenges ADD COLUMN zone TEXT NOT NULL DEFAULT '';

CREATE TABLE upload_budgets (
    network  TEXT PRIMARY KEY, -- a keyed hash of the address
    whole_at INTEGER NOT NULL  -- when all of its budget is back, in nanoseconds
) STRICT, WITHOUT ROWID;
CREATE INDEX upload_budgets_by_time ON upload_budgets (whole_at);

-- The table is made anew, since a UNIQUE constraint cannot be dropped. Its rows
-- are copied while it has no triggers, so the counts stay as they are.
CREATE TABLE new_attempts (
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
    finished_at  INTEGER NOT NULL DEFAULT 0, -- in nanoseconds; 0 until then
    duplicate    INTEGER NOT NULL DEFAULT 0, -- a closed board keeps both attempts of two players who were joined
    skill_first  INTEGER NOT NULL DEFAULT 0, -- how its board ranks: by major, and then by minor
    major        INTEGER AS (iif(skill_first, skill, score)),
    minor        INTEGER AS (iif(skill_first, score, skill))
) STRICT;
INSERT INTO new_attempts
SELECT *, iif(finished, coalesce((SELECT played_at FROM games WHERE games.id = game_id), joined_at) * 1000000000, 0), 0, 0 FROM attempts;
DELETE FROM sqlite_sequence WHERE name = 'new_attempts';
UPDATE sqlite_sequence SET name = 'new_attempts' WHERE name = 'attempts';
DROP TRIGGER count_deleted_attempt;
DROP TABLE attempts;
ALTER TABLE new_attempts RENAME TO attempts;
CREATE INDEX attempts_by_player ON attempts (player_id, challenge_id);
CREATE UNIQUE INDEX one_attempt_each ON attempts (player_id, challenge_id) WHERE NOT duplicate;
CREATE INDEX attempts_by_standing ON attempts (challenge_id, removed, finished, major DESC, minor DESC);

DROP VIEW count_changes;
ALTER TABLE score_counts RENAME COLUMN score TO major;
ALTER TABLE score_counts RENAME TO major_counts;
ALTER TABLE skill_counts RENAME COLUMN score TO major;
ALTER TABLE skill_counts RENAME COLUMN skill TO minor;
ALTER TABLE skill_counts RENAME TO minor_counts;
CREATE VIEW count_changes (challenge_id, finished, major, minor, change) AS SELECT 0, 0, 0, 0, 0 WHERE 0;

-- +goose StatementBegin
CREATE TRIGGER change_counts INSTEAD OF INSERT ON count_changes
WHEN new.change <> 0 AND EXISTS (SELECT 1 FROM challenges WHERE id = new.challenge_id) BEGIN
    INSERT INTO major_counts VALUES (new.challenge_id, new.finished, new.major, new.change)
    ON CONFLICT DO UPDATE SET attempts = attempts + excluded.attempts;
    INSERT INTO minor_counts SELECT new.challenge_id, new.major, new.minor, new.change WHERE new.minor >= 0
    ON CONFLICT DO UPDATE SET attempts = attempts + excluded.attempts;
END;

CREATE TRIGGER count_new_attempt AFTER INSERT ON attempts BEGIN
    INSERT INTO count_changes VALUES (new.challenge_id, new.finished, new.major, new.minor, NOT new.removed);
END;

CREATE TRIGGER count_changed_attempt AFTER UPDATE ON attempts
WHEN (old.finished, old.major, old.minor, old.removed) <> (new.finished, new.major, new.minor, new.removed) BEGIN
    INSERT INTO count_changes VALUES
        (old.challenge_id, old.finished, old.major, old.minor, -(NOT old.removed)),
        (new.challenge_id, new.finished, new.major, new.minor, NOT new.removed);
END;

CREATE TRIGGER count_deleted_attempt AFTER DELETE ON attempts BEGIN
    INSERT INTO count_changes VALUES (old.challenge_id, old.finished, old.major, old.minor, -(NOT old.removed));
END;
-- +goose StatementEnd
