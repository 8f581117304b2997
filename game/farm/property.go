package farm

import (
	"image"
	"slices"

	"github.com/tallgrass/tallgrass/game/message"
)

// Property is a Farmland or a Cattlefarm on the map.
type Property struct {
	Kind           PropertyKind `json:"kind"`
	At             Cell         `json:"at"` // its top-left cell
	Level          int          `json:"level"`
	KeptNumber     int          `json:"number,omitempty"` // its Number, once an earlier one has been demolished
	Workers        []Worker     `json:"workers,omitempty"`
	Helper         *Helper      `json:"helper,omitempty"`
	KeepStocked    bool         `json:"keep_stocked,omitempty"`
	DismissedToday bool         `json:"dismissed_today,omitempty"`
}

// Helper raises a property's reward. What its ID stands for is up to the caller.
type Helper struct {
	ID      int `json:"id"`
	Percent int `json:"percent"`
	Days    int `json:"days,omitempty"` // ended at this post
}

// Range is an amount of which every whole value from Min to Max is equally likely.
type Range struct{ Min, Max Money }

// Message is the range as in "$0 to $5", or its one amount.
func (r Range) Message() message.Message {
	if r.Min == r.Max {
		return message.New("money.exact", message.Money("Sum", r.Min))
	}
	return message.New("money.range", message.Money("Min", r.Min), message.Money("Max", r.Max))
}

// Number counts a property among those of its kind, from 1, in the order in which they were built.
func (f Farm) Number(p Property) int {
	number := 0
	for _, other := range f.Properties {
		if other.Kind == p.Kind {
			number = max(number+1, other.KeptNumber)
		}
		if other.At == p.At {
			break
		}
	}
	return number
}

// Label names one of the farm's properties, as in "Farmland 2".
func (f Farm) Label(p Property) message.Message { return p.Kind.Label(f.Number(p)) }

// Label names the property of the kind that has this Number.
func (k PropertyKind) Label(number int) message.Message {
	return message.New("farm.property", message.Nested("Kind", k.Name()), message.Number("Number", number))
}

// Places is how many workers the property has room for.
func (p Property) Places() int {
	rules := p.Kind.rules()
	return min(rules.Places+p.Level-1, rules.MaxPlaces)
}

// FreePlaces is how many more workers the property has room for.
func (p Property) FreePlaces() int { return p.Places() - len(p.Workers) }

// UpgradePrice is what so many more levels cost. Each costs twice the last.
func (p Property) UpgradePrice(levels int) Money {
	return p.Kind.rules().FirstUpgrade << (p.Level - 1) * (1<<levels - 1)
}

// MostLevels is how many more levels the money buys.
func (p Property) MostLevels(money Money) (levels int) {
	for p.Level+levels < MaxLevel && p.UpgradePrice(levels+1) <= money {
		levels++
	}
	return levels
}

// Staffed is the property with so many more workers, and their price. They bring the numbers
// of its two kinds as close together as they can, and an odd one is a Farmer or a Cow.
func (p Property) Staffed(quantity int) (staffed Property, price Money) {
	kinds := p.Kind.Takes()
	ofFirstKind := (len(p.Workers)+quantity)/2 - p.Count(kinds[0].Kind)
	for i := range quantity {
		rules := kinds[1]
		if i < ofFirstKind {
			rules = kinds[0]
		}
		p, price = p.withHired(rules.Kind, p.At), price+rules.Price
	}
	return p, price
}

// MostStaff is the largest quantity for Staffed that the money buys, short of a Feeder or a Cow that would have no partner.
func (p Property) MostStaff(money Money) int {
	for quantity := p.FreePlaces(); quantity > 0; quantity-- {
		paired := (len(p.Workers)+quantity)%2 == 0 || quantity <= max(p.Count(Feeder)-p.Count(Cow), p.Count(Cow)-p.Count(Feeder))
		if _, price := p.Staffed(quantity); price <= money && (p.Kind == Farmland || paired) {
			return quantity
		}
	}
	return 0
}

// Count is how many workers of a kind the property has.
func (p Property) Count(kind WorkerKind) int {
	return count(p.Workers, func(w Worker) bool { return w.Kind == kind })
}

// WorkerAt returns the worker on a cell.
func (p Property) WorkerAt(cell Cell) (Worker, bool) {
	return first(p.Workers, func(w Worker) bool { return w.At == cell })
}

// Worked reports whether anyone on the property is in work today.
func (p Property) Worked() bool { return slices.ContainsFunc(p.Workers, Worker.Working) }

// Reward is what the property pays today, without its helper's share.
func (p Property) Reward() Range { return p.rewardIn(0) }

// Income is what the property pays today, with its helper's share.
func (p Property) Income() Range { return p.incomeIn(0) }

// Salaries is what the property's workers are paid each day.
func (p Property) Salaries() Money {
	var total Money
	for _, w := range p.Workers {
		total += w.Kind.rules().Salary
	}
	return total
}

// rewardIn looks ahead as though every animal that dies were replaced.
func (p Property) rewardIn(days int) Range { return p.Kind.rules().reward(p, days) }

func (p Property) incomeIn(days int) Range {
	reward := p.rewardIn(days)
	return Range{reward.Min + p.helperShare(reward.Min), reward.Max + p.helperShare(reward.Max)}
}

func (p Property) helperShare(reward Money) Money {
	if p.Helper == nil {
		return 0
	}
	return reward * Money(p.Helper.Percent) / 100
}

// Covers reports whether the cell is part of the property.
func (p Property) Covers(cell Cell) bool { return cell.in(p.footprint()) }

func (p Property) footprint() image.Rectangle { return square(p.At, p.Kind.rules().Size) }

// withHired adds a worker on the wanted cell if that is a free inner one, else
// on the first free one in reading order.
func (p Property) withHired(kind WorkerKind, wanted Cell) Property {
	inner := p.footprint().Inset(1)
	isFree := func(cell Cell) bool {
		_, taken := p.WorkerAt(cell)
		return cell.in(inner) && !taken
	}
	if !isFree(wanted) {
		wanted, _ = firstCell(inner, isFree)
	}
	p.Workers = append(slices.Clip(p.Workers), Worker{Kind: kind, At: wanted})
	return p
}
