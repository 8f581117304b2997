package db

import (
	"context"
	"database/sql"
	"errors"

	"github.com/tallgrass/tallgrass/game/dex"
)

// VersionID names a list of entries, which never changes. Pokédexes with the same entries share one.
type VersionID string

// DexAt is a Pokédex as it was at one time.
type DexAt struct {
	ID      DexID
	Version VersionID

	shareToken string // the live link, if that is how it was reached
}

// BuiltInAt is the only version of a built-in Pokédex.
func BuiltInAt(id DexID) DexAt { return DexAt{ID: id, Version: VersionID(id)} }

// ErrDexChanged says that the version which was relied on is no longer the newest, or is gone.
var ErrDexChanged = errors.New("the Pokédex has changed")

func asDexChanged(err error) error {
	if errors.Is(asNotFound(err), ErrNotFound) {
		return ErrDexChanged
	}
	return err
}

// Dex returns a version's entries. It checks no rights: take the id from a DexInfo or a game.
func (s *Store) Dex(ctx context.Context, id VersionID) (*dex.Dex, error) {
	if d, found := s.dexes.get(id); found {
		return d, nil
	}
	entries, err := scanOne[int](s.readers.QueryRowContext(ctx, `SELECT entries FROM dex_versions WHERE id = ?`, id))
	if err != nil {
		return nil, asDexChanged(err)
	}
	// The load is shared with other callers, so this one's leaving must not end it.
	ctx = context.WithoutCancel(ctx)
	return s.dexes.getOrLoad(id, entries, func() (*dex.Dex, error) {
		species, err := scanOne[[]byte](s.readers.QueryRowContext(ctx, `SELECT species FROM version_species WHERE version_id = ?`, id))
		if err != nil {
			return nil, asDexChanged(err)
		}
		return decodeDex(species, entries)
	})
}

// NextVersion is what a game's player gets for the next game: the newest version,
// unless its Pokédex is empty, deleted, or another's and not shared by the link that the
// game began with. Then it is the game's own.
func (s *Store) NextVersion(ctx context.Context, device Device, g Game) (DexAt, error) {
	info, err := scanDexInfo(s.readers.QueryRowContext(ctx, selectDexInfo+`
		WHERE dexes.id = :id AND entries > 0 AND (share_token = (SELECT games.share_token FROM games WHERE games.id = :game) OR `+dexIsVisible+`)`,
		idArg(g.DexID), sql.Named("game", g.row), device.arg()))
	if errors.Is(err, ErrNotFound) {
		return DexAt{ID: g.DexID, Version: g.DexVersion}, nil
	}
	return info.At(), err
}

// storeVersion stores an upload's entries and pictures, which takes several writes, and calls use in the last of them.
// The quota is charged for otherBytes and for what is new to the server, less the version that this one replaces.
func (s *Store) storeVersion(ctx context.Context, upload Upload, replaces VersionID, otherBytes int64, use func(tx, VersionID) error) error {
	species, err := encodeDex(upload.Dex)
	if err != nil {
		return err
	}
	bytes, err := s.addedBytes(ctx, upload, species, replaces)
	if err != nil {
		return err
	}
	id := VersionID(species.id)
	return withQuota(upload.Quota, otherBytes+bytes, func() error {
		if err := s.writer.writeThrottled(ctx, func(t tx) error { return beginVersion(t, species, upload.Dex) }); err != nil {
			return err
		}
		defer s.endVersion(context.WithoutCancel(ctx), id, replaces)
		if err := s.storePictures(ctx, upload.Dex.Pictures(), upload.Pictures); err != nil {
			return err
		}
		err := s.writer.writeThrottled(ctx, func(t tx) error { return use(t, id) })
		if err != nil {
			return err
		}
		s.dexes.add(id, upload.Dex)
		return s.storePictures(context.WithoutCancel(ctx), upload.spares(), upload.Pictures)
	})
}

func (s *Store) addedBytes(ctx context.Context, upload Upload, species blob, replaces VersionID) (int64, error) {
	bytes, err := scanOne[int64](s.readers.QueryRowContext(ctx, `SELECT max(0,
		iif(EXISTS (SELECT 1 FROM dex_versions WHERE id = :new), 0, :bytes) - coalesce((
			SELECT length(species) FROM version_species WHERE version_id = :old
				AND (SELECT count(*) FROM dexes WHERE version_id = :old) = 1
				AND NOT EXISTS (SELECT 1 FROM games WHERE version_id = :old)
				AND NOT EXISTS (SELECT 1 FROM challenges WHERE version_id = :old)), 0))`,
		sql.Named("new", species.id), sql.Named("bytes", len(species.gzipped)), sql.Named("old", replaces)))
	if replaces == "" {
		bytes += 2 * rowBytes * int64(len(upload.Dex.Pictures())) // their rows in version_pictures
	}
	for name := range upload.Album {
		bytes += int64(len(name))
	}
	missing, missingErr := s.missingPictures(ctx, append(upload.Dex.Pictures(), upload.spares()...))
	for _, id := range missing {
		bytes += rowBytes + int64(len(upload.Pictures[id]))
	}
	return rowBytes + bytes, errors.Join(err, missingErr)
}

// beginVersion marks a version as being written, and inserts it unless the same entries are stored already.
func beginVersion(t tx, species blob, d *dex.Dex) error {
	stored, err := t.changes(`UPDATE dex_versions SET writers = writers + 1, writing_since = unixepoch() WHERE id = ?`, species.id)
	if stored || err != nil {
		return err
	}
	if err := t.exec(`INSERT INTO dex_versions (id, entries, writers, writing_since) VALUES (?, ?, 1, unixepoch())`, species.id, d.Len()); err != nil {
		return err
	}
	if err := t.exec(`INSERT INTO version_species VALUES (?, ?)`, species.id, species.gzipped); err != nil {
		return err
	}
	return t.exec(`INSERT INTO version_pictures SELECT ?, value FROM json_each(?)`, species.id, pictureIDs(d.Pictures()))
}

// endVersion deletes at once whichever of the two versions nothing uses, so that edits do not pile up.
func (s *Store) endVersion(ctx context.Context, id, replaces VersionID) {
	defer s.needsCleanup.Store(true) // for their pictures and files, or if this write fails
	_ = s.writer.writeThrottled(ctx, func(t tx) error {
		if err := t.exec(`UPDATE dex_versions SET writers = writers - 1 WHERE id = ?`, id); err != nil {
			return err
		}
		gone, err := queryAll(ctx, t, scanOne[VersionID], `DELETE FROM dex_versions WHERE id IN (?, ?) AND `+versionIsUnused+` RETURNING id`, id, replaces)
		for _, id := range gone {
			s.dexes.forget(id)
		}
		return err
	})
}

// fromDexAt ends an INSERT ... SELECT. It finds no row if the Pokédex or the version went a moment ago.
const fromDexAt = ` FROM dexes, dex_versions WHERE dexes.id = ? AND dex_versions.id = ? `
