package farm

import (
	"slices"

	"github.com/tallgrass/tallgrass/game/internal/words"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// Build puts a property on the map, with its top-left corner on the cell.
func (f Farm) Build(kind PropertyKind, corner Cell) (Farm, error) {
	if err := f.checkSite(kind, corner); err != nil {
		return f, err
	}
	price := kind.rules().Price
	if err := f.CanPay(price); err != nil {
		return f, err
	}
	f.Money -= price
	f.Properties = append(slices.Clip(f.Properties), Property{Kind: kind, At: corner, Level: 1})
	return f, nil
}

func (f Farm) checkSite(kind PropertyKind, corner Cell) error {
	rules := kind.rules()
	site := square{corner, rules.Size}
	switch {
	case rules.Name == "":
		return refusal.Newf(refusal.BadInput, "There is no kind of property called %.40q.", kind)
	case !corner.OnMap():
		return offMap(corner)
	case !site.onMap():
		return refusal.Newf(refusal.NoRoom, "A %s is %d × %d, and at %s it would cross the edge of the map.",
			rules.Name, rules.Size, rules.Size, corner)
	}
	if index := f.indexOverlapping(site); index >= 0 {
		return refusal.Newf(refusal.NoRoom, "That overlaps the %s.", f.Properties[index])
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

func (p Property) checkHire(kind WorkerKind, quantity int) error {
	rules := kind.rules()
	switch {
	case rules.Name == "":
		return refusal.Newf(refusal.BadInput, "There is no kind of worker called %.40q.", kind)
	case quantity < 1:
		return refusal.Newf(refusal.BadInput, "The quantity must be a whole number, 1 or more.")
	case rules.WorksOn != p.Kind:
		return refusal.Newf(refusal.BadInput, "%s cannot work on %s.", words.Capital(words.A(rules.Name)), p.Kind.rules().Name)
	case p.FreePlaces() == 0:
		return refusal.Newf(refusal.NoRoom, "All %d places are taken.", p.Places())
	case quantity > p.FreePlaces():
		return refusal.Newf(refusal.NoRoom, "There is room for only %d more.", p.FreePlaces())
	case p.DismissedToday:
		// Otherwise the best play would be to replace every Feeder on his rest day.
		return refusal.Newf(refusal.NotNow, "You dismissed someone here today. You can hire again tomorrow.")
	}
	return nil
}

// Upgrade raises the level of the property that covers the cell.
func (f Farm) Upgrade(cell Cell) (Farm, error) {
	return f.change(cell, func(p *Property) (Money, error) {
		if p.Level >= MaxLevel {
			return 0, refusal.Newf(refusal.NotNow, "Level %d is the highest.", MaxLevel)
		}
		price := p.UpgradePrice()
		p.Level++
		return price, nil
	})
}

// Dismiss removes the worker on the cell.
func (f Farm) Dismiss(cell Cell) (Farm, error) {
	return f.change(cell, func(p *Property) (Money, error) {
		if _, found := p.WorkerAt(cell); !found {
			return 0, refusal.Newf(refusal.NotNow, "Nobody stands at %s.", cell)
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
	f.Properties = slices.Concat(f.Properties[:index], f.Properties[index+1:])
	return f, nil
}

// SetKeepStocked switches whether the property replaces its dead animals.
func (f Farm) SetKeepStocked(cell Cell, on bool) (Farm, error) {
	return f.change(cell, func(p *Property) (Money, error) {
		if !p.Kind.HasLivestock() {
			return 0, refusal.Newf(refusal.BadInput, "%s has no animals to keep stocked.", p.Kind.rules().Name)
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
				return 0, refusal.Newf(refusal.NotNow, "The %s has no helper.", p)
			}
		} else if other, busy := f.HelpedBy(helper.ID); busy {
			return 0, refusal.Newf(refusal.NotNow, "That helper already works on the %s.", other)
		}
		p.Helper = helper
		return 0, nil
	})
}
