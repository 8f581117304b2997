package xlsx

import (
	"encoding/xml"
	"path"
	"strings"

	"github.com/xuri/excelize/v2"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
)

// outline knows each sheet's merged cells. excelize could list them, but only by
// holding the whole sheet in memory.
type outline struct {
	idBySheet, partByID map[string]string
	mergesByPart        map[string][]string // such as "A2:A3"
}

func newOutline() *outline {
	return &outline{idBySheet: map[string]string{}, partByID: map[string]string{}, mergesByPart: map[string][]string{}}
}

func (o *outline) note(part string, element xml.StartElement) {
	attribute := func(name string) string {
		for _, a := range element.Attr {
			if a.Name.Local == name {
				return a.Value
			}
		}
		return ""
	}
	switch part, name := path.Base(part), element.Name.Local; {
	case name == "sheet" && part == "workbook.xml":
		o.idBySheet[attribute("name")] = attribute("id")
	case name == "Relationship" && part == "workbook.xml.rels":
		o.partByID[attribute("Id")] = path.Base(attribute("Target"))
	case name == "mergeCell":
		o.mergesByPart[part] = append(o.mergesByPart[part], attribute("ref"))
	}
}

// fillMerges gives each row the value of a cell that is merged down into it.
func (o *outline) fillMerges(t *table.Table) error {
	for _, merge := range o.mergesByPart[o.partByID[o.idBySheet[t.Sheet]]] {
		start, end, _ := strings.Cut(merge, ":")
		column, first, startErr := excelize.CellNameToCoordinates(start)
		_, last, endErr := excelize.CellNameToCoordinates(end)
		if startErr != nil || endErr != nil {
			continue // a lone cell
		}
		if err := t.FillDown(column-1, first, last); err != nil {
			return err
		}
	}
	return nil
}
