package pokedex

import (
	"context"
	"slices"
	"sort"
	"strings"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/internal/locale"
	"github.com/tallgrass/tallgrass/views/ui"
)

const (
	onePageEntries = 200 // a list of up to so many is not split
	entriesPerPage = 100 // keeps the reply to a Safari's last throw, which has a page of them, small
	maxTypesShown  = 60
	maxTypesSorted = 1_000 // sorting more for each page would be slow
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
func NewListing(ctx context.Context, g game.Game, tallies Tallies, query Query) (Listing, error) {
	var tallyOf []game.Tally
	if query.Show == "seen" || query.Sort == "seen" || query.Sort == "caught" {
		var err error
		if tallyOf, err = tallies.All(); err != nil {
			return Listing{}, err
		}
	}
	entries := query.matching(ctx, g, tallyOf)
	if key := sortKey(ctx, g, tallyOf, query.Sort); key != nil {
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

func (q Query) matching(ctx context.Context, g game.Game, tallyOf []game.Tally) []int {
	hasType, livesThere := make([]bool, g.Dex.Len()), g.Dex.In(q.Habitat).Members()
	for _, group := range g.Dex.Types() {
		if strings.EqualFold(group.Name, q.Type) {
			for _, entry := range group.Entries {
				hasType[entry] = true
			}
		}
	}
	return slices.DeleteFunc(g.Dex.Search(q.Search, locale.Of(ctx).Names), func(entry int) bool {
		caught := g.Caught.Has(entry)
		return q.Type != "" && !hasType[entry] ||
			!livesThere.Has(entry) ||
			q.Show == "missing" && caught ||
			q.Show == "seen" && tallyOf[entry].Seen == 0 && !caught ||
			q.Show == "caught" && !caught
	})
}

// typesInOrder is alphabetical for the reader. English keeps the Pokédex's own order, which its list by type has always had.
func typesInOrder(ctx context.Context, d *dex.Dex) []dex.TypeGroup {
	if locale.Of(ctx) == locale.English || len(d.Types()) > maxTypesSorted {
		return d.Types()
	}
	return ui.Alphabetical(ctx, d.Types(), func(group dex.TypeGroup) string { return locale.Of(ctx).Type(group.Name) })
}

// mainTypes are the types worth a filter and a progress bar: all of them, unless
// the Pokédex has a great many.
func mainTypes(ctx context.Context, d *dex.Dex) []dex.TypeGroup {
	if len(d.Types()) <= maxTypesShown {
		return typesInOrder(ctx, d)
	}
	var largest []dex.TypeGroup // sorting them all would be slow: there may be 100,000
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

// SortEntries orders entries by a key, and leaves those with the same key in their order.
// It sorts plain integers, the key above the position, which is several times as fast as a stable sort.
func SortEntries(entries []int, key func(entry int) int, descending bool) {
	direction, unsorted := ui.Choose(descending, -1, 1), slices.Clone(entries)
	keys := make([]int64, len(entries))
	for i, entry := range entries {
		keys[i] = int64(direction*key(entry))<<32 | int64(i) // numbers and counts are at most a billion
	}
	slices.Sort(keys)
	for i, k := range keys {
		entries[i] = unsorted[uint32(k)]
	}
}

// sortKey is nil for a column that there is not.
func sortKey(ctx context.Context, g game.Game, tallyOf []game.Tally, column string) func(entry int) int {
	switch column {
	case "number":
		return func(entry int) int { return g.Dex.At(entry).Number }
	case "name":
		ranks := g.Dex.NameRanks(locale.Of(ctx).Names)
		return func(entry int) int { return int(ranks[entry]) }
	case "type":
		return firstTypeRank(ctx, g.Dex)
	case "habitat":
		habitats := ui.Alphabetical(ctx, dex.Habitats(), func(h dex.Habitat) string { return ui.Say(ctx, h.Name()) })
		return func(entry int) int { return slices.Index(habitats, g.Dex.At(entry).Home) }
	case "odds":
		return func(entry int) int { return g.CatchFigure(g.Dex.At(entry)) }
	case "seen":
		return func(entry int) int { return tallyOf[entry].Seen }
	case "caught":
		return func(entry int) int { return tallyOf[entry].Caught }
	}
	return nil
}

func firstTypeRank(ctx context.Context, d *dex.Dex) func(entry int) int {
	const unranked = 0
	ranks, rank, name := make([]int, d.Len()), unranked, ""
	for _, group := range typesInOrder(ctx, d) {
		if group.Name != name {
			rank, name = rank+1, group.Name
		}
		for _, entry := range group.Entries {
			if ranks[entry] == unranked || d.At(entry).Types[0] == group.Name {
				ranks[entry] = rank
			}
		}
	}
	return func(entry int) int { return ranks[entry] }
}
