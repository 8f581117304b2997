package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
)

const (
	bytesPerTurn = 512 << 10
	stepsPerTurn = 1500
	bytesPerRow  = 64 // what a small row is counted as
	leaseSeconds = 10 // without a turn, after which a staging's process must have been killed
)

// Quota has a say in each turn of an upload or import.
type Quota interface {
	// Take counts bytes that are about to be stored, or refuses them.
	Take(bytes int64) error
	// GiveBack undoes that for an upload that failed.
	GiveBack(bytes int64)
}

// Unlimited is the Quota of the operator, and of edits that only take away.
var Unlimited Quota = unlimited{}

type unlimited struct{}

func (unlimited) Take(int64) error { return nil }
func (unlimited) GiveBack(int64)   {}

// staging writes something large in turns, so that moves go on in between.
// Until the last turn all of it is a stand-in's, and nobody can see it.
type staging struct {
	store   *Store
	quota   Quota
	standIn int64 // 0 before the first turn
	steps   []func(tx) error
	pending int64 // bytes, in steps
	taken   int64
}

// staged runs prepare, and then finish in the last turn. What finish gives to no real player goes again.
func (s *Store) staged(ctx context.Context, quota Quota, prepare func(*staging) error, finish func(tx) error) error {
	s.stagings.Add(1)
	defer s.stagings.Add(-1)
	st := &staging{store: s, quota: quota}
	err := prepare(st)
	if err == nil {
		st.steps = append(st.steps, finish, st.dismiss)
		err = st.flush(ctx)
	}
	if err != nil {
		quota.GiveBack(st.taken)
		if st.standIn != 0 {
			_ = s.writer.takeTurn(context.WithoutCancel(ctx), st.dismiss) // else its lease ends
			s.tidyAWhile(ctx)
		}
	}
	return err
}

// add runs a step now or with the next ones.
func (st *staging) add(ctx context.Context, bytes int, step func(tx) error) error {
	st.steps = append(st.steps, step)
	if st.pending += int64(bytes); st.pending < bytesPerTurn && len(st.steps) < stepsPerTurn {
		return nil
	}
	return st.flush(ctx)
}

// flush takes a turn for the steps that are waiting.
func (st *staging) flush(ctx context.Context) error {
	steps, bytes, earlier := st.steps, st.pending, st.standIn
	if len(steps) == 0 {
		return nil
	}
	st.steps, st.pending = nil, 0
	if err := st.quota.Take(bytes); err != nil {
		return err
	}
	st.taken += bytes
	err := st.store.writer.takeTurn(ctx, func(t tx) error {
		err := st.lease(t)
		for i := 0; err == nil && i < len(steps); i++ {
			err = steps[i](t)
		}
		return err
	})
	if err != nil {
		st.standIn = earlier // the id of one that was undone goes to someone else
	}
	return err
}

func (st *staging) lease(t tx) (err error) {
	if st.standIn == 0 {
		st.standIn, err = newStandIn(t, leaseSeconds)
		return err
	}
	err = t.execSome(`UPDATE stand_ins SET until = unixepoch() + ? WHERE player_id = ? AND until > 0`, leaseSeconds, st.standIn)
	if errors.Is(err, ErrNotFound) {
		return fmt.Errorf("%w: the upload stalled, and another process has undone it", ErrNotSaved)
	}
	return err
}

func (st *staging) dismiss(t tx) error {
	if err := t.exec(`UPDATE stand_ins SET until = 0 WHERE player_id = ?`, st.standIn); err != nil {
		return err
	}
	_, err := doChores(t)
	return err
}

// newStandIn takes a lease of 0 for one that is to go at once, with all that it is given.
func newStandIn(t tx, lease int) (id int64, err error) {
	if err := t.row(`INSERT INTO players DEFAULT VALUES RETURNING id`).Scan(&id); err != nil {
		return 0, err
	}
	return id, t.exec(`INSERT INTO stand_ins VALUES (:id, iif(:lease, unixepoch() + :lease, 0))`, sql.Named("id", id), sql.Named("lease", lease))
}
