package db

import (
	"context"
	"database/sql"
)

// DexID names a Pokédex.
type DexID string

// The ids of two built-in Pokédexes. The others have those of dex.Regions.
const (
	Kanto    DexID = "kanto"
	National DexID = "national"
)

// DexKind is where a Pokédex came from, and so who may use it.
type DexKind string

// The kinds of Pokédex.
const (
	BuiltIn  DexKind = "built-in"
	Imported DexKind = "imported" // by the operator, for everyone
	Own      DexKind = "own"      // a player's
	hidden   DexKind = "hidden"   // only for the games and challenges that use it
)

// DexInfo describes a Pokédex.
type DexInfo struct {
	ID         DexID
	Version    VersionID // the newest
	Kind       DexKind
	Name       string
	Entries    int
	ShareToken string // empty unless it is shared
}

// At is the Pokédex as it is now.
func (i DexInfo) At() DexAt { return DexAt{ID: i.ID, Version: i.Version, shareToken: i.ShareToken} }

const (
	selectDexInfo = `SELECT dexes.id, version_id, kind, name, entries, coalesce(share_token, '') FROM dexes JOIN dex_versions ON dex_versions.id = version_id `
	dexIsOwn      = `player_id = ` + playerOfDevice
	dexIsVisible  = `(player_id IS NULL AND kind IN ('built-in', 'imported') OR ` + dexIsOwn + `)`
)

func scanDexInfo(row scanner) (DexInfo, error) {
	var info DexInfo
	err := row.Scan(&info.ID, &info.Version, &info.Kind, &info.Name, &info.Entries, &info.ShareToken)
	return info, asNotFound(err)
}

func idArg[ID DexID | GameID](id ID) sql.NamedArg { return sql.Named("id", string(id)) }

// Dexes lists the built-in Pokédexes, the operator's, and the player's own.
func (s *Store) Dexes(ctx context.Context, device Device) ([]DexInfo, error) {
	return queryAll(ctx, s.readers, scanDexInfo, selectDexInfo+`WHERE `+dexIsVisible+` ORDER BY kind, dexes.rowid`, device.arg())
}

// FindDex returns one of the Pokédexes that Dexes lists.
func (s *Store) FindDex(ctx context.Context, device Device, id DexID) (DexInfo, error) {
	return scanDexInfo(s.readers.QueryRowContext(ctx, selectDexInfo+`WHERE dexes.id = :id AND `+dexIsVisible, idArg(id), device.arg()))
}

// SharedDex returns the Pokédex that a share link names.
func (s *Store) SharedDex(ctx context.Context, token string) (DexInfo, error) {
	return scanDexInfo(s.readers.QueryRowContext(ctx, selectDexInfo+`WHERE share_token = ?`, token))
}

// RenameDex renames one of the player's own.
func (s *Store) RenameDex(ctx context.Context, device Device, id DexID, name string) error {
	return s.update(ctx, `UPDATE dexes SET name = :name WHERE id = :id AND `+dexIsOwn, sql.Named("name", name), idArg(id), device.arg())
}

// ShareDex gives one of the player's own a share link, or takes the link away for good.
func (s *Store) ShareDex(ctx context.Context, device Device, id DexID, shared bool) error {
	return s.update(ctx, `
		UPDATE dexes SET share_token = CASE WHEN :shared THEN coalesce(share_token, :token) END
		WHERE id = :id AND `+dexIsOwn,
		sql.Named("shared", shared), sql.Named("token", randomID()), idArg(id), device.arg())
}

// DeleteDex deletes one of the player's own. Games that use it keep working.
func (s *Store) DeleteDex(ctx context.Context, device Device, id DexID) error {
	return s.deleteAndClean(ctx, func(t tx) error { return hideDexes(t, `id = :id AND `+dexIsOwn, idArg(id), device.arg()) })
}

func hideDexes(t tx, where string, args ...any) error {
	for _, table := range []string{"dex_sources", "album_pictures"} {
		if err := t.exec(`DELETE FROM `+table+` WHERE dex_id IN (SELECT id FROM dexes WHERE `+where+`)`, args...); err != nil {
			return err
		}
	}
	return t.execSome(`
		UPDATE dexes SET kind = 'hidden', player_id = NULL, share_token = NULL, version_id = NULL, picture_notes = '{}' WHERE `+where, args...)
}
