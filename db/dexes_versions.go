package db

import (
	"context"
	"database/sql"
	"errors"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/internal/picture"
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
		text, err := s.openBlobOf(ctx, `SELECT id FROM dex_versions WHERE id = ?`, id)
		if err != nil {
			return nil, asDexChanged(err)
		}
		d, err := decodeDex(text, entries)
		if err == nil && d.Len() != entries {
			return nil, errPieceMissing
		}
		return d, err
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

// version is a Pokédex's entries on their way into the database.
type version struct {
	blob
	dex *dex.Dex
}

// storeVersion stores entries with the pictures that are new among them, and the blobs that come along.
func (st *staging) storeVersion(ctx context.Context, d *dex.Dex, pictures picture.Set, along ...blob) (version, error) {
	entries, err := blobOfDex(d)
	if err == nil {
		err = st.storeBlobs(ctx, append(along, entries)...)
	}
	if err == nil {
		err = st.storeMissingPictures(ctx, entries, pictures)
	}
	return version{entries, d}, err
}

func (v version) ID() VersionID { return VersionID(v.id) }

// insert must be followed, in the same transaction, by the row that uses the version.
func (v version) insert(t tx) error {
	return t.exec(`INSERT OR IGNORE INTO dex_versions (id, entries) VALUES (?, ?)`, v.id, v.dex.Len())
}

// fromDexAt ends an INSERT ... SELECT. It finds no row if the Pokédex or the version went a moment ago.
const fromDexAt = ` FROM dexes, dex_versions WHERE dexes.id = ? AND dex_versions.id = ? `
