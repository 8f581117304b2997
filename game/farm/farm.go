// Package farm is the map, its properties and workers, and the end of a day.
// A Farm is a value: every change returns a new one, or a refusal.Error.
package farm

import (
	"cmp"
	"image"
	"slices"

	"github.com/dustin/go-humanize"

	"github.com/tallgrass/tallgrass/game/message"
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
	return first(f.Properties, func(p Property) bool { return p.Covers(cell) })
}

// Count is how many properties of a kind the farm has.
func (f Farm) Count(kind PropertyKind) int {
	return count(f.Properties, func(p Property) bool { return p.Kind == kind })
}

// HelpedBy returns the property where a helper works.
func (f Farm) HelpedBy(id int) (Property, bool) {
	return first(f.Properties, func(p Property) bool { return p.Helper != nil && p.Helper.ID == id })
}

// FreeSite returns the first cell in reading order where the kind fits.
func (f Farm) FreeSite(kind PropertyKind) (Cell, bool) {
	return firstCell(wholeMap, func(cell Cell) bool {
		site := square(cell, kind.rules().Size)
		return site.In(wholeMap) && f.indexOverlapping(site) < 0
	})
}

func (f Farm) indexOverlapping(area image.Rectangle) int {
	return slices.IndexFunc(f.Properties, func(p Property) bool { return p.footprint().Overlaps(area) })
}

// change replaces the property that covers a cell, and pays the price that edit names.
func (f Farm) change(cell Cell, edit func(*Property) (Money, error)) (Farm, error) {
	index, err := f.find(cell)
	if err != nil {
		return f, err
	}
	edited := f.Properties[index]
	price, err := edit(&edited)
	if err := cmp.Or(err, f.CanPay(price)); err != nil {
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
	index := f.indexOverlapping(square(cell, 1))
	if index < 0 {
		return 0, refusal.New(refusal.NotNow, "farm.no-property", message.Text("Cell", cell.String()))
	}
	return index, nil
}

func offMap(cell Cell) error {
	return refusal.New(refusal.BadInput, "farm.off-map", message.Text("Cell", cell.String()), message.Number("Last", MapSize-1))
}

// Money is an amount in dollars.
type Money int64

// What a farm starts with, and where its money stops.
const (
	StartingMoney Money = 200
	MaxMoney      Money = 999_999_999
)

// String writes the amount as in "$1,250" or "−$5".
func (m Money) String() string {
	if m < 0 {
		return "−$" + humanize.Comma(int64(-m))
	}
	return "$" + humanize.Comma(int64(m))
}

// CanPay refuses a price that is more than the farm has.
func (f Farm) CanPay(price Money) error {
	if price > f.Money {
		return refusal.New(refusal.NoMoney, "farm.no-money", message.Money("Short", price-f.Money))
	}
	return nil
}

// Earn returns the farm with the amount added, up to MaxMoney.
func (f Farm) Earn(amount Money) Farm {
	f.Money = min(f.Money+amount, MaxMoney)
	return f
}

func count[T any](items []T, wanted func(T) bool) (n int) {
	for _, item := range items {
		if wanted(item) {
			n++
		}
	}
	return n
}

func first[T any](items []T, wanted func(T) bool) (item T, found bool) {
	if i := slices.IndexFunc(items, wanted); i >= 0 {
		return items[i], true
	}
	return item, false
}
