package db

import (
	"context"
	"slices"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/internal/picture"
)

// Picture returns a picture's file. It checks no rights: only those who are shown a picture know its id.
func (s *Store) Picture(ctx context.Context, id dex.PictureID) ([]byte, error) {
	file, err := scanOne[[]byte](s.readers.QueryRowContext(ctx, `SELECT file FROM pictures WHERE id = ?`, id))
	return file, asNotFound(err)
}

func (st *staging) storeMissingPictures(ctx context.Context, entries blob, files picture.Set) error {
	if !slices.ContainsFunc(entries.pieces, func(p piece) bool { return len(p.pictures) > 0 }) {
		return nil
	}
	// Once the pieces are in, they keep the pictures that are found to be there.
	if err := st.flush(ctx); err != nil {
		return err
	}
	missing, err := queryAll(ctx, st.store.readers, scanOne[dex.PictureID], `
		SELECT DISTINCT picture_id FROM blob_pieces JOIN piece_pictures USING (piece_id)
		WHERE blob_id = ? AND NOT EXISTS (SELECT 1 FROM pictures WHERE id = picture_id)`, entries.id)
	if err != nil {
		return err
	}
	for _, id := range missing {
		file, brought := files[id]
		if !brought {
			return ErrDexChanged // its last Pokédex has let it go meanwhile
		}
		insert := func(t tx) error { return t.exec(`INSERT OR IGNORE INTO pictures (id, file) VALUES (?, ?)`, id, file) }
		if err := st.add(ctx, len(file)+8*bytesPerRow, insert); err != nil {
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
