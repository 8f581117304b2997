package farm

import (
	"cmp"
	"context"
	"html"
	"io"
	"strconv"
	"strings"
	"sync"

	"github.com/a-h/templ"

	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/internal/forms"
	"github.com/tallgrass/tallgrass/internal/locale"
	"github.com/tallgrass/tallgrass/views/ui"
)

// grid holds a piece of HTML for each cell, by row.
type grid [farm.MapSize][farm.MapSize]string

// cellPieces is the HTML of the cells that is the same on every farm, in one language.
type cellPieces struct {
	starts           grid // each cell's button, up to the middle of its label
	ground           string
	inside, corner   map[farm.PropertyKind]string
	working, resting map[farm.WorkerKind]string
}

// numberGap stands for a property's number in the piece for its corner.
const numberGap = "\x00"

var piecesByLanguage sync.Map

// piecesFor words and escapes the pieces once for each language: doing so for each cell took most of a farm page's time.
func piecesFor(ctx context.Context) *cellPieces {
	if known, found := piecesByLanguage.Load(locale.Of(ctx)); found {
		return known.(*cellPieces)
	}
	pieces := &cellPieces{ground: escaped(ctx, message.New("farm-map.ground"))}
	pieces.inside, pieces.corner = map[farm.PropertyKind]string{}, map[farm.PropertyKind]string{}
	pieces.working, pieces.resting = map[farm.WorkerKind]string{}, map[farm.WorkerKind]string{}
	for i := range farm.MapSize * farm.MapSize {
		cell := farm.Cell{X: i % farm.MapSize, Y: i / farm.MapSize}
		pieces.starts[cell.Y][cell.X] = `<button name="cell" value="` + forms.CellValue(cell) + `" aria-label="` + escaped(ctx, message.New("farm-map.cell", cellValue(cell))) + " "
	}
	for _, p := range farm.PropertyKinds() {
		numbered := message.New("farm.property", message.Nested("Kind", p.Kind.Name()), message.Text("Number", numberGap))
		pieces.inside[p.Kind], pieces.corner[p.Kind] = escaped(ctx, p.Kind.Name()), escaped(ctx, numbered)+drawing(p.Sign+numberGap, "")
	}
	for _, w := range farm.WorkerKinds() {
		property, worker := message.Nested("Property", w.WorksOn.Name()), message.Nested("Worker", w.Kind.Name())
		pieces.working[w.Kind] = escaped(ctx, message.New("farm-map.working", property, worker)) + drawing(w.Sign, string(w.Kind))
		pieces.resting[w.Kind] = escaped(ctx, message.New("farm-map.resting", property, worker)) + drawing(w.Sign, string(w.Kind)+"-rest")
	}
	piecesByLanguage.Store(locale.Of(ctx), pieces)
	return pieces
}

func escaped(ctx context.Context, m message.Message) string { return html.EscapeString(ui.Say(ctx, m)) }

// drawing follows a label with the attributes that draw a sign and a figure.
func drawing(sign, figure string) string { return `" data-sign="` + sign + `" data-figure="` + figure }

// cellButtons is the map's 256 buttons, of which Tab reaches one. It is written by hand for speed, and nothing in it comes from a player.
func cellButtons(f farm.Farm, selected *farm.Cell) templ.ComponentFunc {
	return func(ctx context.Context, w io.Writer) error {
		tabStop, stopAttributes := farm.Cell{}, `" id="map-stop"></button>`
		if selected != nil {
			tabStop, stopAttributes = *selected, `" id="map-stop" aria-current="true"></button>`
		}
		pieces, buttons := piecesFor(ctx), templ.GetBuffer()
		defer templ.ReleaseBuffer(buttons)
		for y, row := range pieces.contents(f) {
			for x, content := range &row {
				buttons.WriteString(pieces.starts[y][x])
				buttons.WriteString(cmp.Or(content, pieces.ground))
				buttons.WriteString(ui.Choose(tabStop == farm.Cell{X: x, Y: y}, stopAttributes, `" tabindex="-1"></button>`))
			}
		}
		_, err := buttons.WriteTo(w)
		return err
	}
}

// contents is the rest of each label, with its drawing. Ground has none.
func (pieces *cellPieces) contents(f farm.Farm) (contents grid) {
	for _, property := range f.Properties {
		size, name, corner := property.Kind.Rules().Size, pieces.inside[property.Kind], property.At
		for i := range size * size {
			contents[corner.Y+i/size][corner.X+i%size] = name
		}
		contents[corner.Y][corner.X] = strings.ReplaceAll(pieces.corner[property.Kind], numberGap, strconv.Itoa(f.Number(property)))
		for _, w := range property.Workers {
			contents[w.At.Y][w.At.X] = ui.Choose(w.Working(), pieces.working, pieces.resting)[w.Kind]
		}
	}
	return contents
}
