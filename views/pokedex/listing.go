package pokedex

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/internal/forms"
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

// Query is the Pokédex page's search, filters, order and view: all that its URL holds.
type Query struct {
	Search     string
	Type       string
	Habitat    dex.Habitat
	Show       string // missing, seen, caught, or "" for all
	Sort       string // "" for the Pokédex's own order, or a column's key
	Descending bool
	Gallery    bool
	Page       int
}

// ParseQuery reads a URL's query. What it does not know, it leaves at the default.
func ParseQuery(values url.Values) Query {
	page, _ := strconv.Atoi(values.Get("page"))
	return Query{
		Search:     values.Get("q"),
		Type:       values.Get("type"),
		Habitat:    dex.Habitat(values.Get("habitat")),
		Show:       values.Get("show"),
		Sort:       values.Get("sort"),
		Descending: values.Get("order") == "desc",
		Gallery:    values.Get("view") == "gallery",
		Page:       page,
	}
}

func (q Query) link(path string) string {
	fields := append(q.layoutFields(),
		forms.Field{Name: "q", Value: q.Search},
		forms.Field{Name: "type", Value: q.Type},
		forms.Field{Name: "habitat", Value: string(q.Habitat)},
		forms.Field{Name: "show", Value: q.Show},
		forms.Field{Name: "page", Value: ui.Choose(q.Page > 1, strconv.Itoa(q.Page), "")},
	)
	return strings.TrimSuffix(path+"?"+forms.Values(forms.Filled(fields)...).Encode(), "?")
}

func (q Query) layoutFields() []forms.Field {
	return forms.Filled([]forms.Field{
		{Name: "sort", Value: q.Sort},
		{Name: "order", Value: ui.Choose(q.Descending, "desc", "")},
		{Name: "view", Value: ui.Choose(q.Gallery, "gallery", "")},
	})
}

// PageLink gives the addresses of the other pages of the same query.
func (q Query) PageLink(path string) func(int) string {
	return func(page int) string {
		q.Page = page
		return q.link(path)
	}
}

func (q Query) sortedBy(key string) Query {
	q.Sort, q.Descending, q.Page = key, q.Sort == key && !q.Descending, 1
	return q
}

func (q Query) asGallery(gallery bool) Query {
	q.Gallery = gallery
	return q
}

func (q Query) matches(species dex.Species, tally game.Tally, caught bool) bool {
	switch {
	case q.Type != "" && !slices.ContainsFunc(species.Types, func(name string) bool { return strings.EqualFold(name, q.Type) }),
		q.Habitat != dex.Anywhere && species.Habitat() != q.Habitat,
		q.Show == "missing" && caught,
		q.Show == "seen" && tally.Seen == 0 && !caught,
		q.Show == "caught" && !caught:
		return false
	}
	return true
}

// NewListing searches, filters, sorts and pages a game's Pokédex.
func NewListing(g game.Game, tallyOf []game.Tally, query Query) Listing {
	entries := slices.DeleteFunc(g.Dex.Search(query.Search), func(entry int) bool {
		return !query.matches(g.Dex.At(entry), tallyOf[entry], g.Caught.Has(entry))
	})
	if compare := ordering(g, tallyOf, query.Sort); compare != nil {
		direction := ui.Choose(query.Descending, -1, 1)
		slices.SortFunc(entries, func(a, b int) int { return cmp.Or(direction*compare(a, b), a-b) })
	}
	pageSize := ui.Choose(len(entries) <= onePageEntries, onePageEntries, entriesPerPage)
	listing := Listing{Paging: ui.Paginate(len(entries), pageSize, query.Page), Query: query}
	for _, entry := range entries[listing.From:listing.To] {
		listing.Rows = append(listing.Rows, Row{Tally: tallyOf[entry], Species: g.Dex.At(entry)})
	}
	return listing
}

func ordering(g game.Game, tallyOf []game.Tally, key string) func(a, b int) int {
	switch key {
	case "number":
		return by(func(entry int) int { return g.Dex.At(entry).Number })
	case "name":
		return g.Dex.CompareNames
	case "type":
		return by(func(entry int) string { return g.Dex.At(entry).Types[0] })
	case "habitat":
		return by(func(entry int) dex.Habitat { return g.Dex.At(entry).Habitat() })
	case "odds":
		return by(func(entry int) int { return g.CatchFigure(g.Dex.At(entry)) })
	case "seen":
		return by(func(entry int) int { return tallyOf[entry].Seen })
	case "caught":
		return by(func(entry int) int { return tallyOf[entry].Caught })
	}
	return nil
}

func by[K cmp.Ordered](key func(entry int) K) func(a, b int) int {
	return func(a, b int) int { return cmp.Compare(key(a), key(b)) }
}

// mainTypes are the types worth a filter and a progress bar: all of them, unless
// the Pokédex has a great many.
func mainTypes(d *dex.Dex) []dex.TypeGroup {
	if len(d.Types()) <= maxTypesShown {
		return d.Types()
	}
	largestFirst := func(a, b dex.TypeGroup) int { return len(b.Entries) - len(a.Entries) }
	return slices.SortedStableFunc(slices.Values(d.Types()), largestFirst)[:maxTypesShown]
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
