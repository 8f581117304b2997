package db

import (
	"context"
	"errors"
)

// LocalSaves is what signing in does with the saves of a device whose player has no code.
type LocalSaves int

const (
	// BringAlong joins them to those of the code's owner.
	BringAlong LocalSaves = iota
	// SetAside keeps them for when the device is signed out again.
	SetAside
)

// Recover signs a device in as the player whose code this is. Saves that have a code of
// their own are neither joined nor set aside: on a shared computer they may be someone else's.
func (s *Store) Recover(ctx context.Context, device Device, local LocalSaves, code string) error {
	return s.writer.do(ctx, func(t tx) error {
		var owner int64
		if err := t.row(selectCodeOwner, hashCode(code)).Scan(&owner); err != nil {
			return asNotFound(err)
		}
		current, err := findPlayer(t, device)
		if errors.Is(err, ErrNotFound) {
			return addDevice(t, device, owner)
		}
		if err != nil || current == owner {
			return err
		}
		var hasCode bool
		if err := t.row(`SELECT EXISTS (SELECT 1 FROM recovery_codes WHERE player_id = ?)`, current).Scan(&hasCode); err != nil {
			return err
		}
		if !hasCode {
			if local == BringAlong {
				return joinPlayers(t, current, owner, s.Now())
			}
			if err := t.exec(`INSERT INTO set_aside (device_id, player_id) VALUES (?, ?)`, device, current); err != nil {
				return err
			}
		}
		return t.exec(`UPDATE devices SET player_id = ? WHERE id = ?`, owner, device)
	})
}

// SetAsideOn returns the player who waits for a device to be signed out, or 0.
func (s *Store) SetAsideOn(ctx context.Context, device Device) (player PlayerID, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT coalesce((SELECT player_id FROM set_aside WHERE device_id = :device), 0)`, device.arg()).Scan(&player)
	return player, err
}

const isOtherDevice = `player_id = ` + playerOfDevice + ` AND id <> :device`

// OtherDevices counts the other devices that are signed in as the same player.
func (s *Store) OtherDevices(ctx context.Context, device Device) (count int, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT count(*) FROM devices WHERE `+isOtherDevice, device.arg()).Scan(&count)
	return count, err
}

// SignOut parts a device from its player, whose games stay for other devices and the recovery code.
func (s *Store) SignOut(ctx context.Context, device Device) error {
	return s.signOut(ctx, `id = :device`, device)
}

// SignOutOthers signs out all of a player's devices but this one.
func (s *Store) SignOutOthers(ctx context.Context, device Device) error {
	return s.signOut(ctx, isOtherDevice, device)
}

func (s *Store) signOut(ctx context.Context, where string, device Device) error {
	return s.writer.do(ctx, func(t tx) error {
		if err := t.exec(`DELETE FROM devices WHERE `+where, device.arg()); err != nil {
			return err
		}
		return bringBackSetAside(t)
	})
}

// bringBackSetAside gives each device that has just lost its player the one who waited on it.
func bringBackSetAside(t tx) error {
	if err := t.exec(`INSERT OR IGNORE INTO devices (id, player_id) SELECT device_id, player_id FROM set_aside`); err != nil {
		return err
	}
	return t.exec(`DELETE FROM set_aside WHERE player_id = (SELECT player_id FROM devices WHERE id = device_id)`)
}
