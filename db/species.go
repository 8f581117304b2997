package db

import (
	"bytes"
	"context"
	"encoding/json"
	"io"

	"github.com/klauspost/compress/gzip"

	"github.com/tallgrass/tallgrass/game/dex"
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
	return dexRow{id: DexID(shortID()), name: name, entries: d.Len(), species: compress(species)}, err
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
	return s.dexes.getOrLoad(id, func() (*dex.Dex, error) {
		var packed []byte
		if err := s.readers.QueryRowContext(ctx, `SELECT species FROM dex_species WHERE dex_id = ?`, id).Scan(&packed); err != nil {
			return nil, asNotFound(err)
		}
		text, err := decompress(packed)
		if err != nil {
			return nil, err
		}
		var species []dex.Species
		if err := json.Unmarshal(text, &species); err != nil {
			return nil, err
		}
		return dex.New(species)
	})
}

func compress(data []byte) []byte {
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	_, _ = w.Write(data) // a Buffer takes every write
	_ = w.Close()
	return packed.Bytes()
}

func decompress(packed []byte) ([]byte, error) {
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(r)
}
