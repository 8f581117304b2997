package db

import (
	"context"
	"slices"
	"time"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/internal/picture"
)

const (
	picturesPerWrite = 32        // at most a megabyte
	longestHold      = time.Hour // after which an upload must have been killed
)

// Picture returns a picture's file. It checks no rights: only those who are shown a picture know its id.
func (s *Store) Picture(ctx context.Context, id dex.PictureID) ([]byte, error) {
	file, err := scanOne[[]byte](s.readers.QueryRowContext(ctx, `SELECT file FROM pictures WHERE id = ?`, id))
	return file, asNotFound(err)
}

// holdingPictures stores pictures, and keeps them while use runs. Those that no part names by then go again.
func (s *Store) holdingPictures(ctx context.Context, pictures []picture.Picture, use func() error) error {
	defer s.sweepPictures(ctx)
	if len(pictures) == 0 {
		return use()
	}
	upload, ends := shortID(), s.Now().Add(longestHold).Unix()
	defer func() {
		// If this fails, the holds still end in time.
		_ = s.writer.do(context.WithoutCancel(ctx), func(t tx) error {
			return t.exec(`UPDATE picture_holds SET ends_at = 0 WHERE ends_at = ? AND upload = ?`, ends, upload)
		})
	}()
	for some := range slices.Chunk(pictures, picturesPerWrite) {
		if err := s.writer.do(ctx, func(t tx) error { return holdPictures(t, some, upload, ends) }); err != nil {
			return err
		}
	}
	return use()
}

func holdPictures(t tx, pictures []picture.Picture, upload string, ends int64) error {
	for _, p := range pictures {
		if err := t.exec(`INSERT OR IGNORE INTO pictures (id, file) VALUES (?, ?)`, p.ID, p.File); err != nil {
			return err
		}
		if err := t.exec(`INSERT INTO picture_holds (picture_id, upload, ends_at) VALUES (?, ?, ?)`, p.ID, upload, ends); err != nil {
			return err
		}
	}
	return nil
}

// sweepPictures deletes the holds that have ended, and with them the pictures that
// nothing uses. What a failure or a kill leaves behind goes with the next sweep.
func (s *Store) sweepPictures(ctx context.Context) {
	ctx, now := context.WithoutCancel(ctx), s.Now().Unix()
	for {
		due, err := scanOne[bool](s.readers.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM picture_holds WHERE ends_at <= ?)`, now))
		if err != nil || !due {
			return
		}
		err = s.writer.do(ctx, func(t tx) error {
			return t.exec(`
				DELETE FROM picture_holds WHERE (picture_id, upload) IN (
					SELECT picture_id, upload FROM picture_holds WHERE ends_at <= ? LIMIT ?)`, now, picturesPerWrite)
		})
		if err != nil {
			return
		}
	}
}

// deleting runs a write that may take the last user from a Pokédex or a picture, and drops those too.
func (s *Store) deleting(ctx context.Context, write func(tx) error) error {
	defer s.sweepPictures(ctx)
	return s.writer.do(ctx, func(t tx) error {
		if err := write(t); err != nil {
			return err
		}
		return dropUnusedDexes(t)
	})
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
