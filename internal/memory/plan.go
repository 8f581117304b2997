// Package memory keeps the server within the memory that it has: a plan that shares
// it out, and budgets that admit work by what it will take.
package memory

import (
	"cmp"
	"fmt"
	"os"
	"runtime/debug"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

const (
	usual = 512 << 20
	least = 128 << 20
)

// Plan shares out the memory of the whole process. The zero Plan is for 512 MB.
type Plan struct{ total int64 }

// PlanFor plans for what the operator gave, or with 0 for 512 MB or the container's limit, whichever is less.
func PlanFor(given int64) (Plan, error) { return planFor(given, memlimit.FromCgroup) }

func planFor(given int64, container memlimit.Provider) (Plan, error) {
	if given == 0 {
		if limit, err := container(); err == nil && limit < usual {
			return Plan{max(int64(limit), least)}, nil
		}
		return Plan{}, nil
	}
	if given < least {
		return Plan{}, fmt.Errorf("--memory must be at least %dMB", least>>20)
	}
	return Plan{given}, nil
}

// Total is all that the process may take.
func (p Plan) Total() int64 { return cmp.Or(p.total, usual) }

// DexCache is the share for Pokédexes that are kept ready.
func (p Plan) DexCache() int64 { return p.Total() / 4 }

// Work is the share for reading, changing and writing Pokédexes, saved games and pictures.
func (p Plan) Work() int64 { return p.Total() / 4 }

// Zips is the share for what zips keep between their steps of Work, which is their entries.
func (p Plan) Zips() int64 { return p.Total() / 8 }

// LimitHeap has Go collect garbage in time, unless GOMEMLIMIT says when. The rest is for SQLite, the program and the kernel.
func (p Plan) LimitHeap() {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(p.Total() / 16 * 9)
	}
}
