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
	c, err := s.scanChallenge(s.readers.QueryRowContext(ctx, selectChallenge+`WHERE day = :day`, Everyone.arg(), sql.Named("day", day)))
	if !errors.Is(err, ErrNotFound) {
		return c, err
	}
	closes := day.Closes(zone)
	return Challenge{DexVersion: d.Version, Challenge: challenge.Challenge{
		Mode: mode, Day: day, Title: challenge.DailyTitle(mode, day), Closes: closes, Closed: !s.Now().Before(closes),
		DexID: string(d.ID), DexName: d.Name, DexEntries: d.Entries,
	}}, nil
}

// storeDaily gives a day its random seed, unless another player has just done so.
func storeDaily(t tx, c Challenge) (row int64, err error) {
	err = t.exec(`
		INSERT INTO challenges (mode, day, title, dex_id, version_id, seed, closes_at)
		SELECT ?, ?, ?, dexes.id, dex_versions.id, ?, ?`+fromDexAt+`ON CONFLICT DO NOTHING`,
		c.Mode, c.Day, c.Title, randomID(), c.Closes.Unix(), c.DexID, c.DexVersion)
	if err == nil {
		err = t.row(`SELECT id FROM challenges WHERE day = ?`, c.Day).Scan(&row)
	}
	return row, asNotFound(err)
}

// DaysPlayed lists the days on which the player threw a ball in time, the earliest first.
func (s *Store) DaysPlayed(ctx context.Context, device Device) ([]daily.Day, error) {
	scan := func(row scanner) (day daily.Day, err error) {
		err = row.Scan(&day)
		return day, err
	}
	return queryAll(ctx, s.readers, scan, `SELECT day FROM days_played WHERE player_id = `+playerOfDevice+` ORDER BY day`, device.arg())
}

// countDayPlayed does nothing for the game of a host's challenge.
func countDayPlayed(t tx, g Game) error {
	return t.exec(`INSERT OR IGNORE INTO days_played SELECT ?, day FROM challenges WHERE id = ? AND day IS NOT NULL`, g.player, g.challenge)
}
