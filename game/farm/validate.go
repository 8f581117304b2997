package farm

import "fmt"

const maxAge = 1_000_000_000

// Validate reports the first thing about the farm that no play could lead to.
func (f Farm) Validate() error {
	if f.Money < 0 || f.Money > MaxMoney {
		return fmt.Errorf("the money is %s, and must be $0 to %s", f.Money, MaxMoney)
	}
	for i, p := range f.Properties {
		earlier := Farm{Properties: f.Properties[:i]}
		if err := earlier.checkSite(p.Kind, p.At); err != nil {
			return fmt.Errorf("the property at %s cannot stand there: %w", p.At, err)
		}
		if err := p.validate(); err != nil {
			return fmt.Errorf("the %s %w", p, err)
		}
		if p.Helper == nil {
			continue
		}
		if other, busy := earlier.HelpedBy(p.Helper.ID); busy {
			return fmt.Errorf("the %s has the same helper as the %s", p, other)
		}
	}
	return nil
}

func (p Property) validate() error {
	switch {
	case p.Level < 1 || p.Level > MaxLevel:
		return fmt.Errorf("is at level %d, and levels run from 1 to %d", p.Level, MaxLevel)
	case p.FreePlaces() < 0:
		return fmt.Errorf("has %d workers in %d places", len(p.Workers), p.Places())
	case p.KeepStocked && !p.Kind.HasLivestock():
		return fmt.Errorf("is kept stocked, and %s has no animals", p.Kind.rules().Name)
	}
	for i, w := range p.Workers {
		_, shared := Property{Workers: p.Workers[:i]}.WorkerAt(w.At)
		daysLeft, mortal := w.DaysLeft()
		switch {
		case w.Kind.rules().WorksOn != p.Kind:
			return fmt.Errorf("cannot have a worker of the kind %.40q", w.Kind)
		case shared || !p.footprint().inner().contains(w.At):
			return fmt.Errorf("has a worker at %s, which is not a free inner cell", w.At)
		case w.Age < 0 || w.Age > maxAge || mortal && daysLeft < 1:
			return fmt.Errorf("has a worker who cannot be %d days old", w.Age)
		}
	}
	return nil
}
