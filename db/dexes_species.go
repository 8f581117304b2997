package db

import (
	"context"
	"encoding/json"
	"math"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/internal/packed"
)

// dexRow is a Pokédex made ready outside the writer, which everyone waits for.
type dexRow struct {
	id      DexID
	name    string
	entries int
	species []byte
}

func newDexRow(name string, d *dex.Dex) (dexRow, error) {
	if err := CheckDexName(name); err != nil {
		return dexRow{}, err
	}
	species, err := json.Marshal(d.Species())
	return dexRow{id: DexID(shortID()), name: name, entries: d.Len(), species: packed.Pack(species)}, err
}

func (r dexRow) insert(t tx, kind DexKind, player *int64) error {
	err := t.exec(`INSERT INTO dexes (id, kind, player_id, name, entries) VALUES (?, ?, ?, ?, ?)`, r.id, kind, player, r.name, r.entries)
	if err != nil {
		return err
	}
	return t.exec(`INSERT INTO dex_species (dex_id, species) VALUES (?, ?)`, r.id, r.species)
}

// Dex returns a Pokédex's entries. It checks no rights: take the id from a DexInfo or a game.
func (s *Store) Dex(ctx context.Context, id DexID) (*dex.Dex, error) {
	// The load is shared with other callers, so this one's leaving must not end it.
	ctx = context.WithoutCancel(ctx)
	return s.dexes.getOrLoad(id, func() (*dex.Dex, error) { return loadDex(ctx, s.readers, id) })
}

func loadDex(ctx context.Context, q querier, id DexID) (*dex.Dex, error) {
	var stored []byte
	if err := q.QueryRowContext(ctx, `SELECT species FROM dex_species WHERE dex_id = ?`, id).Scan(&stored); err != nil {
		return nil, asNotFound(err)
	}
	text, err := packed.Unpack(stored, math.MaxInt64)
	if err != nil {
		return nil, err
	}
	var species []dex.Species
	if err := json.Unmarshal(text, &species); err != nil {
		return nil, err
	}
	return dex.New(species)
}
