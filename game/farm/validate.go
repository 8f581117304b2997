package farm

import "github.com/tallgrass/tallgrass/game/message"

const maxAge = 1_000_000_000

// Validate reports the first thing about the farm that no play could lead to.
func (f Farm) Validate() error {
	if f.Money < 0 || f.Money > MaxMoney {
		return message.New("save.money", message.Money("Money", f.Money), message.Money("Max", MaxMoney))
	}
	for i, p := range f.Properties {
		if err := p.validate(Farm{Properties: f.Properties[:i]}); err != nil {
			return message.New("save.property", message.Text("Cell", p.At.String()), message.Cause("Cause", err))
		}
	}
	return nil
}

func (p Property) validate(earlier Farm) error {
	switch err := earlier.checkSite(p.Kind, p.At); {
	case err != nil:
		return err
	case p.Level < 1 || p.Level > MaxLevel:
		return message.New("save.level", message.Number("Level", p.Level), message.Number("Max", MaxLevel))
	case p.FreePlaces() < 0:
		return message.New("save.crowded", message.Number("Workers", len(p.Workers)), message.Number("Places", p.Places()))
	case p.KeepStocked && !p.Kind.HasLivestock():
		return message.New("save.stocked")
	}
	for i, w := range p.Workers {
		_, shared := Property{Workers: p.Workers[:i]}.WorkerAt(w.At)
		switch daysLeft, mortal := w.DaysLeft(); {
		case w.Kind.rules().WorksOn != p.Kind:
			return message.New("save.worker-kind", message.Quoted("Kind", w.Kind))
		case shared || !w.At.in(p.footprint().Inset(1)):
			return message.New("save.worker-cell", message.Text("Cell", w.At.String()))
		case w.Age < 0 || w.Age > maxAge || mortal && daysLeft < 1:
			return message.New("save.worker-age", message.Number("Age", w.Age))
		}
	}
	if p.Helper != nil {
		if other, busy := earlier.HelpedBy(p.Helper.ID); busy {
			return message.New("save.same-helper", message.Nested("Place", earlier.Label(other)))
		}
	}
	return nil
}
