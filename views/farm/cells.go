package farm

import (
	"context"
	"io"
	"slices"
	"strconv"

	"github.com/a-h/templ"

	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/views/play"
	"github.com/tallgrass/tallgrass/views/ui"
)

// cellButtons is the map's 256 buttons, or those that differ from before. It is
// written by hand because escaping them took most of a farm move's time, and
// nothing in them comes from a player: only numbers and words of the rule tables.
func cellButtons(p, before *play.View) templ.Component {
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error {
		var is, was layout
		if is.fill(p); before != nil {
			was.fill(before)
		}
		html := templ.GetBuffer()
		defer templ.ReleaseBuffer(html)
		for cell := range farm.Cells() {
			if content := is[cell.Y][cell.X]; before == nil || content != was[cell.Y][cell.X] {
				html.Write(content.appendButton(html.AvailableBuffer(), cell))
			}
		}
		_, err := html.WriteTo(w)
		return err
	})
}

var propertyKinds, workerKinds = farm.PropertyKinds(), farm.WorkerKinds()

// cellContent is all that a cell's button is drawn from. Its zero value is ground.
type cellContent struct {
	property, worker  uint8 // rows of propertyKinds and workerKinds, counted from 1
	corner, resting   bool
	tabStop, selected bool
}

type layout [farm.MapSize][farm.MapSize]cellContent

func (rows *layout) fill(p *play.View) {
	for _, property := range p.Adventure.Farm.Properties {
		row := slices.IndexFunc(propertyKinds, func(rules farm.PropertyRules) bool { return rules.Kind == property.Kind })
		for y := range propertyKinds[row].Size {
			for x := range propertyKinds[row].Size {
				rows[property.At.Y+y][property.At.X+x].property = uint8(row + 1)
			}
		}
		rows[property.At.Y][property.At.X].corner = true
		for _, w := range property.Workers {
			row := slices.IndexFunc(workerKinds, func(rules farm.WorkerRules) bool { return rules.Kind == w.Kind })
			content := &rows[w.At.Y][w.At.X]
			content.worker, content.resting = uint8(row+1), !w.Working()
		}
	}
	stop := &rows[0][0]
	if p.Selected != nil {
		stop = &rows[p.Selected.Y][p.Selected.X]
	}
	stop.tabStop, stop.selected = true, p.Selected != nil
}

func (c cellContent) appendButton(html []byte, cell farm.Cell) []byte {
	x, y := strconv.Itoa(cell.X), strconv.Itoa(cell.Y)
	html = appendAll(html, `<button name="cell" `, ui.Choose(c.tabStop, `id="map-stop"`, `tabindex="-1"`), ui.Choose(c.selected, ` aria-current="true"`, ""),
		` value="`, x, ",", y, `" aria-label="`, x, ", ", y, ": ")
	if c.property == 0 {
		return append(html, `ground"></button>`...)
	}
	property := &propertyKinds[c.property-1]
	html = append(html, property.Name...)
	if c.worker != 0 {
		worker := &workerKinds[c.worker-1]
		html = appendAll(html, ", ", worker.Name, ui.Choose(c.resting, " resting", ""),
			`" data-sign="`, worker.Sign, `" data-figure="`, string(worker.Kind), ui.Choose(c.resting, "-rest", ""))
	} else if c.corner {
		html = appendAll(html, `" data-sign="`, property.Sign, `" data-figure="`)
	}
	return append(html, `"></button>`...)
}

func appendAll(text []byte, parts ...string) []byte {
	for _, part := range parts {
		text = append(text, part...)
	}
	return text
}
