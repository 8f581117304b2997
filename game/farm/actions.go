package farm

import (
	"cmp"
	"slices"

	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// Build puts a property on the map, with its top-left corner on the cell.
func (f Farm) Build(kind PropertyKind, corner Cell) (Farm, error) {
	price := kind.rules().Price
	if err := cmp.Or(f.checkSite(kind, corner), f.CanPay(price)); err != nil {
		return f, err
	}
	f.Money -= price
	f.Properties = append(slices.Clip(f.Properties), Property{Kind: kind, At: corner, Level: 1})
	return f, nil
}

func (f Farm) checkSite(kind PropertyKind, corner Cell) error {
	rules := kind.rules()
	site := square(corner, rules.Size)
	switch {
	case rules.Kind == "":
		return refusal.New(refusal.BadInput, "farm.unknown-property", message.Quoted("Kind", kind))
	case !corner.OnMap():
		return offMap(corner)
	case !site.In(wholeMap):
		return refusal.New(refusal.NoRoom, "farm.crosses-edge",
			message.Nested("Kind", rules.Kind.Name()), message.Number("Size", rules.Size), message.Text("Cell", corner.String()))
	}
	if index := f.indexOverlapping(site); index >= 0 {
		return refusal.New(refusal.NoRoom, "farm.overlaps", message.Nested("Place", f.Label(f.Properties[index])))
	}
	return nil
}

// Hire adds workers to the property that covers the cell: all of them or none.
func (f Farm) Hire(kind WorkerKind, cell Cell, quantity int) (Farm, error) {
	return f.change(cell, func(p *Property) (Money, error) {
		if err := p.checkHire(kind, quantity); err != nil {
			return 0, err
		}
		for range quantity {
			*p = p.withHired(kind, cell)
		}
		return kind.rules().Price * Money(quantity), nil
	})
}

// Staff hires workers of both kinds for the property that covers the cell, as Staffed chooses them.
func (f Farm) Staff(cell Cell, quantity int) (Farm, error) {
	return f.change(cell, func(p *Property) (price Money, err error) {
		if err = p.checkHire(p.Kind.Takes()[0].Kind, quantity); err == nil {
			*p, price = p.Staffed(quantity)
		}
		return price, err
	})
}

func (p Property) checkHire(kind WorkerKind, quantity int) error {
	rules := kind.rules()
	switch {
	case rules.Kind == "":
		return refusal.New(refusal.BadInput, "farm.unknown-worker", message.Quoted("Kind", kind))
	case quantity < 1:
		return refusal.New(refusal.BadInput, "move.quantity")
	case rules.WorksOn != p.Kind:
		return refusal.New(refusal.BadInput, "misplaced."+message.Key(kind), message.Nested("Kind", p.Kind.Name()))
	case p.FreePlaces() == 0:
		return refusal.New(refusal.NoRoom, "farm.full", message.Number("Places", p.Places()))
	case quantity > p.FreePlaces():
		return refusal.New(refusal.NoRoom, "farm.few-places", message.Number("Places", p.FreePlaces()))
	case p.DismissedToday:
		// Otherwise the best play would be to replace every Feeder on a rest day.
		return refusal.New(refusal.NotNow, "farm.dismissed-today")
	}
	return nil
}

// Upgrade raises the property that covers the cell by so many levels: all of them or none.
func (f Farm) Upgrade(cell Cell, levels int) (Farm, error) {
	return f.change(cell, func(p *Property) (Money, error) {
		switch {
		case levels < 1:
			return 0, refusal.New(refusal.BadInput, "farm.levels")
		case levels > MaxLevel-p.Level:
			return 0, refusal.New(refusal.NotNow, "farm.top-level", message.Number("Level", MaxLevel))
		}
		price := p.UpgradePrice(levels)
		p.Level += levels
		return price, nil
	})
}

// Dismiss removes the worker on the cell.
func (f Farm) Dismiss(cell Cell) (Farm, error) {
	return f.change(cell, func(p *Property) (Money, error) {
		if _, found := p.WorkerAt(cell); !found {
			return 0, refusal.New(refusal.NotNow, "farm.nobody", message.Text("Cell", cell.String()))
		}
		p.Workers = slices.DeleteFunc(slices.Clone(p.Workers), func(w Worker) bool { return w.At == cell })
		p.DismissedToday = true
		return 0, nil
	})
}

// Demolish removes the property that covers the cell, with all its workers.
func (f Farm) Demolish(cell Cell) (Farm, error) {
	index, err := f.find(cell)
	if err != nil {
		return f, err
	}
	left := slices.Concat(f.Properties[:index], f.Properties[index+1:])
	for i := index; i < len(left); i++ {
		left[i].KeptNumber = f.Number(left[i])
	}
	f.Properties = left
	return f, nil
}

// SetKeepStocked switches whether the property replaces its dead animals.
func (f Farm) SetKeepStocked(cell Cell, on bool) (Farm, error) {
	return f.change(cell, func(p *Property) (Money, error) {
		if !p.Kind.HasLivestock() {
			return 0, refusal.New(refusal.BadInput, "farm.no-animals", message.Nested("Kind", p.Kind.Name()))
		}
		p.KeepStocked = on
		return 0, nil
	})
}

// SetHelper gives the property a helper in place of the one it has; nil leaves it with none.
func (f Farm) SetHelper(cell Cell, helper *Helper) (Farm, error) {
	return f.change(cell, func(p *Property) (Money, error) {
		if helper == nil {
			if p.Helper == nil {
				return 0, refusal.New(refusal.NotNow, "farm.no-helper", message.Nested("Place", f.Label(*p)))
			}
		} else if other, busy := f.HelpedBy(helper.ID); busy {
			return 0, refusal.New(refusal.NotNow, "farm.helper-busy", message.Nested("Place", f.Label(other)))
		}
		p.Helper = helper
		return 0, nil
	})
}
