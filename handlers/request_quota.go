package handlers

import (
	"cmp"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/size"
)

const (
	usualReserve   = 256 << 20
	leastReserve   = 8 << 20 // the write-ahead log alone takes half of that
	budgetRenewsIn = 10 * 24 * time.Hour
)

const playGoesOn = " You can still play and delete."

// StorageLimits stop uploads and imports before they can stop play.
type StorageLimits struct {
	Total      size.Bytes // 0 for none
	PerAddress size.Bytes // 0 for none
	MinFree    size.Bytes // 0 for the usual reserve, or a tenth of a small disk
}

func (l StorageLimits) reserveOf(disk int64) int64 {
	return cmp.Or(int64(l.MinFree), min(usualReserve, max(leastReserve, disk/10)))
}

// check refuses so many more bytes in the database, and so many on the disk.
func (l StorageLimits) check(space db.Space, stored, onDisk int64) error {
	if l.Total > 0 && space.Stored+stored > int64(l.Total) {
		return refusal.Newf(refusal.NoRoom, "That would take this server past its storage limit of %v."+playGoesOn, l.Total)
	}
	if space.Free-onDisk < l.reserveOf(space.Disk) {
		return refusal.Newf(refusal.NoRoom, "There is no room for that: this server’s disk is nearly full, and its last free space is kept for saves."+playGoesOn)
	}
	return nil
}

// addressBudgets holds, for each network that has stored something, when its budget is whole again.
// It is apart from the rate limits, where a flood of other keys would push a network out.
type addressBudgets struct {
	mu      sync.Mutex
	wholeAt *simplelru.LRU[string, time.Time]
}

func newAddressBudgets() *addressBudgets {
	const remembered = 50_000
	wholeAt, _ := simplelru.NewLRU[string, time.Time](remembered, nil) // fails only on a size below 1
	return &addressBudgets{wholeAt: wholeAt}
}

// spend takes a share of a network's budget if that much is left. A negative share gives back.
func (b *addressBudgets) spend(network string, share float64, now time.Time) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	wholeAt, _ := b.wholeAt.Get(network)
	owed := float64(max(wholeAt.Sub(now), 0)) + share*float64(budgetRenewsIn)
	if owed > float64(budgetRenewsIn) {
		return false
	}
	b.wholeAt.Add(network, now.Add(time.Duration(owed)))
	return true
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
	if !q.spend(bytes) {
		return refusal.Newf(refusal.NoRoom, "That would take your network past its upload budget of %v, of which a tenth comes back each day."+playGoesOn,
			q.Storage.PerAddress)
	}
	return nil
}

func (q quota) GiveBack(bytes int64) { q.spend(-bytes) }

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

func (q quota) spend(bytes int64) bool {
	return !q.RateLimits || q.Storage.PerAddress == 0 ||
		q.budgets.spend(q.x.client.network(), float64(bytes)/float64(q.Storage.PerAddress), q.Store.Now())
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
