// Package db keeps players, Pokédexes and games in SQLite. It is the app's own
// plumbing and offers no API.
package db

import (
	"context"
	"crypto/rand"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"
	"unicode"

	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/mattn/go-sqlite3"
	"golang.org/x/text/unicode/norm"
)

// FileName is the database's name in the data folder.
const FileName = "tallgrass.db"

const busyMilliseconds = 3000

var (
	// ErrNotFound is also what someone else's game or Pokédex gives.
	ErrNotFound = errors.New("not found")
	// ErrNotSaved is a write that storage refused, as on a full disk. Trying again is safe.
	ErrNotSaved = errors.New("not saved")
)

// Store is an open database: one writer, and a pool of readers.
type Store struct {
	// Now is the clock that challenges close by. A test may replace it before first use.
	Now func() time.Time

	writer  *writer
	readers *sql.DB
	dexes   *dexCache
	saves   *lru.Cache[GameID, decodedSave]
	path    string

	dealingDaily sync.Mutex

	needsCleanup  atomic.Bool
	rowsDeleted   atomic.Bool  // since the last cleanup
	walHasDeleted atomic.Bool  // the write-ahead log may hold pages with deleted rows
	lastMove      atomic.Int64 // in Unix time
}

// Open opens the database in a folder, creating and migrating it as needed.
func Open(ctx context.Context, folder string) (*Store, error) {
	path, err := filepath.Abs(filepath.Join(folder, FileName))
	if err != nil {
		return nil, err
	}
	lock, err := lockFolder(ctx, folder)
	if err != nil {
		return nil, fmt.Errorf("the data folder %s cannot be written: %w", folder, err)
	}
	defer lock.Close()
	writer, err := openWriter(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", path, err)
	}
	readers, err := connect(path, url.Values{"_query_only": {"true"}}, max(4, runtime.GOMAXPROCS(0)))
	if err != nil {
		return nil, errors.Join(err, writer.close())
	}
	s := &Store{Now: time.Now, writer: writer, readers: readers, dexes: newDexCache(), path: path}
	s.saves, _ = lru.New[GameID, decodedSave](maxDecodedSaves) // fails only on a size below 1
	if err := s.upgradeOldGames(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot upgrade the games in %s: %w", path, err), readers.Close(), writer.close())
	}
	s.walHasDeleted.Store(true) // in case a kill came right after a delete
	if writer.migrated {
		// Now, while nobody waits. If there is no room, CleanupLoop says so and tries again.
		_ = errors.Join(s.wipeWAL(ctx), s.cleanup(ctx, true))
	}
	return s, nil
}

// Close finishes the writes that are waiting, and closes the database.
func (s *Store) Close() error {
	return errors.Join(s.readers.Close(), s.writer.close())
}

func connect(path string, options url.Values, connections int) (*sql.DB, error) {
	options.Set("_busy_timeout", strconv.Itoa(busyMilliseconds))
	options.Set("_synchronous", "FULL")
	options.Set("_stmt_cache_size", "64")
	// As a URL, so that ?, # and % in the path stay part of it.
	dsn := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options.Encode()}
	pool, err := sql.Open("sqlite3", dsn.String())
	if err != nil {
		return nil, err
	}
	pool.SetMaxOpenConns(connections)
	pool.SetMaxIdleConns(connections)
	return pool, nil
}

// isStorageFailure picks out the failures that pass by themselves, such as a full disk. Naming
// sqlite3.Error also makes a build without cgo fail here, and not at first use.
func isStorageFailure(err error) bool {
	failure, ok := errors.AsType[sqlite3.Error](err)
	return ok && slices.Contains([]sqlite3.ErrNo{
		sqlite3.ErrBusy, sqlite3.ErrLocked, sqlite3.ErrFull, sqlite3.ErrIoErr, sqlite3.ErrReadonly, sqlite3.ErrCantOpen,
	}, failure.Code)
}

func asNotSaved(err error) error {
	if isStorageFailure(err) && !errors.Is(err, ErrNotSaved) {
		return fmt.Errorf("%w: %w", ErrNotSaved, err)
	}
	return err
}

// randomID has 130 random bits.
func randomID() string { return strings.ToLower(rand.Text()) }

// shortID has 60 random bits, for what only its owner may open anyway.
func shortID() string { return randomID()[:12] }

// Crockford's alphabet, which has no letter that looks like a digit.
const codeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"

// randomCode has five random bits in each character.
func randomCode(length int) string {
	code := make([]byte, length)
	rand.Read(code)
	for i, random := range code {
		code[i] = codeAlphabet[int(random)%len(codeAlphabet)]
	}
	return string(code)
}

// CodeLength counts the letters and digits of a typed code.
func CodeLength(typed string) int { return len(plainCode(typed)) }

// plainCode forgives a typed code its case, width, spaces, dashes and look-alikes.
func plainCode(typed string) string {
	plain := strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) || r == 'ー' { // what a Japanese keyboard's dash key gives
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKC.String(typed))
	return strings.NewReplacer("o", "0", "i", "1", "l", "1").Replace(plain)
}
