package db

import (
	"context"
	"database/sql"
	"iter"
	"time"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/internal/collection"
)

// Collection lists the built-in species that the player has ever caught, in National order.
func (s *Store) Collection(ctx context.Context, device Device) ([]collection.Catch, error) {
	scan := func(row scanner) (c collection.Catch, err error) {
		var first int64
		err = row.Scan(&c.Entry, &c.Shiny, &first)
		c.First = time.Unix(first, 0)
		return c, err
	}
	return queryAll(ctx, s.readers, scan, `SELECT entry, shiny, caught_at FROM collection WHERE player_id = `+playerOfDevice+` ORDER BY entry`, device.arg())
}

// Records lists the player's records.
func (s *Store) Records(ctx context.Context, device Device) ([]collection.Record, error) {
	scan := func(row scanner) (r collection.Record, err error) {
		var set int64
		err = row.Scan(&r.Feat, &r.Value, &r.DexName, &r.DexEntries, &set)
		r.Set = time.Unix(set, 0)
		return r, err
	}
	return queryAll(ctx, s.readers, scan, `
		SELECT feat, value, dex_name, dex_entries, set_at FROM records WHERE player_id = `+playerOfDevice+` ORDER BY feat, dex_entries, set_at`, device.arg())
}

// TrekSkills lists how the player's latest Treks went, the newest first.
func (s *Store) TrekSkills(ctx context.Context, device Device, most int) ([]collection.TrekSkill, error) {
	scan := func(row scanner) (t collection.TrekSkill, err error) {
		var played int64
		err = row.Scan(&t.Skill, &played)
		t.Played = time.Unix(played, 0)
		return t, err
	}
	return queryAll(ctx, s.readers, scan, `
		SELECT skill, played_at FROM trek_skills WHERE player_id = `+playerOfDevice+` ORDER BY played_at DESC, rowid DESC LIMIT :most`,
		device.arg(), sql.Named("most", most))
}

// collect adds what a game has gained since an earlier state to its player's
// collection and records. A move that gained nothing costs no query.
func collect(t tx, g Game, before game.State, now time.Time) (news collection.News, err error) {
	if g.imported {
		return 0, nil
	}
	add := func(kind collection.News, query string, args ...any) {
		if err != nil {
			return
		}
		var changed bool
		if changed, err = t.changes(query, args...); changed {
			news |= kind
		}
	}
	for entry := range nationalEntries(g.Dex, g.Caught.Without(before.Caught)) {
		add(collection.NewSpecies, `INSERT OR IGNORE INTO collection (player_id, entry, shiny, caught_at) VALUES (?, ?, 0, ?)`, g.player, entry, now.Unix())
	}
	for entry := range nationalEntries(g.Dex, g.Shinies.Without(before.Shinies)) {
		add(collection.NewShiny, `UPDATE collection SET shiny = 1 WHERE player_id = ? AND entry = ? AND NOT shiny`, g.player, entry)
	}
	// A closed challenge's rolls are there for all to see, so playing it sets no record.
	if before.Won() || g.challenge != 0 && !g.SeedHidden {
		return news, err
	}
	if g.Over && g.Offers(game.Step) {
		result, _ := g.Result()
		add(0, `INSERT INTO trek_skills VALUES (?, ?, ?)`, g.player, result.RoundedSkill(), now.Unix())
	}
	for _, r := range collection.RecordsOf(g.Game) {
		var scope DexID
		if r.Feat == collection.FastestWin {
			scope = g.DexID
		}
		add(r.Feat.News(), `INSERT INTO records (player_id, feat, scope, merit, value, dex_name, dex_entries, set_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?)`+keepBetterRecord,
			g.player, r.Feat, scope, r.Merit(), r.Value, g.DexName, g.DexEntries, now.Unix())
	}
	return news, err
}

const keepBetterRecord = `
	ON CONFLICT DO UPDATE SET (merit, value, dex_name, dex_entries, set_at) =
		(excluded.merit, excluded.value, excluded.dex_name, excluded.dex_entries, excluded.set_at)
	WHERE excluded.merit > merit`

// nationalEntries yields the National entries of those that are built-in species, in whatever Pokédex.
func nationalEntries(d *dex.Dex, entries iter.Seq[int]) iter.Seq[int] {
	return func(yield func(int) bool) {
		for entry := range entries {
			if national, found := d.At(entry).NationalEntry(); found && !yield(national) {
				return
			}
		}
	}
}

// When players are joined, the earlier catch and the better record stand.
var (
	joinCollections = []string{`
		INSERT INTO collection SELECT :to, entry, shiny, caught_at FROM collection WHERE player_id = :from
		ON CONFLICT DO UPDATE SET shiny = max(shiny, excluded.shiny), caught_at = min(caught_at, excluded.caught_at)`,
		`DELETE FROM collection WHERE player_id = :from`,
	}
	joinRecords = []string{`
		INSERT INTO records SELECT :to, feat, scope, merit, value, dex_name, dex_entries, set_at FROM records WHERE player_id = :from` + keepBetterRecord,
		`DELETE FROM records WHERE player_id = :from`,
	}
)
