// Package dexes is the pages for a player's own Pokédexes.
package dexes

import (
	"context"
	"net/url"
	"slices"
	"strconv"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/internal/forms"
	"github.com/tallgrass/tallgrass/internal/locale"
	"github.com/tallgrass/tallgrass/views/ui"
)

const entriesPerPage = 60

// EntryPath is an entry's form under its Pokédex's path. One past the last is a new entry.
func EntryPath(dexPath string, d *dex.Dex, entry int) string {
	if !d.Has(entry) {
		return dexPath + "/entries"
	}
	return dexPath + "/entries/" + strconv.Itoa(entry+1)
}

// ListPath is the page of the list that has an entry.
func ListPath(dexPath string, entry int) string {
	if entry < entriesPerPage {
		return dexPath
	}
	return dexPath + "?page=" + strconv.Itoa(entry/entriesPerPage+1)
}

// Search is which entries a Pokédex's page lists.
type Search struct {
	Text      string
	NoPicture bool
	Page      int
}

// SearchOf reads a page's address.
func SearchOf(query url.Values) Search {
	page, _ := strconv.Atoi(query.Get("page")) // anything else is the first page
	return Search{Text: query.Get("q"), NoPicture: query.Get("show") == "no-picture", Page: page}
}

func (p Preview) listed(ctx context.Context) ([]int, ui.Paging) {
	found := p.Dex.Search(p.Search.Text, locale.Of(ctx).Names)
	if p.Search.NoPicture {
		found = slices.DeleteFunc(found, func(entry int) bool { return p.Dex.At(entry).Picture != "" })
	}
	paging := ui.Paginate(len(found), entriesPerPage, p.Search.Page)
	return found[paging.From:paging.To], paging
}

func (p Preview) pageLink(page int) string {
	return p.Path + "?" + forms.Values(forms.Filled([]forms.Field{
		{Name: "q", Value: p.Search.Text},
		{Name: "show", Value: ui.Choose(p.Search.NoPicture, "no-picture", "")},
		{Name: "page", Value: strconv.Itoa(page)},
	})...).Encode() + "#list"
}

func (p Preview) withoutPicture() (labels []string) {
	for _, s := range p.Dex.All() {
		if s.Picture == "" {
			labels = append(labels, s.Label())
		}
	}
	return labels
}
