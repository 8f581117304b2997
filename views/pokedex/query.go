package pokedex

import (
	"net/url"
	"strconv"
	"strings"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/internal/forms"
	"github.com/tallgrass/tallgrass/views/ui"
)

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
