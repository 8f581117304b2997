package db

import (
	"bytes"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"fmt"
	"strings"
)

// ErrCodeChanged refuses to replace another code than the one that was meant.
var ErrCodeChanged = errors.New("the recovery code has changed")

// CodeStamp tells one recovery code from the next, and opens nothing.
type CodeStamp string

// stampOf takes nil for no code.
func stampOf(codeHash []byte) CodeStamp {
	return CodeStamp(fmt.Sprintf("%.6x", sha256.Sum256(codeHash)))
}

// NewRecoveryCode replaces the player's code with one of 100 random bits, and
// returns it. Only its hash is stored.
func (s *Store) NewRecoveryCode(ctx context.Context, device Device) (string, error) {
	code := codeFrom(device, rand.Text())
	return code, s.writer.do(ctx, func(t tx) error { return storeCode(t, device, code) })
}

// ReplaceRecoveryCode is NewRecoveryCode for a request that may come twice. It
// replaces only the code with the old stamp, and the same random seed gives the
// same code again.
func (s *Store) ReplaceRecoveryCode(ctx context.Context, device Device, old CodeStamp, seed string) (string, error) {
	code := codeFrom(device, seed)
	return code, s.writer.do(ctx, func(t tx) error {
		var hash []byte
		if err := t.row(`SELECT (SELECT hash FROM recovery_codes WHERE player_id = `+playerOfDevice+`)`, device.arg()).Scan(&hash); err != nil {
			return err
		}
		if stampOf(hash) != old && !bytes.Equal(hash, hashCode(code)) {
			return ErrCodeChanged
		}
		return storeCode(t, device, code)
	})
}

func codeFrom(device Device, seed string) string {
	sum := sha256.Sum256([]byte(string(device) + seed))
	text := base32.NewEncoding(codeAlphabet).EncodeToString(sum[:])
	return strings.Join([]string{text[:4], text[4:8], text[8:12], text[12:16], text[16:20]}, "-")
}

func storeCode(t tx, device Device, code string) error {
	player, err := findPlayer(t, device)
	if err != nil {
		return err
	}
	return t.exec(`INSERT OR REPLACE INTO recovery_codes (hash, player_id) VALUES (?, ?)`, hashCode(code), player)
}

const selectCodeOwner = `SELECT player_id FROM recovery_codes WHERE hash = ?`

// CodeOwner returns the player whose code this is.
func (s *Store) CodeOwner(ctx context.Context, code string) (owner PlayerID, err error) {
	err = s.readers.QueryRowContext(ctx, selectCodeOwner, hashCode(code)).Scan(&owner)
	return owner, asNotFound(err)
}

// A code is too random to guess, so a fast hash is enough.
func hashCode(code string) []byte {
	sum := sha256.Sum256([]byte(plainCode(code)))
	return sum[:]
}
