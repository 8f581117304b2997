package db

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/challenge"
)

// ErrAttemptSpent is a second try at an open challenge, after deleting the first one's game.
var ErrAttemptSpent = errors.New("the one attempt is spent")

// ErrMembersOnly refuses an open round of a club to anyone else.
var ErrMembersOnly = errors.New("only members play an open round")

// JoinChallenge returns the game of the player's attempt, new or already begun.
// Once the challenge has closed, it starts an unranked game with the same seed.
func (s *Store) JoinChallenge(ctx context.Context, author Author, c Challenge, trainer string) (id GameID, err error) {
	trainer, badName := game.TrainerName(cmp.Or(c.MemberName, trainer))
	banned := c.IsDaily() && challenge.UnfitForPublic(trainer)
	if c.row == 0 {
		if badName != nil {
			return "", badName
		}
		if c, err = s.storeDaily(ctx, c); err != nil {
			return "", err
		}
	}
	g, err := s.Opening(ctx, c)
	if err != nil {
		return "", err
	}
	if g.Trainer = trainer; c.OwnRolls {
		g.Rolls = randomID()
	}
	err = s.writer.do(ctx, func(t tx) error {
		// It may have closed or gone since the page looked.
		c, err := s.challengeAt(context.Background(), t, author.Device, c.row)
		if err != nil {
			return err
		}
		if !c.Closed {
			if c.ClubCode != "" && c.member == 0 {
				return ErrMembersOnly
			}
			if begun, err := gameOfAttempt(t, author.Device, c); !errors.Is(err, ErrNotFound) {
				id = begun
				return err
			}
			author.Form = "" // an old tab's form may have begun an earlier day's Daily
		}
		if badName != nil {
			return badName
		}
		var row int64
		at := DexAt{ID: DexID(c.DexID), Version: c.DexVersion}
		id, row, err = insertGame(t, author, newGame{dex: at, state: g.State, challenge: c.row, recurring: (c.IsDaily() || c.member != 0) && !c.Closed})
		if err != nil || c.Closed {
			return err
		}
		var attempt, player int64
		err = t.row(`
			INSERT INTO attempts (challenge_id, player_id, game_id, trainer, name_key, joined_at, skill_first, member_id, hidden)
			SELECT challenge_id, games.player_id, games.id, '', '', ?, ?, members.id, coalesce(hidden, 0)
			FROM games LEFT JOIN members ON members.id = ? WHERE games.id = ? RETURNING id, player_id`,
			s.Now().Unix(), c.Scoring().SkillFirst, c.member, row).Scan(&attempt, &player)
		if err == nil && c.IsDaily() {
			err = countDailies(t, player, c.Day)
		}
		if err != nil {
			return err
		}
		return nameAttempt(t, attempt, cmp.Or(c.MemberName, trainer), banned)
	})
	return id, err
}

func gameOfAttempt(t tx, device Device, c Challenge) (GameID, error) {
	var id sql.Null[GameID]
	err := t.row(`
		SELECT public_id FROM attempts LEFT JOIN games ON games.id = game_id
		WHERE attempts.challenge_id = :challenge AND NOT duplicate AND attempts.player_id = `+playerOfDevice, c.arg(), device.arg()).Scan(&id)
	if err == nil && !id.Valid {
		return "", ErrAttemptSpent
	}
	return id.V, asNotFound(err)
}

// refuseSecondTry holds back a game that lost its place on an open board when two players
// were joined. It would show the rolls of the attempt that counts, if that is still to be finished.
func refuseSecondTry(t tx, g Game) error {
	if !g.SeedHidden {
		return nil
	}
	waits, err := scanOne[bool](t.row(`
		SELECT EXISTS (SELECT 1 FROM attempts WHERE player_id = ? AND challenge_id = ? AND game_id <> ? AND NOT finished AND NOT duplicate)`, g.player, g.challenge, g.row))
	if waits {
		return refusal.New(refusal.NotNow, "challenge.second-try")
	}
	return err
}

// updateAttempt runs in a move's own transaction. After closing, the attempt
// stays as it stood, and the game goes on without it.
func updateAttempt(t tx, g Game, now time.Time) error {
	_, threw := g.LastEvent(game.EventThrew)
	if !g.SeedHidden || !threw && !g.Over {
		return nil
	}
	if threw && g.Totals.Throws == 1 {
		if err := countDayPlayed(t, g); err != nil {
			return err
		}
	}
	record, err := g.Scoresheet()
	if err != nil {
		return err
	}
	r := challenge.ResultOf(g.Game)
	if r.Finished {
		if err := t.exec(`UPDATE member_days SET skill = ? WHERE attempt_id = (SELECT id FROM attempts WHERE game_id = ?)`, r.Skill, g.row); err != nil {
			return err
		}
	}
	return t.exec(`UPDATE attempts SET finished = ?1, finished_at = ?1 * ?, score = ?, skill = ?, caught = ?, throws = ?, record = ? WHERE game_id = ?`,
		r.Finished, now.UnixNano(), r.Score, r.Skill, r.Caught, r.Throws, string(record), g.row)
}

// HideAttempt keeps an attempt's name off the board of one of the player's own challenges, or shows it again.
func (s *Store) HideAttempt(ctx context.Context, device Device, c Challenge, id int64, hidden bool) error {
	return s.moderate(ctx, device, c, id, `hidden = :value`, hidden)
}

// RemoveAttempt takes an attempt off the board of one of the player's own challenges, for good.
func (s *Store) RemoveAttempt(ctx context.Context, device Device, c Challenge, id int64) error {
	return s.moderate(ctx, device, c, id, `removed = :value`, true)
}

func (s *Store) moderate(ctx context.Context, device Device, c Challenge, id int64, set string, value bool) error {
	return s.update(ctx, `UPDATE attempts SET `+set+` WHERE id = :id AND challenge_id = (SELECT id FROM challenges WHERE `+challengeIsHosted+`)`,
		sql.Named("value", value), sql.Named("id", id), c.arg(), device.arg())
}
