package farm

import (
	"cmp"
	"context"
	"io"
	"strconv"

	"github.com/a-h/templ"

	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/views/ui"
)

// cellButtons is the map's 256 buttons, of which Tab reaches one. It is written
// by hand because escaping them took most of a farm move's time, and nothing in
// them comes from a player: only numbers and words of the rule tables.
func cellButtons(f farm.Farm, selected *farm.Cell) templ.Component {
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error {
		html := make([]byte, 0, 128*farm.MapSize)
		for y, row := range layOut(f) {
			html = html[:0]
			for x, content := range row {
				cell := farm.Cell{X: x, Y: y}
				html = content.appendButton(html, cell, focusOf(cell, selected))
			}
			if _, err := w.Write(html); err != nil {
				return err
			}
		}
		return nil
	})
}

// cellContent is what stands on a cell. Its zero value is ground.
type cellContent struct {
	property, sign string
	worker         *farm.Worker
}

func layOut(f farm.Farm) *[farm.MapSize][farm.MapSize]cellContent {
	var rows [farm.MapSize][farm.MapSize]cellContent
	for _, property := range f.Properties {
		rules := property.Kind.Rules()
		for y := range rules.Size {
			for x := range rules.Size {
				rows[property.At.Y+y][property.At.X+x].property = rules.Name
			}
		}
		rows[property.At.Y][property.At.X].sign = rules.Sign
		for i, w := range property.Workers {
			rows[w.At.Y][w.At.X].worker = &property.Workers[i]
		}
	}
	return &rows
}

func focusOf(cell farm.Cell, selected *farm.Cell) string {
	switch {
	case selected == nil && cell == farm.Cell{}:
		return `id="map-stop"`
	case selected != nil && cell == *selected:
		return `id="map-stop" aria-current="true"`
	}
	return `tabindex="-1"`
}

func (c cellContent) appendButton(html []byte, cell farm.Cell, focus string) []byte {
	x, y := strconv.Itoa(cell.X), strconv.Itoa(cell.Y)
	html = appendAll(html, `<button name="cell" `, focus, ` value="`, x, ",", y, `" aria-label="`, x, ", ", y, ": ", cmp.Or(c.property, "ground"))
	if c.worker != nil {
		rules, working := c.worker.Kind.Rules(), c.worker.Working()
		html = appendAll(html, ", ", rules.Name, ui.Choose(working, "", " resting"),
			`" data-sign="`, rules.Sign, `" data-figure="`, string(rules.Kind), ui.Choose(working, "", "-rest"))
	} else if c.sign != "" {
		html = appendAll(html, `" data-sign="`, c.sign, `" data-figure="`)
	}
	return append(html, `"></button>`...)
}

func appendAll(text []byte, parts ...string) []byte {
	for _, part := range parts {
		text = append(text, part...)
	}
	return text
}
