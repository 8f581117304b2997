package db

import (
	"context"
	"database/sql"
	"encoding/json"
	"math"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/packed"
	"github.com/tallgrass/tallgrass/internal/picture"
	"github.com/tallgrass/tallgrass/internal/reading"
)

// MaxDexesPerPlayer limits a player's own Pokédexes.
const MaxDexesPerPlayer = 30

// Upload is a version of a player's Pokédex, with what came along with it.
type Upload struct {
	Dex          *dex.Dex
	Pictures     picture.Set    // those that may not be stored yet
	PictureNotes *picture.Notes // nil leaves the last ones
	File         []byte         // what it was read from; nil leaves the last one
	Reading      reading.Reading
	Edited       bool // its entries differ from its file's
}

// ImportDex stores a Pokédex for all players.
func (s *Store) ImportDex(ctx context.Context, name string, d *dex.Dex) (DexID, error) {
	if err := CheckDexName(name); err != nil {
		return "", err
	}
	id := DexID(shortID())
	return id, s.storeVersion(ctx, d, nil, func(t tx, version VersionID) error {
		return t.exec(`INSERT INTO dexes (id, kind, name, version_id) VALUES (?, ?, ?, ?)`, id, Imported, name, version)
	})
}

// AddDex stores a Pokédex as the player's own.
func (s *Store) AddDex(ctx context.Context, device Device, name DexName, upload Upload) (DexID, error) {
	if err := CheckDexName(name.wanted()); err != nil {
		return "", err
	}
	id := DexID(shortID())
	return id, s.storeUpload(ctx, id, upload, func(t tx, version VersionID) error {
		player, err := ensurePlayer(t, device)
		if err != nil {
			return err
		}
		taken, err := queryAll(context.Background(), t, scanOne[string], `SELECT name FROM dexes WHERE player_id = ?`, player)
		if err != nil {
			return err
		}
		if len(taken) >= MaxDexesPerPlayer {
			return refusal.Newf(refusal.NoRoom, "You can keep %d Pokédexes. Delete one to make room.", MaxDexesPerPlayer)
		}
		return t.exec(`INSERT INTO dexes (id, kind, player_id, name, version_id) VALUES (?, ?, ?, ?, ?)`, id, Own, player, name.among(taken), version)
	})
}

// ChangeDex gives one of the player's own a new version, if the one that it was made
// from is still the newest. Otherwise it returns ErrDexChanged.
func (s *Store) ChangeDex(ctx context.Context, device Device, from DexAt, upload Upload) error {
	return s.storeUpload(ctx, from.ID, upload, func(t tx, version VersionID) error {
		err := t.execSome(`UPDATE dexes SET version_id = :next WHERE id = :id AND version_id = :from AND `+dexIsOwn,
			sql.Named("next", version), idArg(from.ID), sql.Named("from", from.Version), device.arg())
		if err != nil {
			return asDexChanged(err)
		}
		stays, err := scanOne[bool](t.row(`SELECT EXISTS (SELECT 1 FROM dex_versions WHERE id = ?)`, from.Version))
		if !stays {
			s.dexes.forget(from.Version)
		}
		return err
	})
}

func (s *Store) storeUpload(ctx context.Context, id DexID, upload Upload, use func(tx, VersionID) error) error {
	if err := picture.CheckCount(upload.Dex); err != nil {
		return err
	}
	read, err := json.Marshal(upload.Reading)
	if err != nil {
		return err
	}
	notes, err := json.Marshal(upload.PictureNotes)
	if err != nil {
		return err
	}
	var file []byte
	if upload.File != nil {
		file = packed.Pack(upload.File)
	}
	return s.storeVersion(ctx, upload.Dex, upload.Pictures, func(t tx, version VersionID) error {
		if err := use(t, version); err != nil {
			return err
		}
		if upload.PictureNotes != nil {
			if err := t.exec(`UPDATE dexes SET picture_notes = ? WHERE id = ?`, string(notes), id); err != nil {
				return err
			}
		}
		switch {
		case file != nil:
			if err := t.exec(`UPDATE dexes SET edited = 0 WHERE id = ?`, id); err != nil {
				return err
			}
			return t.exec(`INSERT OR REPLACE INTO dex_sources (dex_id, reading, file) VALUES (?, ?, ?)`, id, string(read), file)
		case upload.Edited:
			return t.exec(`UPDATE dexes SET edited = 1 WHERE id = ?`, id)
		}
		return nil
	})
}

// Origin is what the owner of a Pokédex is told of its files.
type Origin struct {
	Reading      *reading.Reading // nil if it came from no file
	Edited       bool             // since that was read
	PictureNotes picture.Notes
}

// OriginOf returns the Origin of one of the player's own.
func (s *Store) OriginOf(ctx context.Context, device Device, id DexID) (origin Origin, err error) {
	var read, notes []byte
	err = s.readers.QueryRowContext(ctx, `
		SELECT coalesce(reading, 'null'), edited, picture_notes FROM dexes LEFT JOIN dex_sources ON dex_id = id
		WHERE id = :id AND `+dexIsOwn, idArg(id), device.arg()).Scan(&read, &origin.Edited, &notes)
	if err != nil {
		return origin, asNotFound(err)
	}
	if err := json.Unmarshal(read, &origin.Reading); err != nil {
		return origin, err
	}
	err = json.Unmarshal(notes, &origin.PictureNotes)
	return origin, err
}

// UploadedFile returns the file that one of the player's own was read from.
func (s *Store) UploadedFile(ctx context.Context, device Device, id DexID) ([]byte, error) {
	file, err := scanOne[[]byte](s.readers.QueryRowContext(ctx, `
		SELECT file FROM dex_sources JOIN dexes ON id = dex_id WHERE id = :id AND `+dexIsOwn, idArg(id), device.arg()))
	if err != nil {
		return nil, asNotFound(err)
	}
	return packed.Unpack(file, math.MaxInt64)
}
