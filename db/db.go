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
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mattn/go-sqlite3"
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
	saves   saveCache
	path    string

	janitor      sync.WaitGroup
	stopJanitor  context.CancelFunc
	stagings     atomic.Int32 // under way
	logWipeRound atomic.Int32 // 0 while none is owed
	rewriteOwed  atomic.Bool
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
	s := &Store{Now: time.Now, writer: writer, readers: readers, dexes: newDexCache(), saves: newSaveCache(), path: path}
	s.oweLogWipe() // in case a kill came right after a delete
	ctx, s.stopJanitor = context.WithCancel(context.WithoutCancel(ctx))
	s.janitor.Go(func() { s.keepTidy(ctx) })
	return s, nil
}

// Close finishes the writes that are waiting, and closes the database.
func (s *Store) Close() error {
	s.stopJanitor()
	s.janitor.Wait()
	return errors.Join(s.readers.Close(), s.writer.close())
}

// Check asks the database a question, to see that it answers.
func (s *Store) Check(ctx context.Context) error {
	var entries int
	return s.readers.QueryRowContext(ctx, `SELECT entries FROM dexes JOIN dex_versions ON dex_versions.id = version_id WHERE dexes.id = ?`, Kanto).Scan(&entries)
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

// asNotSaved marks the failures that pass by themselves. Naming sqlite3.Error
// also makes a build without cgo fail here, and not at first use.
func asNotSaved(err error) error {
	if failure, ok := errors.AsType[sqlite3.Error](err); ok {
		switch failure.Code {
		case sqlite3.ErrBusy, sqlite3.ErrLocked, sqlite3.ErrFull, sqlite3.ErrIoErr, sqlite3.ErrReadonly, sqlite3.ErrCantOpen:
			return fmt.Errorf("%w: %w", ErrNotSaved, err)
		}
	}
	return err
}

// randomID has 130 random bits.
func randomID() string { return strings.ToLower(rand.Text()) }

// shortID has 60 random bits, for what only its owner may open anyway.
func shortID() string { return randomID()[:12] }
