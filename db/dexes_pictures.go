package db

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/internal/picture"
)

// picturesPerWrite come to a megabyte at most.
const picturesPerWrite = 32

// Picture returns a picture's file. It checks no rights: only those who are shown a picture know its id.
func (s *Store) Picture(ctx context.Context, id dex.PictureID) ([]byte, error) {
	file, err := scanOne[[]byte](s.readers.QueryRowContext(ctx, `SELECT file FROM pictures WHERE id = ?`, id))
	return file, asNotFound(err)
}

// pictureIDs lists pictures for json_each.
func pictureIDs(ids []dex.PictureID) string {
	list, _ := json.Marshal(append([]dex.PictureID{}, ids...)) // strings cannot fail
	return string(list)
}

func (s *Store) missingPictures(ctx context.Context, ids []dex.PictureID) ([]dex.PictureID, error) {
	return queryAll(ctx, s.readers, scanOne[dex.PictureID], `
		SELECT value FROM json_each(?) WHERE NOT EXISTS (SELECT 1 FROM pictures WHERE pictures.id = value)`, pictureIDs(ids))
}

// storePictures follows the rows that name them, which keep cleanup from those that are there already.
func (s *Store) storePictures(ctx context.Context, ids []dex.PictureID, files picture.Set) error {
	missing, err := s.missingPictures(ctx, ids)
	if err != nil {
		return err
	}
	for some := range slices.Chunk(missing, picturesPerWrite) {
		err := s.writer.writeThrottled(ctx, func(t tx) error {
			for _, id := range some {
				if files[id] == nil {
					return ErrDexChanged // it was deleted with its last Pokédex a moment ago
				}
				if err := t.exec(`INSERT OR IGNORE INTO pictures (id, file) VALUES (?, ?)`, id, files[id]); err != nil {
					return err
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// HasPicture reports whether a picture is known to be stored.
func (s *Store) HasPicture(ctx context.Context, id dex.PictureID) bool {
	has, _ := scanOne[bool](s.readers.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM pictures WHERE id = ?)`, id))
	return has
}

// PicturesOf returns the files of all of a Pokédex's pictures.
func (s *Store) PicturesOf(ctx context.Context, d *dex.Dex) (files picture.Set, err error) {
	ids := d.Pictures()
	if len(ids) > 0 {
		files = picture.Set{}
	}
	for _, id := range ids {
		if files[id], err = s.Picture(ctx, id); err != nil {
			return nil, asDexChanged(err)
		}
	}
	return files, nil
}

// AlbumOf returns the album of one of the Pokédexes that Dexes lists.
func (s *Store) AlbumOf(ctx context.Context, device Device, id DexID) (album picture.Album, _ error) {
	text, err := scanOne[[]byte](s.readers.QueryRowContext(ctx, `
		SELECT json_group_object(a.name, picture_id) FROM album_pictures a JOIN dexes ON dexes.id = dex_id JOIN pictures ON pictures.id = picture_id
		WHERE dex_id = :id AND `+dexIsVisible, idArg(id), device.arg()))
	if err == nil {
		err = json.Unmarshal(text, &album)
	}
	return album, err
}

func saveAlbum(t tx, id DexID, album picture.Album) error {
	if album == nil {
		return nil
	}
	text, _ := json.Marshal(album) // strings cannot fail
	return t.exec(`DELETE FROM album_pictures WHERE dex_id = ?; INSERT INTO album_pictures SELECT ?, key, value FROM json_each(?)`, id, id, string(text))
}

// DeleteSparePictures deletes the pictures of one of the player's own that none of its entries has.
func (s *Store) DeleteSparePictures(ctx context.Context, device Device, id DexID) error {
	return s.deleteAndClean(ctx, func(t tx) error {
		if err := t.execSome(`UPDATE dexes SET picture_notes = '{}' WHERE id = :id AND `+dexIsOwn, idArg(id), device.arg()); err != nil {
			return err
		}
		return t.exec(`DELETE FROM album_pictures WHERE dex_id = :id
			AND picture_id NOT IN (SELECT picture_id FROM version_pictures JOIN dexes USING (version_id) WHERE id = :id)`, idArg(id))
	})
}
