package db

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"strings"
	"unicode"
)

// Crockford's alphabet, which has no letter that looks like a digit.
const codeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

// NewRecoveryCode replaces the player's code with one of 100 random bits, and
// returns it. Only its hash is stored.
func (s *Store) NewRecoveryCode(ctx context.Context, device Device) (string, error) {
	random := make([]byte, 15)
	rand.Read(random)
	text := base32.NewEncoding(codeAlphabet).EncodeToString(random)
	code := strings.Join([]string{text[:4], text[4:8], text[8:12], text[12:16], text[16:20]}, "-")
	return code, s.writer.do(ctx, func(t tx) error {
		player, err := findPlayer(t, device)
		if err != nil {
			return err
		}
		if err := t.exec(`DELETE FROM recovery_codes WHERE player_id = ?`, player); err != nil {
			return err
		}
		return t.exec(`INSERT INTO recovery_codes (hash, player_id) VALUES (?, ?)`, hashCode(code), player)
	})
}

// Recover signs a device in as the player whose code this is. What the
// device had goes along, unless a code of its own keeps it within reach: that
// may be someone else's, on a shared computer, and must not be handed over.
func (s *Store) Recover(ctx context.Context, device Device, code string) error {
	return s.writer.do(ctx, func(t tx) error {
		var owner int64
		if err := t.row(`SELECT player_id FROM recovery_codes WHERE hash = ?`, hashCode(code)).Scan(&owner); err != nil {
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
		if hasCode {
			return t.exec(`UPDATE devices SET player_id = ? WHERE id = ?`, owner, device)
		}
		return joinPlayers(t, current, owner)
	})
}

// hashCode forgives case, spaces, dashes and look-alikes. A code is too random
// to guess, so a fast hash is enough.
func hashCode(code string) []byte {
	plain := strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, code)
	sum := sha256.Sum256([]byte(strings.NewReplacer("o", "0", "i", "1", "l", "1").Replace(plain)))
	return sum[:]
}
