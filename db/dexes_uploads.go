package db

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"io"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/refusal"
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
	Edited       bool  // its entries differ from its file's
	Quota        Quota // nil for Unlimited
}

// ImportDex stores a Pokédex for all players.
func (s *Store) ImportDex(ctx context.Context, name string, d *dex.Dex) (DexID, error) {
	if err := CheckDexName(name); err != nil {
		return "", err
	}
	id := DexID(shortID())
	return id, s.storeUpload(ctx, id, Upload{Dex: d}, func(t tx, version VersionID) error {
		return t.exec(`INSERT INTO dexes (id, kind, name, version_id) VALUES (?, ?, ?, ?)`, id, Imported, name, version)
	})
}

// CheckNewDex gives the refusals of AddDex that need no reading of a file.
func (s *Store) CheckNewDex(ctx context.Context, device Device, name DexName) error {
	if err := CheckDexName(name.wanted()); err != nil {
		return err
	}
	_, err := namesIfRoom(ctx, s.readers, device)
	return err
}

// AddDex stores a Pokédex as the player's own.
func (s *Store) AddDex(ctx context.Context, device Device, name DexName, upload Upload) (DexID, error) {
	if err := s.CheckNewDex(ctx, device, name); err != nil {
		return "", err
	}
	id := DexID(shortID())
	return id, s.storeUpload(ctx, id, upload, func(t tx, version VersionID) error {
		player, err := ensurePlayer(t, device)
		if err != nil {
			return err
		}
		taken, err := namesIfRoom(context.Background(), t, device)
		if err != nil {
			return err
		}
		return t.exec(`INSERT INTO dexes (id, kind, player_id, name, version_id) VALUES (?, ?, ?, ?, ?)`, id, Own, player, name.among(taken), version)
	})
}

// namesIfRoom returns the names of the player's own, or refuses one more.
func namesIfRoom(ctx context.Context, q querier, device Device) ([]string, error) {
	names, err := queryAll(ctx, q, scanOne[string], `SELECT name FROM dexes WHERE `+dexIsOwn, device.arg())
	if len(names) >= MaxDexesPerPlayer {
		return nil, refusal.Newf(refusal.NoRoom, "You can keep %d Pokédexes. Delete one to make room.", MaxDexesPerPlayer)
	}
	return names, err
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
	var files []blob
	if upload.File != nil {
		file, err := blobOfFile(upload.File)
		if err != nil {
			return err
		}
		files = append(files, file)
	}
	var v version
	err := s.staged(ctx, cmp.Or(upload.Quota, Unlimited), func(st *staging) (err error) {
		v, err = st.storeVersion(ctx, upload.Dex, upload.Pictures, files...)
		return err
	}, func(t tx) error {
		if err := v.insert(t); err != nil {
			return err
		}
		if err := use(t, v.ID()); err != nil {
			return err
		}
		for _, file := range files {
			if err := setSource(t, id, upload.Reading, file); err != nil {
				return err
			}
		}
		return noteOrigin(t, id, upload)
	})
	if err == nil {
		s.dexes.add(v.ID(), upload.Dex)
	}
	return err
}

func setSource(t tx, id DexID, read reading.Reading, file blob) error {
	text, err := json.Marshal(read)
	if err != nil {
		return err
	}
	// Not REPLACE, which would skip the trigger that lets the last file go.
	if err := t.exec(`DELETE FROM dex_sources WHERE dex_id = ?`, id); err != nil {
		return err
	}
	return t.exec(`INSERT INTO dex_sources (dex_id, reading, blob_id) VALUES (?, ?, ?)`, id, string(text), file.id)
}

func noteOrigin(t tx, id DexID, upload Upload) error {
	notes, err := json.Marshal(upload.PictureNotes)
	if err != nil {
		return err
	}
	return t.exec(`UPDATE dexes SET picture_notes = coalesce(nullif(?, 'null'), picture_notes), edited = (edited OR ?) AND NOT ? WHERE id = ?`,
		string(notes), upload.Edited, upload.File != nil, id)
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
	file, err := s.openBlobOf(ctx, `SELECT blob_id FROM dex_sources JOIN dexes ON id = dex_id WHERE id = :id AND `+dexIsOwn, idArg(id), device.arg())
	if err != nil {
		return nil, err
	}
	return io.ReadAll(file)
}
