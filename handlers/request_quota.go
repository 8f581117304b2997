package handlers

import (
	"cmp"
	"context"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/size"
)

const (
	usualReserve = 256 << 20
	leastReserve = 8 << 20 // the write-ahead log alone takes half of that
)

// StorageLimits stop uploads and imports before they can stop play.
type StorageLimits struct {
	Total      size.Bytes // 0 for none
	PerAddress size.Bytes // 0 for none
	MinFree    size.Bytes // 0 for the usual reserve or a tenth of a small disk, or what a rewrite takes if that is more
}

func (l StorageLimits) reserveOf(disk int64) int64 {
	return cmp.Or(int64(l.MinFree), min(usualReserve, max(leastReserve, disk/10)))
}

// check refuses so many more bytes in the database, and so many on the disk.
func (l StorageLimits) check(space db.Space, stored, onDisk int64) error {
	if l.Total > 0 && space.Stored+stored > int64(l.Total) {
		return refusal.New(refusal.NoRoom, "limit.storage", message.Text("Limit", l.Total.String()))
	}
	// Deleted data is only sure to be gone after a rewrite, so there must be room for one.
	space.Stored += stored
	if reserve := cmp.Or(int64(l.MinFree), max(l.reserveOf(space.Disk), space.ToRewrite())); space.Free-onDisk < reserve {
		return refusal.New(refusal.NoRoom, "limit.disk")
	}
	return nil
}

// quota is the db.Quota of one request.
type quota struct {
	*server
	x *exchange
}

func (s *server) quota(x *exchange) quota { return quota{s, x} }

func (q quota) Take(bytes int64) error {
	if err := q.checkSpace(bytes, bytes); err != nil {
		return err
	}
	spent, err := q.spend(q.x.ctx, bytes)
	if err == nil && !spent {
		return refusal.New(refusal.NoRoom, "limit.budget", message.Text("Limit", q.Storage.PerAddress.String()))
	}
	return err
}

func (q quota) GiveBack(bytes int64) {
	_, _ = q.spend(context.WithoutCancel(q.x.ctx), -bytes) // if this fails too, the budget comes back with time
}

func (q quota) checkSpace(stored, onDisk int64) error {
	space, err := q.Store.Space(q.x.ctx)
	if err != nil {
		return err
	}
	if err = q.Storage.check(space, stored, onDisk); err != nil {
		q.fullWarnings.Do(func() {
			q.Log.Warn("uploads are being refused for lack of room", "stored", size.Bytes(space.Stored), "max_storage", q.Storage.Total, "free", size.Bytes(space.Free))
		})
	}
	return err
}

func (q quota) spend(ctx context.Context, bytes int64) (bool, error) {
	if !q.RateLimits || q.Storage.PerAddress == 0 {
		return true, nil
	}
	return q.Store.SpendBudget(ctx, q.sign("network "+q.x.client.network()), float64(bytes)/float64(q.Storage.PerAddress))
}

// checkBeforeReceiving spares a large body its way here if there is no room. What it will take once
// stored is not known yet. A small one comes all the same, so that its form can show what was typed.
func (q quota) checkBeforeReceiving() error {
	const small = 1 << 20
	if q.x.r.ContentLength <= small {
		return nil
	}
	return q.checkSpace(0, q.x.r.ContentLength)
}
