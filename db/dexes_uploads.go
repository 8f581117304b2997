package db

import (
	"context"
	"encoding/json"
	"math"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/packed"
	"github.com/tallgrass/tallgrass/internal/reading"
)

// MaxDexesPerPlayer limits a player's own Pokédexes.
const MaxDexesPerPlayer = 30

// Upload is a player's file and the Pokédex that was read from it.
type Upload struct {
	Name    string
	File    []byte
	Reading reading.Reading
	Dex     *dex.Dex
}

// ImportDex stores a Pokédex for all players.
func (s *Store) ImportDex(ctx context.Context, name string, d *dex.Dex) (DexID, error) {
	row, err := newDexRow(name, d)
	if err != nil {
		return "", err
	}
	return row.id, s.writer.do(ctx, func(t tx) error { return row.insert(t, Imported, nil) })
}

// AddUpload stores a Pokédex as the player's own.
func (s *Store) AddUpload(ctx context.Context, device Device, upload Upload) (DexID, error) {
	return s.storeUpload(ctx, device, upload, func(t tx, _ DexID) error {
		var count int
		if err := t.row(`SELECT count(*) FROM dexes WHERE `+dexIsOwn, device.arg()).Scan(&count); err != nil {
			return err
		}
		if count > MaxDexesPerPlayer {
			return refusal.Newf(refusal.NoRoom, "You can keep %d Pokédexes. Delete one to make room.", MaxDexesPerPlayer)
		}
		return nil
	})
}

// ReplaceUpload stores a corrected reading in place of an earlier one, with its
// share link. It gets a new id, since games may rely on the old entries.
func (s *Store) ReplaceUpload(ctx context.Context, device Device, old DexID, upload Upload) (DexID, error) {
	return s.storeUpload(ctx, device, upload, func(t tx, id DexID) error {
		was, err := scanDexInfo(t.row(selectDexInfo+`WHERE id = :id AND `+dexIsOwn, idArg(old), device.arg()))
		if err != nil {
			return err
		}
		if err := hideDexes(t, `id = :id`, idArg(old)); err != nil {
			return err
		}
		return t.exec(`UPDATE dexes SET share_token = nullif(?, '') WHERE id = ?`, was.ShareToken, id)
	})
}

func (s *Store) storeUpload(ctx context.Context, device Device, upload Upload, finish func(tx, DexID) error) (DexID, error) {
	row, err := newDexRow(upload.Name, upload.Dex)
	if err != nil {
		return "", err
	}
	read, err := json.Marshal(upload.Reading)
	if err != nil {
		return "", err
	}
	file := packed.Pack(upload.File)
	return row.id, s.writer.do(ctx, func(t tx) error {
		player, err := ensurePlayer(t, device)
		if err != nil {
			return err
		}
		if err := row.insert(t, Own, &player); err != nil {
			return err
		}
		if err := t.exec(`INSERT INTO dex_sources (dex_id, reading, file) VALUES (?, ?, ?)`, row.id, string(read), file); err != nil {
			return err
		}
		return finish(t, row.id)
	})
}

const fromOwnSource = ` FROM dex_sources JOIN dexes ON id = dex_id WHERE id = :id AND ` + dexIsOwn

// Reading returns how one of the player's own was read.
func (s *Store) Reading(ctx context.Context, device Device, id DexID) (reading.Reading, error) {
	var text []byte
	var read reading.Reading
	if err := s.readers.QueryRowContext(ctx, `SELECT reading`+fromOwnSource, idArg(id), device.arg()).Scan(&text); err != nil {
		return read, asNotFound(err)
	}
	err := json.Unmarshal(text, &read)
	return read, err
}

// UploadedFile returns the file that one of the player's own was read from.
func (s *Store) UploadedFile(ctx context.Context, device Device, id DexID) ([]byte, error) {
	var file []byte
	if err := s.readers.QueryRowContext(ctx, `SELECT file`+fromOwnSource, idArg(id), device.arg()).Scan(&file); err != nil {
		return nil, asNotFound(err)
	}
	return packed.Unpack(file, math.MaxInt64)
}
