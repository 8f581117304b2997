-- +goose Up
CREATE TABLE clubs (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    code         TEXT NOT NULL UNIQUE,
    player_id    INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, -- its host
    title        TEXT NOT NULL,
    counts_daily INTEGER NOT NULL,
    locked       INTEGER NOT NULL DEFAULT 0,
    first_day    INTEGER NOT NULL, -- counted from 1970
    settled_day  INTEGER NOT NULL, -- the months before this day have their rows in club_winners
    deleted      INTEGER NOT NULL DEFAULT 0,
    form         TEXT
) STRICT;
CREATE INDEX clubs_by_player ON clubs (player_id);
CREATE INDEX deleted_clubs ON clubs (id) WHERE deleted;

-- A member is a seat. One player holds it at a time, and owns its attempts and their games.
CREATE TABLE members (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    club_id    INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE,
    player_id  INTEGER REFERENCES players ON DELETE CASCADE, -- NULL until its card is first used
    name       TEXT NOT NULL,
    name_key   TEXT NOT NULL, -- as in hidden_names
    listed_key TEXT,          -- the name that it had in the host's list, whatever it has become
    card       TEXT NOT NULL UNIQUE,
    hidden     INTEGER NOT NULL DEFAULT 0,
    removed    INTEGER NOT NULL DEFAULT 0,
    UNIQUE (club_id, name_key),
    UNIQUE (player_id, club_id)
) STRICT;

-- A stand-in is a player without a browser, who holds a seat until its card is used.
ALTER TABLE players ADD COLUMN stand_in INTEGER NOT NULL DEFAULT 0;
CREATE INDEX stand_ins ON players (id) WHERE stand_in;

-- The first Daily Trek that a member began each day, where the club counts them. It stays with the seat.
CREATE TABLE member_days (
    member_id  INTEGER NOT NULL REFERENCES members ON DELETE CASCADE,
    day        INTEGER NOT NULL,
    attempt_id INTEGER REFERENCES attempts ON DELETE SET NULL,
    skill      INTEGER NOT NULL, -- as the attempt's
    PRIMARY KEY (member_id, day)
) STRICT, WITHOUT ROWID;
CREATE INDEX member_days_by_attempt ON member_days (attempt_id);

CREATE TABLE club_winners (
    club_id   INTEGER NOT NULL REFERENCES clubs ON DELETE CASCADE,
    month     INTEGER NOT NULL, -- its first day
    member_id INTEGER REFERENCES members ON DELETE SET NULL,
    points    INTEGER NOT NULL
) STRICT;
CREATE INDEX club_winners_by_club ON club_winners (club_id, month);
CREATE INDEX club_winners_by_member ON club_winners (member_id);

-- A round is a challenge with a club.
ALTER TABLE challenges ADD COLUMN club_id INTEGER REFERENCES clubs ON DELETE SET NULL;
ALTER TABLE challenges ADD COLUMN made_on INTEGER NOT NULL DEFAULT 0; -- a day
ALTER TABLE challenges ADD COLUMN own_rolls INTEGER NOT NULL DEFAULT 0;
ALTER TABLE challenges ADD COLUMN reviews_wait INTEGER NOT NULL DEFAULT 0; -- until it closes
CREATE INDEX challenges_by_club ON challenges (club_id) WHERE club_id IS NOT NULL;

-- From here on, attempts.removed is 2 for the attempts of a removed member, which an undo brings back.
ALTER TABLE attempts ADD COLUMN member_id INTEGER REFERENCES members ON DELETE SET NULL;
ALTER TABLE attempts ADD COLUMN banned INTEGER NOT NULL DEFAULT 0;   -- its name is hidden: 1 by the filter, 2 by the operator
ALTER TABLE attempts ADD COLUMN namesake INTEGER NOT NULL DEFAULT 1; -- the how-manyth of its name on the board
UPDATE attempts SET namesake = nth
FROM (SELECT id AS attempt, row_number() OVER (PARTITION BY challenge_id, name_key ORDER BY id) AS nth FROM attempts)
WHERE id = attempt AND nth > 1;
CREATE INDEX attempts_by_name ON attempts (name_key, challenge_id, namesake);
CREATE INDEX attempts_by_member ON attempts (member_id, challenge_id, removed, skill) WHERE member_id IS NOT NULL;

-- A ranked Daily or a club's round, which the limit on games leaves out.
ALTER TABLE games RENAME COLUMN ranked_daily TO recurring;
