package db

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/challenge"
	"github.com/tallgrass/tallgrass/internal/club"
	"github.com/tallgrass/tallgrass/internal/daily"
)

// challengeCodeLength gives 40 bits: short enough to type, and far more than the rate limit lets anyone try.
const challengeCodeLength = 8

// Challenge is a stored challenge, or a Daily that nobody has played yet.
type Challenge struct {
	challenge.Challenge
	DexVersion VersionID // the one that it began with

	row    int64 // 0 until it is stored
	member int64 // the seat in its club of the player who is looking
}

// titleColumns are the fields of a challenge.Title, in their order. They are zero for a game that has no challenge.
const titleColumns = `coalesce(title_kind, ''), coalesce(challenges.title, ''), coalesce(challenges.mode, ''), coalesce(challenges.day, 0)`

const selectChallenge = `
	SELECT challenges.id, coalesce(challenges.code, ''), ` + titleColumns + `, closes_at, zone, own_rolls, reviews_wait,
		coalesce(challenges.player_id = ` + playerOfDevice + `, 0), dex_id, challenges.version_id, dexes.name, entries,
		coalesce(clubs.code, ''), coalesce(clubs.title, ''), coalesce(members.id, 0), coalesce(members.name, '')
	FROM challenges JOIN dexes ON dexes.id = dex_id JOIN dex_versions ON dex_versions.id = challenges.version_id AND NOT challenges.deleted
	LEFT JOIN clubs ON clubs.id = challenges.club_id
	LEFT JOIN members ON members.club_id = clubs.id AND members.player_id = ` + playerOfDevice + ` AND NOT members.removed `

func (s *Store) scanChallenge(row scanner) (c Challenge, err error) {
	var closes sql.NullInt64
	var title challenge.Title
	err = row.Scan(&c.row, &c.Code, &title.Kind, &title.Text, &title.Mode, &title.Day, &closes, &c.Zone, &c.OwnRolls, &c.ReviewsWait,
		&c.Hosted, &c.DexID, &c.DexVersion, &c.DexName, &c.DexEntries, &c.ClubCode, &c.ClubTitle, &c.member, &c.MemberName)
	c.Title, c.Mode, c.Day = title.Message(), title.Mode, title.Day
	if closes.Valid {
		c.Closes, c.Closed = time.Unix(closes.Int64, 0), s.hasCome(closes)
	}
	c.ReviewsWait = c.ReviewsWait && !c.Closed
	return c, asNotFound(err)
}

func (s *Store) hasCome(closingTime sql.NullInt64) bool {
	return closingTime.Valid && s.Now().Unix() >= closingTime.Int64
}

func (c Challenge) arg() sql.NamedArg { return sql.Named("challenge", c.row) }

// Challenge finds a host's challenge by its code, as it was typed.
func (s *Store) Challenge(ctx context.Context, device Device, code string) (Challenge, error) {
	return s.scanChallenge(s.readers.QueryRowContext(ctx, selectChallenge+`WHERE challenges.code = :code`, device.arg(), codeArg(code)))
}

func codeArg(typed string) sql.NamedArg { return sql.Named("code", strings.ToUpper(plainCode(typed))) }

// ChallengeOf returns the challenge whose seed a game has; false if there is none, or no longer.
func (s *Store) ChallengeOf(ctx context.Context, device Device, g Game) (Challenge, bool, error) {
	if g.challenge == 0 {
		return Challenge{}, false, nil
	}
	c, err := s.challengeAt(ctx, s.readers, device, g.challenge)
	if errors.Is(err, ErrNotFound) {
		return c, false, nil
	}
	return c, err == nil, err
}

func (s *Store) challengeAt(ctx context.Context, q querier, device Device, row int64) (Challenge, error) {
	return s.scanChallenge(q.QueryRowContext(ctx, selectChallenge+`WHERE challenges.id = :row`, device.arg(), sql.Named("row", row)))
}

// Challenges lists those that the player hosts or has joined, the newest first, without Dailies and clubs' rounds.
func (s *Store) Challenges(ctx context.Context, device Device) ([]Challenge, error) {
	return queryAll(ctx, s.readers, s.scanChallenge, selectChallenge+`
		WHERE challenges.id IN (
			SELECT id FROM challenges WHERE player_id = `+playerOfDevice+`
			UNION SELECT challenge_id FROM attempts WHERE player_id = `+playerOfDevice+`
		) AND day IS NULL AND challenges.club_id IS NULL
		ORDER BY challenges.id DESC`, device.arg())
}

// NewChallenge is what a host decides.
type NewChallenge struct {
	Title  challenge.Title
	Mode   game.Mode // one that has a Scoring
	Dex    DexAt     // no rights are checked: take it from a DexInfo or a game
	Closes time.Time // zero for when the host says
	Zone   string    // that Closes was typed in, if not the server's

	OwnRolls    bool
	Club        Club // zero for none; it must be the author's own
	ReviewsWait bool
	Today       daily.Day
}

// CreateChallenge stores a challenge with a secret seed, and returns its path.
func (s *Store) CreateChallenge(ctx context.Context, author Author, n NewChallenge) (string, error) {
	seed := randomID()
	opening, err := s.deal(ctx, n.Mode, n.Dex.Version, seed)
	if err != nil {
		return "", err
	}
	var c challenge.Challenge
	err = s.writer.do(ctx, func(t tx) error {
		host, err := author.ensurePlayer(t)
		if err != nil {
			return err
		}
		if c.Code, err = madeBefore[string](t, author, `SELECT code FROM challenges WHERE NOT deleted AND`); c.Code != "" || err != nil {
			return err
		}
		if err := checkRoomForChallenge(t, host, n.Club); err != nil {
			return err
		}
		c.Code = randomCode(challengeCodeLength)
		return asDexChanged(t.execSome(`
			INSERT INTO challenges (code, player_id, title_kind, title, dex_id, version_id, seed, closes_at, zone, mode, opening, form,
				own_rolls, reviews_wait, made_on, club_id)
			SELECT ?, ?, ?, ?, dexes.id, dex_versions.id, ?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, 0)`+fromDexAt,
			c.Code, host, n.Title.Kind, n.Title.Text, seed, sql.NullInt64{Int64: n.Closes.Unix(), Valid: !n.Closes.IsZero()},
			n.Zone, n.Mode, opening, author.Form, n.OwnRolls, n.ReviewsWait, n.Today, n.Club.row, n.Dex.ID, n.Dex.Version))
	})
	return c.Path(), err
}

func checkRoomForChallenge(t tx, host int64, c Club) error {
	var hosted int
	var clubStays bool
	err := t.row(`
		SELECT count(*), EXISTS (SELECT 1 FROM clubs WHERE id = ?2 AND NOT deleted)
		FROM challenges WHERE player_id = ?1 AND club_id IS nullif(?2, 0) AND NOT deleted`, host, c.row).Scan(&hosted, &clubStays)
	switch {
	case err != nil:
		return err
	case c.row == 0 && hosted >= challenge.MaxPerPlayer:
		return refusal.New(refusal.NoRoom, "limit.challenges", message.Count(challenge.MaxPerPlayer))
	case c.row != 0 && !clubStays:
		return ErrNotFound
	case hosted >= club.MaxRounds:
		return refusal.New(refusal.NoRoom, "limit.rounds", message.Count(club.MaxRounds))
	}
	return nil
}

// deal makes the save that a challenge's players all begin with. It is stored, so that a
// Trek's map is dealt once, and a later change to the dealing spoils no open challenge.
func (s *Store) deal(ctx context.Context, mode game.Mode, version VersionID, seed string) (string, error) {
	d, err := s.Dex(ctx, version)
	if err != nil {
		return "", err
	}
	g, err := game.New(game.Setup{Trainer: "Nobody", Mode: mode, Seed: seed, Dex: d})
	if err != nil {
		return "", err
	}
	save, err := json.Marshal(g.State)
	return string(save), err
}

// Opening is the game that a challenge's players begin with. It holds the secret seed.
func (s *Store) Opening(ctx context.Context, c Challenge) (g game.Game, err error) {
	var seed, save string
	if err := s.readers.QueryRowContext(ctx, `SELECT seed, coalesce(opening, '') FROM challenges WHERE id = ?`, c.row).Scan(&seed, &save); err != nil {
		return g, asNotFound(err)
	}
	if save == "" {
		save, err = s.deal(ctx, c.Mode, c.DexVersion, seed)
	}
	if err == nil {
		g.Dex, err = s.Dex(ctx, c.DexVersion)
	}
	if err == nil {
		err = json.Unmarshal([]byte(save), &g.State)
	}
	return g, err
}

const challengeIsHosted = `challenges.id = :challenge AND challenges.player_id = ` + playerOfDevice

// CloseChallenge makes the board of one of the player's own final, if it is not yet.
func (s *Store) CloseChallenge(ctx context.Context, device Device, c Challenge) error {
	return s.update(ctx, `UPDATE challenges SET closes_at = min(coalesce(closes_at, :now), :now) WHERE `+challengeIsHosted, s.nowArg(), c.arg(), device.arg())
}

// HoldReviews says whether the reviews of one of the player's own wait until it closes.
func (s *Store) HoldReviews(ctx context.Context, device Device, c Challenge, wait bool) error {
	return s.update(ctx, `UPDATE challenges SET reviews_wait = :wait WHERE `+challengeIsHosted, sql.Named("wait", wait), c.arg(), device.arg())
}

// DeleteChallenge deletes one of the player's own, with its board. Its games go on as plain ones.
func (s *Store) DeleteChallenge(ctx context.Context, device Device, c Challenge) error {
	return s.deleteAndClean(ctx, func(t tx) error {
		return t.execSome(deleteChallenges+challengeIsHosted, c.arg(), device.arg())
	})
}

// deleteChallenges closes them too, so that their games are plain ones at once, before the cleanup has reached each.
const deleteChallenges = `UPDATE challenges SET deleted = 1, closes_at = 0, title_kind = '', title = '' WHERE NOT deleted AND `
