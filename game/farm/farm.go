// Package farm is the map, its properties and workers, and the end of a day.
// A Farm is a value: every change returns a new one, or a refusal.Error.
package farm

import (
	"slices"

	"github.com/tallgrass/tallgrass/game/refusal"
)

// Farm is the money and everything on the map.
type Farm struct {
	Money      Money      `json:"money"`
	Properties []Property `json:"properties,omitempty"`
}

// New returns an empty map and the starting money.
func New() Farm { return Farm{Money: StartingMoney} }

// PropertyAt returns the property that covers a cell.
func (f Farm) PropertyAt(cell Cell) (Property, bool) {
	if index := f.indexAt(cell); index >= 0 {
		return f.Properties[index], true
	}
	return Property{}, false
}

// Count is how many properties of a kind the farm has.
func (f Farm) Count(kind PropertyKind) int {
	count := 0
	for _, p := range f.Properties {
		if p.Kind == kind {
			count++
		}
	}
	return count
}

// HelpedBy returns the property where a helper works.
func (f Farm) HelpedBy(id int) (Property, bool) {
	for _, p := range f.Properties {
		if p.Helper != nil && p.Helper.ID == id {
			return p, true
		}
	}
	return Property{}, false
}

// FreeSite returns the first cell in reading order where the kind fits.
func (f Farm) FreeSite(kind PropertyKind) (Cell, bool) {
	size := kind.rules().Size
	for cell := range Cells() {
		if site := (square{cell, size}); site.onMap() && f.indexOverlapping(site) < 0 {
			return cell, true
		}
	}
	return Cell{}, false
}

func (f Farm) indexAt(cell Cell) int {
	if !cell.OnMap() {
		return -1
	}
	return f.indexOverlapping(square{cell, 1})
}

func (f Farm) indexOverlapping(area square) int {
	for i := range f.Properties {
		if f.Properties[i].footprint().overlaps(area) {
			return i
		}
	}
	return -1
}

// change replaces the property that covers a cell, and pays the price that edit names.
func (f Farm) change(cell Cell, edit func(*Property) (Money, error)) (Farm, error) {
	index, err := f.find(cell)
	if err != nil {
		return f, err
	}
	edited := f.Properties[index]
	price, err := edit(&edited)
	if err != nil {
		return f, err
	}
	if err := f.CanPay(price); err != nil {
		return f, err
	}
	f.Money -= price
	f.Properties = slices.Clone(f.Properties)
	f.Properties[index] = edited
	return f, nil
}

func (f Farm) find(cell Cell) (int, error) {
	if !cell.OnMap() {
		return 0, offMap(cell)
	}
	index := f.indexAt(cell)
	if index < 0 {
		return 0, refusal.Newf(refusal.NotNow, "There is no property at %s.", cell)
	}
	return index, nil
}

func offMap(cell Cell) error {
	return refusal.Newf(refusal.BadInput, "The cell %s is off the map: x and y run from 0 to %d.", cell, MapSize-1)
}
