package db

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/internal/challenge"
	"github.com/tallgrass/tallgrass/internal/daily"
)

// Daily returns a day's challenge, and stores nothing. Until someone plays it, it
// is the one that the Pokédex and the zone would make; from then on they are fixed.
func (s *Store) Daily(ctx context.Context, mode game.Mode, day daily.Day, d DexInfo, zone *time.Location) (Challenge, error) {
	c, err := s.storedDaily(ctx, mode, day)
	if !errors.Is(err, ErrNotFound) {
		return c, err
	}
	closes, title := day.Closes(zone), challenge.Title{Kind: challenge.DailyTitle, Mode: mode, Day: day}
	return Challenge{DexVersion: d.Version, Challenge: challenge.Challenge{
		Mode: mode, Day: day, Title: title.Message(), Closes: closes, Closed: !s.Now().Before(closes),
		DexID: string(d.ID), DexName: d.Name, DexEntries: d.Entries,
	}}, nil
}

func (s *Store) storedDaily(ctx context.Context, mode game.Mode, day daily.Day) (Challenge, error) {
	return s.scanChallenge(s.readers.QueryRowContext(ctx, selectChallenge+`WHERE day = :day AND mode = :mode`,
		Everyone.arg(), sql.Named("day", day), sql.Named("mode", mode)))
}

// storeDaily gives a day its random seed, unless another player has just done so.
func (s *Store) storeDaily(ctx context.Context, c Challenge) (Challenge, error) {
	s.dealingDaily.Lock() // or a class that begins together would each deal a map
	defer s.dealingDaily.Unlock()
	if stored, err := s.storedDaily(ctx, c.Mode, c.Day); !errors.Is(err, ErrNotFound) {
		return stored, err
	}
	seed := game.WithDifficulty(c.Mode, randomID(), c.Day.Difficulty())
	opening, err := s.deal(ctx, c.Mode, c.DexVersion, seed)
	if err != nil {
		return c, err
	}
	err = s.writer.do(ctx, func(t tx) error {
		return t.exec(`
			INSERT INTO challenges (mode, day, title_kind, title, dex_id, version_id, seed, opening, closes_at)
			SELECT ?, ?, ?, '', dexes.id, dex_versions.id, ?, ?, ?`+fromDexAt+`ON CONFLICT DO NOTHING`,
			c.Mode, c.Day, challenge.DailyTitle, seed, opening, c.Closes.Unix(), c.DexID, c.DexVersion)
	})
	if err != nil {
		return c, err
	}
	return s.storedDaily(ctx, c.Mode, c.Day)
}

// DaysPlayed lists the days on which the player threw a ball in time, the earliest first.
func (s *Store) DaysPlayed(ctx context.Context, device Device) ([]daily.Day, error) {
	return queryAll(ctx, s.readers, scanOne[daily.Day], `SELECT day FROM days_played WHERE player_id = `+playerOfDevice+` ORDER BY day`, device.arg())
}

// countDayPlayed does nothing for the game of a host's challenge.
func countDayPlayed(t tx, g Game) error {
	return t.exec(`INSERT OR IGNORE INTO days_played SELECT ?, day FROM challenges WHERE id = ? AND day IS NOT NULL`, g.player, g.challenge)
}
