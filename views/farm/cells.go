package farm

import (
	"cmp"
	"context"
	"io"
	"strconv"

	"github.com/a-h/templ"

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

// cellButtons is the map's 256 buttons, of which Tab reaches one. It is written
// by hand because escaping them took most of a farm page's time, and nothing in
// them comes from a player: only numbers and words of the rule tables.
func cellButtons(f farm.Farm, selected *farm.Cell) templ.ComponentFunc {
	return func(_ context.Context, w io.Writer) error {
		tabStop, stopAttributes := farm.Cell{}, `" id="map-stop"></button>`
		if selected != nil {
			tabStop, stopAttributes = *selected, `" id="map-stop" aria-current="true"></button>`
		}
		html := templ.GetBuffer()
		defer templ.ReleaseBuffer(html)
		for y, row := range cellContents(f) {
			for x, content := range &row {
				html.WriteString(buttonStarts[y][x])
				html.WriteString(cmp.Or(content, "ground"))
				html.WriteString(ui.Choose(tabStop == farm.Cell{X: x, Y: y}, stopAttributes, `" tabindex="-1"></button>`))
			}
		}
		_, err := html.WriteTo(w)
		return err
	}
}

// cellContents is the rest of each label, with the attributes that draw a sign and a figure. Ground has none.
func cellContents(f farm.Farm) (contents grid) {
	for _, property := range f.Properties {
		kind, corner, number := property.Kind.Rules(), property.At, strconv.Itoa(f.Number(property))
		for i := range kind.Size * kind.Size {
			contents[corner.Y+i/kind.Size][corner.X+i%kind.Size] = kind.Name
		}
		contents[corner.Y][corner.X] += " " + number + `" data-sign="` + kind.Sign + number + `" data-figure="`
		for _, w := range property.Workers {
			contents[w.At.Y][w.At.X] = ui.Choose(w.Working(), workingCells, restingCells)[w.Kind]
		}
	}
	return contents
}

var workingCells, restingCells = workerCells("", ""), workerCells(" resting", "-rest")

func workerCells(label, figure string) map[farm.WorkerKind]string {
	cells := map[farm.WorkerKind]string{}
	for _, w := range farm.WorkerKinds() {
		cells[w.Kind] = w.WorksOn.Rules().Name + ", " + w.Name + label + `" data-sign="` + w.Sign + `" data-figure="` + string(w.Kind) + figure
	}
	return cells
}
