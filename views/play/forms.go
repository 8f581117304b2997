package play

import (
	"bytes"
	"context"
	"io"
	"strconv"

	"github.com/a-h/templ"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/internal/forms"
)

// ActionForm posts an action with the game's turn, and asks before a large
// purchase. Its children give the move's fields.
func ActionForm(p *View, action game.Action) templ.Component {
	return &form{view: p, action: action, careful: p.Offers(game.Buy)}
}

// MoveForm is an ActionForm that holds the move's fields already.
func MoveForm(p *View, move game.Move) templ.Component {
	return &form{view: p, action: move.Action, careful: p.Offers(game.Buy), fields: forms.EncodeMove(move)}
}

// MoveFormPart is a MoveForm that is a Part of its own.
func MoveFormPart(p *View, id string, unchanged bool, move game.Move) templ.Component {
	if unchanged {
		return kept(id)
	}
	return &form{view: p, id: id, action: move.Action, careful: p.Offers(game.Buy), fields: forms.EncodeMove(move)}
}

// weighedForm is a MoveForm for a move whose price the coach or the player has weighed already.
func weighedForm(p *View, move game.Move) templ.Component {
	return &form{view: p, action: move.Action, fields: forms.EncodeMove(move)}
}

// form is written by hand: a page has a dozen, and as nested templates they took a fifth of its time.
type form struct {
	view    *View
	id      string
	action  game.Action
	careful bool
	fields  []forms.Field
}

func (f *form) Render(ctx context.Context, w io.Writer) error {
	html := templ.GetBuffer()
	defer templ.ReleaseBuffer(html)
	address := templ.EscapeString(f.view.Path("moves/" + string(f.action)))
	html.WriteString(`<form`)
	if f.id != "" {
		writeAll(html, ` id="`, templ.EscapeString(f.id), `"`)
	}
	writeAll(html, ` method="post" action="`, address, `" hx-post="`, address, `">`)
	writeAll(html, `<input type="hidden" name="turn" value="`, strconv.Itoa(f.view.Turn), `">`)
	writeHidden(html, f.view.Fields(f.action))
	if f.careful {
		html.WriteString(`<input type="hidden" name="careful" value="yes">`)
	}
	writeHidden(html, f.fields)
	end := `</form>`
	if f.view.Over {
		html.WriteString(`<fieldset class="over" disabled>`)
		end = `</fieldset></form>`
	}
	if _, err := html.WriteTo(w); err != nil {
		return err
	}
	if err := templ.GetChildren(ctx).Render(templ.ClearChildren(ctx), w); err != nil {
		return err
	}
	_, err := io.WriteString(w, end)
	return err
}

func writeHidden(html *bytes.Buffer, fields []forms.Field) {
	for _, field := range fields {
		writeAll(html, `<input type="hidden" name="`, templ.EscapeString(field.Name), `" value="`, templ.EscapeString(field.Value), `">`)
	}
}

func writeAll(html *bytes.Buffer, parts ...string) {
	for _, part := range parts {
		html.WriteString(part)
	}
}
