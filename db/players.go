package db

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
)

// Device is the random id in a browser's cookie. One that the database does not
// know is a visitor with nothing stored, and becomes a player on the first write.
type Device string

// Everyone is no player's device, so it sees only what all players have.
const Everyone Device = ""

// NewDevice makes an id, and stores nothing.
func NewDevice() Device { return Device(randomID()) }

// playerOfDevice is the subquery that every check of ownership goes through.
const playerOfDevice = `(SELECT player_id FROM devices WHERE id = :device)`

func (d Device) arg() sql.NamedArg { return sql.Named("device", string(d)) }

// PlayerID is never used again once its player is gone. No player has 0.
type PlayerID int64

// Player is what is stored about whoever uses a device.
type Player struct {
	ID              PlayerID
	Known           bool
	HasRecoveryCode bool
	CodeStamp       CodeStamp
}

// Player looks up a device.
func (s *Store) Player(ctx context.Context, device Device) (Player, error) {
	var player Player
	var codeHash []byte
	err := s.readers.QueryRowContext(ctx, `
		SELECT coalesce(`+playerOfDevice+`, 0), (SELECT hash FROM recovery_codes WHERE player_id = `+playerOfDevice+`)`,
		device.arg()).Scan(&player.ID, &codeHash)
	player.Known, player.HasRecoveryCode, player.CodeStamp = player.ID != 0, codeHash != nil, stampOf(codeHash)
	return player, err
}

// CookieKey returns the key that signs cookies, made on first use. It lives in
// the database so that neither a restart nor a restore signs anyone out.
func (s *Store) CookieKey(ctx context.Context) ([]byte, error) {
	key := make([]byte, 64)
	rand.Read(key)
	const read = `SELECT value FROM secrets WHERE name = 'cookie-key'`
	err := s.readers.QueryRowContext(ctx, read).Scan(&key)
	if !errors.Is(err, sql.ErrNoRows) {
		return key, err
	}
	err = s.writer.do(ctx, func(t tx) error {
		if err := t.exec(`INSERT OR IGNORE INTO secrets (name, value) VALUES ('cookie-key', ?)`, key); err != nil {
			return err
		}
		return t.row(read).Scan(&key)
	})
	return key, err
}

// DeletePlayer removes a player with every game, Pokédex, device and code. A
// shared Pokédex stays, hidden, while someone else's game uses it.
func (s *Store) DeletePlayer(ctx context.Context, device Device) error {
	err := s.deleteAndClean(ctx, func(t tx) error {
		player, err := findPlayer(t, device)
		if err != nil {
			return err
		}
		return deletePlayer(t, player)
	})
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	return err
}

// deletePlayer leaves the games and challenges, which may be large, to the cleanup.
func deletePlayer(t tx, player int64) error {
	if err := hideDexes(t, `player_id = ?`, player); err != nil && !errors.Is(err, ErrNotFound) {
		return err
	}
	for _, statement := range []string{
		`UPDATE players SET deleted = 1 WHERE id = ?`,
		deleteChallenges + `player_id = ?`,
		`UPDATE clubs SET deleted = 1 WHERE player_id = ?`,
		`DELETE FROM attempts WHERE player_id = ?`,
		`DELETE FROM members WHERE player_id = ?`,
		`DELETE FROM recovery_codes WHERE player_id = ?`,
		`DELETE FROM set_aside WHERE player_id = ?`,
		`DELETE FROM devices WHERE player_id = ?`,
	} {
		if err := t.exec(statement, player); err != nil {
			return err
		}
	}
	return errors.Join(bringBackSetAside(t), t.exec(scheduleRewrite))
}

func findPlayer(t tx, device Device) (id int64, err error) {
	err = t.row(`SELECT player_id FROM devices WHERE id = :device`, device.arg()).Scan(&id)
	return id, asNotFound(err)
}

// ErrPlayerGone refuses a write that began before its player was deleted or signed out.
var ErrPlayerGone = errors.New("the device is no longer that player's")

// Author is who makes a game, a Pokédex or a challenge.
type Author struct {
	Device   Device
	Player   PlayerID // whose the device was when the request began; 0 for a visitor, who becomes a player
	Form     string   // the same for a form that is sent again, which then makes nothing more; may be empty
	Language string   // the tag of the one that they read, which a seat remembers
}

// withContent tells apart forms that are the same but for a file.
func (a Author) withContent(content string) Author {
	if a.Form != "" {
		a.Form += content
	}
	return a
}

func (a Author) ensurePlayer(t tx) (int64, error) {
	id, err := findPlayer(t, a.Device)
	switch {
	case err != nil && !errors.Is(err, ErrNotFound):
		return 0, err
	case a.Player != 0 && a.Player != PlayerID(id):
		return 0, ErrPlayerGone
	case err == nil:
		return id, nil
	}
	if err := t.row(`INSERT INTO players DEFAULT VALUES RETURNING id`).Scan(&id); err != nil {
		return 0, err
	}
	return id, addDevice(t, a.Device, id)
}

// madeBefore returns the id that a query finds for the author's form, or "". The query ends in WHERE or AND.
func madeBefore[ID ~string](t tx, a Author, query string) (ID, error) {
	if a.Form == "" {
		return "", nil
	}
	return scanOne[ID](t.row(`SELECT coalesce((`+query+` form = :form AND player_id = `+playerOfDevice+`), '')`, sql.Named("form", a.Form), a.Device.arg()))
}

func addDevice(t tx, device Device, player int64) error {
	return t.exec(`INSERT INTO devices (id, player_id) VALUES (?, ?)`, device, player)
}
