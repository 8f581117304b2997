package db

import (
	"context"
	"database/sql"
	"path/filepath"
	"time"

	"github.com/tallgrass/tallgrass/internal/disk"
)

// Space is in bytes.
type Space struct {
	Stored     int64 // in the database
	Free, Disk int64 // of the file system that it is on
}

// ToRewrite is the free space that rewriting the file takes: a temporary copy, and another in the log.
func (s Space) ToRewrite() int64 { return 2 * s.Stored }

// Space says how much is stored, and how much more would fit.
func (s *Store) Space(ctx context.Context) (space Space, err error) {
	err = s.readers.QueryRowContext(ctx, `
		SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size`).Scan(&space.Stored)
	if err == nil {
		space.Free, space.Disk, err = disk.Usage(filepath.Dir(s.path))
	}
	return space, err
}

// Quota limits what an upload or import may store. A nil one takes everything.
type Quota interface {
	// Take counts bytes that are about to be stored, or refuses them.
	Take(bytes int64) error
	// GiveBack undoes that for an upload that failed.
	GiveBack(bytes int64)
}

// rowBytes is what a small row is counted as.
const rowBytes = 64

func withQuota(quota Quota, bytes int64, store func() error) error {
	if quota == nil {
		return store()
	}
	if err := quota.Take(bytes); err != nil {
		return err
	}
	err := store()
	if err != nil {
		quota.GiveBack(bytes)
	}
	return err
}

// BudgetRenewsIn is how long an upload budget that is used up takes to come back whole.
const BudgetRenewsIn = 10 * 24 * time.Hour

// SpendBudget takes a share of a network's upload budget, if that much is left. A negative share gives back.
func (s *Store) SpendBudget(ctx context.Context, network string, share float64) (spent bool, err error) {
	if share > 1 {
		return false, nil
	}
	now := sql.Named("now", s.Now().UnixNano())
	err = s.writer.do(ctx, func(t tx) (err error) {
		if err := t.exec(`DELETE FROM upload_budgets WHERE whole_at < :now`, now); err != nil {
			return err
		}
		spent, err = t.changes(`
			INSERT INTO upload_budgets VALUES (:network, :now + :cost)
			ON CONFLICT DO UPDATE SET whole_at = whole_at + :cost WHERE whole_at + :cost <= :now + :most`,
			sql.Named("network", network), now, sql.Named("cost", int64(share*float64(BudgetRenewsIn))), sql.Named("most", int64(BudgetRenewsIn)))
		return err
	})
	return spent, err
}
