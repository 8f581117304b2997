package db

import (
	"bytes"
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"slices"
	"strings"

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
	Album        picture.Album  // nil leaves the last one
	PictureNotes *picture.Notes // nil leaves the last ones
	File         []byte         // what it was read from; nil leaves the last one
	Reading      reading.Reading
	Edited       bool // its entries differ from its file's
	Quota        Quota
}

// spares are the pictures that came with it, and that only its album has.
func (u Upload) spares() []dex.PictureID {
	ids := slices.Compact(slices.Sorted(maps.Values(u.Album.Spare(u.Dex))))
	return slices.DeleteFunc(ids, func(id dex.PictureID) bool { return u.Pictures[id] == nil })
}

// ImportDex stores a Pokédex for all players, under a name that none of those has.
func (s *Store) ImportDex(ctx context.Context, name string, upload Upload) (DexID, error) {
	id := DexID(shortID())
	return id, s.storeUpload(ctx, upload, "", func(t tx, version VersionID) (DexID, error) {
		if err := checkImportedName(t, id, name); err != nil {
			return "", err
		}
		return id, t.exec(`INSERT INTO dexes (id, kind, name, version_id) VALUES (?, ?, ?, ?)`, id, Imported, name, version)
	})
}

// ReplaceDex is ChangeDex for an imported Pokédex. An empty name leaves it its own.
func (s *Store) ReplaceDex(ctx context.Context, from DexAt, name string, upload Upload) error {
	return s.storeUpload(ctx, upload, from.Version, func(t tx, version VersionID) (DexID, error) {
		if err := checkImportedName(t, from.ID, name); name != "" && err != nil {
			return "", err
		}
		return from.ID, asDexChanged(t.execSome(`UPDATE dexes SET version_id = ?, name = coalesce(nullif(?, ''), name) WHERE id = ? AND version_id = ? AND kind = ?`,
			version, name, from.ID, from.Version, Imported))
	})
}

func checkImportedName(t tx, id DexID, name string) error {
	infos, err := queryAll(context.Background(), t, scanDexInfo, selectDexInfo+`WHERE `+dexIsVisible, Everyone.arg())
	for _, other := range infos {
		if other.ID != id && strings.EqualFold(other.Name, name) {
			return refusal.New(refusal.BadInput, "dex.name-taken", message.Text("Name", other.Name), message.Text("ID", string(other.ID)))
		}
	}
	return cmp.Or(err, CheckDexName(name))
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
	if err := errors.Join(notesErr, readErr, saveAlbum(t, id, upload.Album)); err != nil {
		return err
	}
	err := t.exec(`UPDATE dexes SET picture_notes = coalesce(nullif(?, 'null'), picture_notes), edited = ? OR edited AND NOT ? WHERE id = ?`,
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
	Album        picture.Album
}

// OriginOf returns the Origin of one of the Pokédexes that Dexes lists.
func (s *Store) OriginOf(ctx context.Context, device Device, id DexID) (origin Origin, err error) {
	var read, notes []byte
	err = s.readers.QueryRowContext(ctx, `
		SELECT coalesce(reading, 'null'), edited, picture_notes FROM dexes LEFT JOIN dex_sources ON dex_id = id
		WHERE id = :id AND `+dexIsVisible, idArg(id), device.arg()).Scan(&read, &origin.Edited, &notes)
	if err != nil {
		return origin, asNotFound(err)
	}
	origin.Album, err = s.AlbumOf(ctx, device, id)
	err = errors.Join(err, json.Unmarshal(read, &origin.Reading), json.Unmarshal(notes, &origin.PictureNotes))
	return origin, err
}

// UploadedFile returns the file that one of those was read from.
func (s *Store) UploadedFile(ctx context.Context, device Device, id DexID) ([]byte, error) {
	gzipped, err := scanOne[[]byte](s.readers.QueryRowContext(ctx, `
		SELECT content FROM dex_sources JOIN dexes ON dexes.id = dex_id JOIN files ON files.id = file_id WHERE dex_id = :id AND `+dexIsVisible,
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
