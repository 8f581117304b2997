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

// pictureIDs lists a Pokédex's pictures for json_each.
func pictureIDs(d *dex.Dex) string {
	list, _ := json.Marshal(append([]dex.PictureID{}, d.Pictures()...)) // strings cannot fail
	return string(list)
}

func (s *Store) missingPictures(ctx context.Context, d *dex.Dex) ([]dex.PictureID, error) {
	return queryAll(ctx, s.readers, scanOne[dex.PictureID], `
		SELECT value FROM json_each(?) WHERE NOT EXISTS (SELECT 1 FROM pictures WHERE pictures.id = value)`, pictureIDs(d))
}

// storePictures follows the version's row, which keeps cleanup from those that are there already.
func (s *Store) storePictures(ctx context.Context, d *dex.Dex, files picture.Set) error {
	missing, err := s.missingPictures(ctx, d)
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
