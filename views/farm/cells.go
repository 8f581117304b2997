package farm

import (
	"bytes"
	"context"
	"io"
	"slices"

	"github.com/a-h/templ"

	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/internal/forms"
	"github.com/tallgrass/tallgrass/views/play"
	"github.com/tallgrass/tallgrass/views/ui"
)

// cellButtons is the map's 256 buttons, of which Tab reaches one. It is written
// by hand because escaping them took most of a farm page's time, and nothing in
// them comes from a player: only numbers and words of the rule tables.
func cellButtons(p *play.View) templ.Component {
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error {
		var rows layout
		rows.fill(p)
		html := make([]byte, 0, 128*farm.MapSize)
		for y, row := range rows {
			html = html[:0]
			for x, content := range row {
				cell := farm.Cell{X: x, Y: y}
				html = content.appendButton(html, forms.CellValue(cell), cell.String()+": ")
			}
			if _, err := w.Write(html); err != nil {
				return err
			}
		}
		return nil
	})
}

// changedCells has one button for all the cells that have become alike, such as every
// Farmer who now rests. Its value lists them, and patches.js makes a copy for each.
func changedCells(p *play.View) templ.Component {
	return templ.ComponentFunc(func(_ context.Context, w io.Writer) error {
		var was, is layout
		was.fill(p.Before)
		is.fill(p)
		var contents []cellContent
		var cells [][]byte
		for y := range is {
			for x, content := range &is[y] {
				if content == was[y][x] {
					continue
				}
				i := slices.Index(contents, content)
				if i < 0 {
					i, contents, cells = len(contents), append(contents, content), append(cells, make([]byte, 0, 128))
				}
				cells[i] = ui.AppendPoint(cells[i], x, y)
			}
		}
		html := make([]byte, 0, 256*len(contents))
		for i, content := range contents {
			html = content.appendButton(html, string(bytes.TrimSpace(cells[i])), "")
		}
		_, err := w.Write(html)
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
		kind := uint8(1)
		for propertyKinds[kind-1].Kind != property.Kind {
			kind++
		}
		size := propertyKinds[kind-1].Size
		for y := range size {
			for x := range size {
				rows[property.At.Y+y][property.At.X+x].property = kind
			}
		}
		rows[property.At.Y][property.At.X].corner = true
		for _, w := range property.Workers {
			content := &rows[w.At.Y][w.At.X]
			content.worker, content.resting = 1, !w.Working()
			for workerKinds[content.worker-1].Kind != w.Kind {
				content.worker++
			}
		}
	}
	stop := &rows[0][0]
	if p.Selected != nil {
		stop = &rows[p.Selected.Y][p.Selected.X]
	}
	stop.tabStop, stop.selected = true, p.Selected != nil
}

func (c cellContent) appendButton(html []byte, value, where string) []byte {
	html = appendAll(html, `<button name="cell" `, ui.Choose(c.tabStop, `id="map-stop"`, `tabindex="-1"`), ui.Choose(c.selected, ` aria-current="true"`, ""),
		` value="`, value, `" aria-label="`, where)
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
