package pokedex

import (
	"slices"
	"sort"
	"strings"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/views/ui"
)

const (
	onePageEntries = 200 // a list of up to so many is not split
	entriesPerPage = 100 // keeps the reply to a Safari's last throw, which has a page of them, small
	maxTypesShown  = 60
)

// Row is an entry with what the player has made of it.
type Row struct {
	game.Tally
	Species dex.Species
}

// Listing is one page of the entries that match a Query.
type Listing struct {
	ui.Paging
	Query Query
	Rows  []Row
}

// Tallies reads how often a game's entries were seen and caught.
type Tallies interface {
	All() ([]game.Tally, error)             // by entry; slow in a large game
	Of(entries []int) ([]game.Tally, error) // in the order given
}

// NewListing searches, filters, sorts and pages a game's Pokédex.
func NewListing(g game.Game, tallies Tallies, query Query) (Listing, error) {
	var tallyOf []game.Tally
	if query.Show == "seen" || query.Sort == "seen" || query.Sort == "caught" {
		var err error
		if tallyOf, err = tallies.All(); err != nil {
			return Listing{}, err
		}
	}
	entries := query.matching(g, tallyOf)
	if key := sortKey(g, tallyOf, query.Sort); key != nil {
		SortEntries(entries, key, query.Descending)
	}
	pageSize := ui.Choose(len(entries) <= onePageEntries, onePageEntries, entriesPerPage)
	listing := Listing{Paging: ui.Paginate(len(entries), pageSize, query.Page), Query: query}
	shown, err := tallies.Of(entries[listing.From:listing.To])
	for _, tally := range shown {
		listing.Rows = append(listing.Rows, Row{Tally: tally, Species: g.Dex.At(tally.Entry)})
	}
	return listing, err
}

func (q Query) matching(g game.Game, tallyOf []game.Tally) []int {
	hasType, livesThere := make([]bool, g.Dex.Len()), g.Dex.In(q.Habitat).Members()
	for _, group := range g.Dex.Types() {
		if strings.EqualFold(group.Name, q.Type) {
			for _, entry := range group.Entries {
				hasType[entry] = true
			}
		}
	}
	return slices.DeleteFunc(g.Dex.Search(q.Search), func(entry int) bool {
		caught := g.Caught.Has(entry)
		return q.Type != "" && !hasType[entry] ||
			!livesThere.Has(entry) ||
			q.Show == "missing" && caught ||
			q.Show == "seen" && tallyOf[entry].Seen == 0 && !caught ||
			q.Show == "caught" && !caught
	})
}

// mainTypes are the types worth a filter and a progress bar: all of them, unless
// the Pokédex has a great many.
func mainTypes(d *dex.Dex) []dex.TypeGroup {
	if len(d.Types()) <= maxTypesShown {
		return d.Types()
	}
	var largest []dex.TypeGroup
	for _, group := range d.Types() {
		place := sort.Search(len(largest), func(i int) bool { return len(largest[i].Entries) < len(group.Entries) })
		if place < maxTypesShown {
			largest = slices.Insert(largest[:min(len(largest), maxTypesShown-1)], place, group)
		}
	}
	return largest
}

func caughtOf(group dex.TypeGroup, caught dex.Set) int {
	total := 0
	for _, entry := range group.Entries {
		if caught.Has(entry) {
			total++
		}
	}
	return total
}
