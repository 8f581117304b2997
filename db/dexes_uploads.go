package db

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"io"

	"github.com/klauspost/compress/gzip"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/message"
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
	Edited       bool // its entries differ from its file's
	Quota        Quota
}

// ImportDex stores a Pokédex for all players.
func (s *Store) ImportDex(ctx context.Context, name string, d *dex.Dex) (DexID, error) {
	if err := CheckDexName(name); err != nil {
		return "", err
	}
	id := DexID(shortID())
	return id, s.storeVersion(ctx, Upload{Dex: d}, "", 0, func(t tx, version VersionID) error {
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
func (s *Store) AddDex(ctx context.Context, author Author, name DexName, upload Upload) (id DexID, err error) {
	if err := s.CheckNewDex(ctx, author.Device, name); err != nil {
		return "", err
	}
	err = s.storeUpload(ctx, upload, "", func(t tx, version VersionID) (DexID, error) {
		player, err := author.ensurePlayer(t)
		if err != nil {
			return "", err
		}
		author := author.withContent(string(version))
		if id, err = madeBefore[DexID](t, author, `SELECT id FROM dexes WHERE`); id != "" || err != nil {
			return "", err
		}
		taken, err := namesIfRoom(context.Background(), t, author.Device)
		if err != nil {
			return "", err
		}
		id = DexID(shortID())
		return id, t.exec(`INSERT INTO dexes (id, kind, player_id, name, version_id, form) VALUES (?, ?, ?, ?, ?, ?)`,
			id, Own, player, name.among(taken), version, author.Form)
	})
	return id, err
}

// namesIfRoom returns the names of the player's own, or refuses one more.
func namesIfRoom(ctx context.Context, q querier, device Device) ([]string, error) {
	names, err := queryAll(ctx, q, scanOne[string], `SELECT name FROM dexes WHERE `+dexIsOwn, device.arg())
	if len(names) >= MaxDexesPerPlayer {
		return nil, refusal.New(refusal.NoRoom, "limit.dexes", message.Count(MaxDexesPerPlayer))
	}
	return names, err
}

// ChangeDex gives one of the player's own a new version, if the one that it was made
// from is still the newest. Otherwise it returns ErrDexChanged.
func (s *Store) ChangeDex(ctx context.Context, device Device, from DexAt, upload Upload) error {
	return s.storeUpload(ctx, upload, from.Version, func(t tx, version VersionID) (DexID, error) {
		return from.ID, asDexChanged(t.execSome(`UPDATE dexes SET version_id = :next WHERE id = :id AND version_id = :from AND `+dexIsOwn,
			sql.Named("next", version), idArg(from.ID), sql.Named("from", from.Version), device.arg()))
	})
}

// storeUpload is storeVersion with the upload's file and notes, which go to the Pokédex that use returns, if any.
func (s *Store) storeUpload(ctx context.Context, upload Upload, replaces VersionID, use func(tx, VersionID) (DexID, error)) error {
	if err := picture.CheckCount(upload.Dex); err != nil {
		return err
	}
	var file blob
	var fileBytes int64
	if upload.File != nil {
		var err error
		file, _ = newBlob(func(w io.Writer) error { _, err := w.Write(upload.File); return err }) // memory takes every write
		fileBytes, err = scanOne[int64](s.readers.QueryRowContext(ctx, `SELECT iif(EXISTS (SELECT 1 FROM files WHERE id = ?), 0, ?)`, file.id, len(file.gzipped)))
		if err != nil {
			return err
		}
	}
	return s.storeVersion(ctx, upload, replaces, fileBytes, func(t tx, version VersionID) error {
		id, err := use(t, version)
		if id == "" || err != nil {
			return err
		}
		return saveOrigin(t, id, upload, file)
	})
}

func saveOrigin(t tx, id DexID, upload Upload, file blob) error {
	notes, notesErr := json.Marshal(upload.PictureNotes)
	read, readErr := json.Marshal(upload.Reading)
	if err := errors.Join(notesErr, readErr); err != nil {
		return err
	}
	err := t.exec(`UPDATE dexes SET picture_notes = coalesce(nullif(?, 'null'), picture_notes), edited = (edited OR ?) AND NOT ? WHERE id = ?`,
		string(notes), upload.Edited, upload.File != nil, id)
	if upload.File == nil || err != nil {
		return err
	}
	return t.exec(`INSERT OR IGNORE INTO files VALUES (?, ?); REPLACE INTO dex_sources (dex_id, reading, file_id) VALUES (?, ?, ?)`,
		file.id, file.gzipped, id, string(read), file.id)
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
	err = errors.Join(json.Unmarshal(read, &origin.Reading), json.Unmarshal(notes, &origin.PictureNotes))
	return origin, err
}

// UploadedFile returns the file that one of the player's own was read from.
func (s *Store) UploadedFile(ctx context.Context, device Device, id DexID) ([]byte, error) {
	gzipped, err := scanOne[[]byte](s.readers.QueryRowContext(ctx, `
		SELECT content FROM dex_sources JOIN dexes ON dexes.id = dex_id JOIN files ON files.id = file_id WHERE dex_id = :id AND `+dexIsOwn,
		idArg(id), device.arg()))
	if err != nil {
		return nil, asNotFound(err)
	}
	file, err := gzip.NewReader(bytes.NewReader(gzipped))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(file)
}
