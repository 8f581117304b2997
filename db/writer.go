package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"runtime/debug"
	"sync/atomic"
	"time"

	"github.com/mattn/go-sqlite3"
	"golang.org/x/sync/semaphore"
)

const (
	maxBatch    = 256
	busyBatch   = 4  // a batch of so many means that the server is busy
	goodBatch   = 16 // what a busy writer waits for
	maxFillTime = 2 * time.Millisecond
	maxPause    = 25 * time.Millisecond // between two throttled writes
)

// writer owns the one connection that writes. It commits whatever is waiting
// as one transaction, so that many moves share the cost of one fsync.
type writer struct {
	pool     *sql.DB
	tx       tx
	migrated bool // on opening
	queue    chan *write
	between  chan *write
	throttle *semaphore.Weighted
	failure  atomic.Pointer[failure] // the last one, until Check has seen a write succeed
	stop     chan struct{}
	stopped  chan struct{}
}

// failure is a write that the storage refused.
type failure struct {
	err error
	at  time.Time
}

type write struct {
	run  func(tx) error
	err  error
	done chan struct{}
}

func openWriter(ctx context.Context, path string) (*writer, error) {
	if err := ensureFile(path); err != nil {
		return nil, err
	}
	pool, err := connect(path, url.Values{
		"_journal_mode":  {"WAL"},
		"_foreign_keys":  {"on"},
		"_txlock":        {"immediate"},
		"_cache_size":    {"-16000"},
		"_secure_delete": {"on"},
	}, 1)
	if err != nil {
		return nil, err
	}
	migrated, err := migrate(ctx, pool, path)
	if err != nil {
		return nil, errors.Join(err, pool.Close())
	}
	if err := checkWritable(ctx, pool); err != nil {
		return nil, errors.Join(err, pool.Close())
	}
	conn, err := pool.Conn(ctx)
	if err != nil {
		return nil, errors.Join(err, pool.Close())
	}
	w := &writer{
		pool: pool, tx: tx{conn}, migrated: migrated, queue: make(chan *write), between: make(chan *write),
		throttle: semaphore.NewWeighted(1), stop: make(chan struct{}), stopped: make(chan struct{}),
	}
	go w.serve()
	// Savepoints keep their undo log in a temporary file unless told otherwise.
	if err := w.tx.exec(`PRAGMA temp_store = MEMORY; PRAGMA journal_size_limit = 67108864`); err != nil {
		return nil, errors.Join(err, w.close())
	}
	return w, nil
}

// checkWritable is needed since SQLite opens for reading what it may not write.
// A database that is only locked for now passes.
func checkWritable(ctx context.Context, pool *sql.DB) error {
	_, err := pool.ExecContext(ctx, `DELETE FROM secrets WHERE 0`)
	if failure, ok := errors.AsType[sqlite3.Error](err); err == nil || ok && failure.Code == sqlite3.ErrBusy {
		return nil
	}
	return fmt.Errorf("it cannot be written; check who owns it and its -wal and -shm files: %w", err)
}

// do runs a write, and returns once it is on disk or has been undone.
func (w *writer) do(ctx context.Context, run func(tx) error) error { return w.send(ctx, w.queue, run) }

// writeThrottled is do for a large write. Those run one at a time, and the next
// waits about as long as the last one took, which leaves the writer to moves and other processes.
func (w *writer) writeThrottled(ctx context.Context, run func(tx) error) error {
	return w.sendThrottled(ctx, w.queue, run)
}

// betweenBatches is writeThrottled for statements that cannot be in a transaction.
func (w *writer) betweenBatches(ctx context.Context, run func(tx) error) error {
	return w.sendThrottled(ctx, w.between, run)
}

func (w *writer) sendThrottled(ctx context.Context, queue chan *write, run func(tx) error) error {
	if err := w.throttle.Acquire(ctx, 1); err != nil {
		return fmt.Errorf("%w: %w", ErrNotSaved, err)
	}
	began := time.Now()
	err := w.send(ctx, queue, run)
	time.AfterFunc(min(time.Since(began), maxPause), func() { w.throttle.Release(1) })
	return err
}

func (w *writer) send(ctx context.Context, queue chan *write, run func(tx) error) error {
	job := &write{run: run, done: make(chan struct{})}
	select {
	case queue <- job:
		<-job.done
		return job.err
	case <-w.stop:
		return fmt.Errorf("%w: the database is closed", ErrNotSaved)
	case <-ctx.Done():
		return fmt.Errorf("%w: %w", ErrNotSaved, ctx.Err())
	}
}

func (w *writer) close() error {
	close(w.stop)
	<-w.stopped
	return errors.Join(w.tx.Close(), w.pool.Close())
}

func (w *writer) serve() {
	defer close(w.stopped)
	busy := false
	for {
		select {
		case first := <-w.queue:
			batch := []*write{first}
			if busy {
				batch = w.fillBatch(batch)
			}
			batch = w.takeWaiting(batch)
			w.finish(batch)
			busy = len(batch) >= busyBatch
		case job := <-w.between:
			job.err = asNotSaved(w.run(job))
			close(job.done)
		case <-w.stop:
			return
		}
	}
}

// fillBatch waits a moment for more writes. On a busy server, a commit for every few would take most of the writer's time.
func (w *writer) fillBatch(batch []*write) []*write {
	timeout := time.After(maxFillTime)
	for len(batch) < goodBatch {
		select {
		case next := <-w.queue:
			batch = append(batch, next)
		case <-timeout:
			return batch
		}
	}
	return batch
}

func (w *writer) takeWaiting(batch []*write) []*write {
	for len(batch) < maxBatch {
		select {
		case next := <-w.queue:
			batch = append(batch, next)
		default:
			return batch
		}
	}
	return batch
}

func (w *writer) finish(batch []*write) {
	err := w.commit(batch)
	if err != nil {
		_ = w.tx.exec(`ROLLBACK`) // fails only where SQLite has rolled back already
	}
	for _, job := range batch {
		// Even a refusal may rest on an earlier write of the batch, now undone.
		if err != nil {
			job.err = fmt.Errorf("%w: %w", ErrNotSaved, err)
		}
		if err != nil || isStorageFailure(job.err) {
			job.err = asNotSaved(job.err)
			w.failure.Store(&failure{job.err, time.Now()})
		}
		close(job.done)
	}
}

func (w *writer) commit(batch []*write) error {
	if err := w.tx.exec(`BEGIN IMMEDIATE`); err != nil {
		return err
	}
	for _, job := range batch {
		if err := w.tx.exec(`SAVEPOINT write`); err != nil {
			return err
		}
		if job.err = w.run(job); job.err != nil {
			// On a full disk SQLite may have dropped the whole transaction: then this fails.
			if err := w.tx.exec(`ROLLBACK TO write`); err != nil {
				return errors.Join(job.err, err)
			}
		}
		if err := w.tx.exec(`RELEASE write`); err != nil {
			return err
		}
	}
	return w.tx.exec(`COMMIT`)
}

func (w *writer) run(job *write) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("a write panicked: %v\n%s", cause, debug.Stack())
		}
	}()
	return job.run(w.tx)
}
