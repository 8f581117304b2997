package db

import (
	"context"
	"database/sql"
	"encoding/json"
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
	// The load is shared with other callers, so this one's leaving must not end it.
	ctx = context.WithoutCancel(ctx)
	return s.dexes.getOrLoad(id, func() (*dex.Dex, error) {
		// An empty version gives one row without a part, and one that is gone gives none.
		parts, err := queryAll(ctx, s.readers, scanOne[[]byte], `
			SELECT species FROM dex_versions
			LEFT JOIN version_parts ON version_id = dex_versions.id LEFT JOIN dex_parts ON dex_parts.id = part_id
			WHERE dex_versions.id = ? ORDER BY position`, id)
		switch {
		case err != nil:
			return nil, err
		case len(parts) == 0:
			return nil, ErrDexChanged
		case parts[0] == nil:
			parts = nil
		}
		return joinParts(parts)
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

// version is made ready outside the writer, which everyone waits for.
type version struct {
	id      VersionID
	entries int
	parts   []*part
	partIDs string // as a JSON list
}

// storeVersion stores a Pokédex's entries and the pictures that are new among
// them. In the same transaction, use must give the version a user.
func (s *Store) storeVersion(ctx context.Context, d *dex.Dex, pictures picture.Set, use func(tx, VersionID) error) error {
	v, err := s.prepareVersion(ctx, d)
	if err != nil {
		return err
	}
	err = s.holdingPictures(ctx, pictures.UsedBy(d), func() error {
		return s.writer.do(ctx, func(t tx) error {
			if err := v.insert(t); err != nil {
				return err
			}
			return use(t, v.id)
		})
	})
	if err == nil {
		s.dexes.add(v.id, d)
	}
	return err
}

func (s *Store) prepareVersion(ctx context.Context, d *dex.Dex) (version, error) {
	v, ids := version{entries: d.Len()}, []string{}
	for run := range runsOf(d) {
		p, err := newPart(run)
		if err != nil {
			return v, err
		}
		v.parts, ids = append(v.parts, p), append(ids, p.id)
	}
	list, err := json.Marshal(ids)
	if err != nil {
		return v, err
	}
	v.id, v.partIDs = VersionID(hashOf(list)), string(list)
	missing, err := v.missingParts(ctx, s.readers)
	for _, position := range missing {
		v.parts[position].pack()
	}
	return v, err
}

func (v version) missingParts(ctx context.Context, q querier) (positions []int, err error) {
	return queryAll(ctx, q, scanOne[int], `
		SELECT key FROM json_each(?) WHERE NOT EXISTS (SELECT 1 FROM dex_parts WHERE dex_parts.id = value)`, v.partIDs)
}

func (v version) insert(t tx) error {
	if isNew, err := changes(t, `INSERT OR IGNORE INTO dex_versions (id, entries) VALUES (?, ?)`, v.id, v.entries); !isNew {
		return err
	}
	missing, err := v.missingParts(context.Background(), t)
	if err != nil {
		return err
	}
	for _, position := range missing {
		if err := v.parts[position].insert(t); err != nil {
			return err
		}
	}
	return t.exec(`INSERT INTO version_parts (version_id, position, part_id) SELECT ?, key, value FROM json_each(?)`, v.id, v.partIDs)
}

// fromDexAt ends an INSERT ... SELECT. It finds no row if the Pokédex or the version went a moment ago.
const fromDexAt = ` FROM dexes, dex_versions WHERE dexes.id = ? AND dex_versions.id = ? `
