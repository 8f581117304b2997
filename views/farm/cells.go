package farm

import (
	"strings"

	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/internal/forms"
	"github.com/tallgrass/tallgrass/views/ui"
)

// grid holds a piece of HTML for each cell, by row.
type grid [farm.MapSize][farm.MapSize]string

// buttonStarts is each cell's button, up to the middle of its label.
var buttonStarts = func() (starts grid) {
	for y := range starts {
		for x := range starts[y] {
			cell := farm.Cell{X: x, Y: y}
			starts[y][x] = `<button name="cell" value="` + forms.CellValue(cell) + `" aria-label="` + cell.String() + ": "
		}
	}
	return starts
}()

// cellButtons is the HTML of the map's 256 buttons, of which Tab reaches one. It is
// written by hand because escaping them took most of a farm page's time, and nothing
// in them comes from a player: only numbers and words of the rule tables.
func cellButtons(properties []farm.Property, selected *farm.Cell) string {
	contents := cellContents(properties)
	tabStop, stopAttributes := farm.Cell{}, `" id="map-stop"></button>`
	if selected != nil {
		tabStop, stopAttributes = *selected, `" id="map-stop" aria-current="true"></button>`
	}
	var html strings.Builder
	html.Grow(24 << 10)
	for y := range contents {
		for x, content := range &contents[y] {
			html.WriteString(buttonStarts[y][x])
			html.WriteString(ui.Choose(content == "", "ground", content))
			html.WriteString(ui.Choose(tabStop == farm.Cell{X: x, Y: y}, stopAttributes, `" tabindex="-1"></button>`))
		}
	}
	return html.String()
}

// cellContents is the rest of each label, with the attributes that draw a sign and a figure. Ground has none.
func cellContents(properties []farm.Property) (contents grid) {
	for _, property := range properties {
		kind, corner := property.Kind.Rules(), property.At
		for i := range kind.Size * kind.Size {
			contents[corner.Y+i/kind.Size][corner.X+i%kind.Size] = kind.Name
		}
		contents[corner.Y][corner.X] += `" data-sign="` + kind.Sign + `" data-figure="`
		for _, w := range property.Workers {
			worker, resting := w.Kind.Rules(), !w.Working()
			contents[w.At.Y][w.At.X] += ", " + worker.Name + ui.Choose(resting, " resting", "") +
				`" data-sign="` + worker.Sign + `" data-figure="` + string(w.Kind) + ui.Choose(resting, "-rest", "")
		}
	}
	return contents
}
