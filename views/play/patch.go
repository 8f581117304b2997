package play

import (
	"context"
	"io"

	"github.com/a-h/templ"

	"github.com/tallgrass/tallgrass/game"
)

// ShownHeader is where patches.js sends a page's Shown back.
const ShownHeader = "Tallgrass-Shown"

// Shown says, as a query, which place a page shows and which run of the server drew it.
// With a move's turn, that is all there is to know about what the browser has.
func (p Place) Shown(run string) string {
	shown := "run=" + run
	for _, field := range p.Fields(game.EndDay) {
		shown += "&" + field.Name + "=" + field.Value
	}
	return shown
}

// StaysPut reports whether the browser has this same place, as it was before the move.
func (p *View) StaysPut() bool {
	if p.Before == nil || p.Before.Page != p.Page || p.Before.ListView != p.ListView {
		return false
	}
	was, is := p.Before.Selected, p.Selected
	return was == is || was != nil && is != nil && *was == *is
}

// Part draws an element that has the id. If the browser has it unchanged, but for
// its forms' turn, a stub tells htmx to keep that one.
func Part(id string, unchanged bool, element templ.Component) templ.Component {
	if unchanged {
		return kept(id)
	}
	return element
}

func kept(id string) templ.Component {
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error {
		_, err := io.WriteString(w, `<i id="`+templ.EscapeString(id)+`" hx-preserve></i>`)
		return err
	})
}
