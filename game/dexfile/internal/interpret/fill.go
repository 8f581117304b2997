package interpret

import (
	"cmp"
	"slices"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/field"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/problem"
)

const (
	defaultRate = 45
	defaultType = "Normal"
)

// gap is something that every species needs and a row may lack.
type gap struct {
	what, fallback string
	isOpenIn       func(entry) bool
	fill           func(e *entry, from dex.Species)
}

var gaps = []gap{
	{
		what: "catch rate", fallback: "the default capture rate, 45",
		isOpenIn: func(e entry) bool { return !e.hasRate },
		fill: func(e *entry, from dex.Species) {
			e.CatchPercent, e.CaptureRate, e.hasRate = from.CatchPercent, from.CaptureRate, true
		},
	},
	{
		what: "type", fallback: "the default type, " + defaultType,
		isOpenIn: func(e entry) bool { return len(e.Types) == 0 },
		fill:     func(e *entry, from dex.Species) { e.Types = slices.Clone(from.Types) },
	},
}

// fillIn completes the entries. It never changes what the file gave.
func fillIn(entries []entry, w *problem.Warnings) []dex.Species {
	for _, g := range gaps {
		g.close(entries, w)
	}
	species := make([]dex.Species, len(entries))
	for i, e := range entries {
		species[i] = e.Species
		if e.Home == dex.Anywhere {
			species[i].Home = dex.HabitatOfType(e.Types[0])
		}
		if builtIn, found := e.builtIn(); found {
			inheritDetails(&species[i], builtIn)
		}
	}
	return asPlayed(species)
}

func inheritDetails(s *dex.Species, builtIn dex.Species) {
	for f := range field.All() {
		if f.Detail != nil && f.Detail.Inherit != nil {
			f.Detail.Inherit(s, builtIn)
		}
	}
}

// close tries the built-in table, then a row with the same number, then the default.
func (g gap) close(entries []entry, w *problem.Warnings) {
	if !slices.ContainsFunc(entries, g.isOpenIn) {
		return
	}
	fillFrom := func(source string, find func(entry) (dex.Species, bool)) {
		filled, first := 0, ""
		for i, e := range entries {
			if !g.isOpenIn(e) {
				continue
			}
			if from, found := find(e); found {
				g.fill(&entries[i], from)
				filled, first = filled+1, cmp.Or(first, e.Name)
			}
		}
		if filled == 1 {
			w.Addf("1 entry, “%s”, has no %s and was given %s", first, g.what, source)
		} else if filled > 1 {
			w.Addf("%d entries, such as “%s”, have no %s and were given %s", filled, first, g.what, source)
		}
	}
	fillFrom("that of the built-in species of the same name", entry.builtIn)

	firstByNumber := map[int]int{}
	for i, e := range slices.Backward(entries) {
		if e.hasNumber && !g.isOpenIn(e) {
			firstByNumber[e.Number] = i
		}
	}
	fillFrom("that of another row with the same number", func(e entry) (dex.Species, bool) {
		i, found := firstByNumber[e.Number]
		return entries[i].Species, found && e.hasNumber
	})

	fallback := dex.Species{Types: []string{defaultType}, CaptureRate: defaultRate, CatchPercent: dex.PercentFromRate(defaultRate)}
	fillFrom(g.fallback, func(entry) (dex.Species, bool) { return fallback, true })
}

func (e entry) builtIn() (dex.Species, bool) {
	position, found := e.NationalEntry()
	if !found {
		return dex.Species{}, false
	}
	return dex.National().At(position), true
}

// asPlayed adds what a Pokédex works out for itself: families, legends and habitats.
func asPlayed(read []dex.Species) []dex.Species {
	d, err := dex.New(read)
	if err != nil { // there are none, or too many, and the report says so
		return read
	}
	for i, played := range d.All() {
		played.Types = read[i].Types // as the file spells them
		read[i] = played
	}
	return read
}
