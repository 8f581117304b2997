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

// Label names the property, as in "Cattlefarm at 0, 6".
func (p Property) Label() message.Message {
	return message.New("farm.property", message.Text("Kind", p.Kind.rules().Name), message.Text("Cell", p.At.String()))
}

// Places is how many workers the property has room for.
func (p Property) Places() int {
	rules := p.Kind.rules()
	return min(rules.Places+p.Level-1, rules.MaxPlaces)
}

// FreePlaces is how many more workers the property has room for.
func (p Property) FreePlaces() int { return p.Places() - len(p.Workers) }

// UpgradePrice is what the next level costs.
func (p Property) UpgradePrice() Money { return p.Kind.rules().FirstUpgrade << (p.Level - 1) }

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
