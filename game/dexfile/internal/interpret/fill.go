package interpret

import (
	"cmp"
	"slices"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
	"github.com/tallgrass/tallgrass/game/message"
)

const defaultRate, defaultType = 45, "Normal"

// gap is something that every species needs and a row may lack.
type gap struct {
	fromBuiltIn, fromSameNumber, fromDefault message.Key // the warnings

	isOpenIn func(entry) bool
	fill     func(e *entry, from dex.Species)
}

var gaps = []gap{
	{
		fromBuiltIn: "file.rate.built-in", fromSameNumber: "file.rate.same-number", fromDefault: "file.rate.default",
		isOpenIn: func(e entry) bool { return !e.hasRate },
		fill: func(e *entry, from dex.Species) {
			e.CatchPercent, e.CaptureRate, e.hasRate = from.CatchPercent, from.CaptureRate, true
		},
	},
	{
		fromBuiltIn: "file.type.built-in", fromSameNumber: "file.type.same-number", fromDefault: "file.type.default",
		isOpenIn: func(e entry) bool { return len(e.Types) == 0 },
		fill:     func(e *entry, from dex.Species) { e.Types = slices.Clone(from.Types) },
	},
}

// fillIn completes the entries. It never changes what the file gave.
func fillIn(t *table.Table, entries []entry) []dex.Species {
	for _, g := range gaps {
		g.close(t, entries)
	}
	species := make([]dex.Species, len(entries))
	for i, e := range entries {
		e.Home = cmp.Or(e.Home, dex.HabitatOfType(e.Types[0]))
		if builtIn, found := e.builtIn(); found {
			e.BaseHP, e.Color, e.Shape = cmp.Or(e.BaseHP, builtIn.BaseHP), cmp.Or(e.Color, builtIn.Color), cmp.Or(e.Shape, builtIn.Shape)
		}
		species[i] = e.Species
	}
	// A Pokédex works out families and legends. New fails if there are no entries, which the report says.
	if d, err := dex.New(species); err == nil {
		for i, s := range d.All() {
			species[i].EvolvesFrom, species[i].Legend = s.EvolvesFrom, s.Legend
		}
	}
	return species
}

// close tries the built-in table, then a row with the same number, then the default.
func (g gap) close(t *table.Table, entries []entry) {
	fillFrom := func(warning message.Key, find func(entry) (dex.Species, bool)) {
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
		if filled > 0 {
			t.Warn(message.New(warning, message.Count(filled), message.Text("Name", first)))
		}
	}
	fillFrom(g.fromBuiltIn, entry.builtIn)

	firstByNumber := map[int]int{}
	for i, e := range slices.Backward(entries) {
		if e.hasNumber && !g.isOpenIn(e) {
			firstByNumber[e.Number] = i
		}
	}
	fillFrom(g.fromSameNumber, func(e entry) (dex.Species, bool) {
		i, found := firstByNumber[e.Number]
		return entries[i].Species, found && e.hasNumber
	})

	fallback := dex.Species{Types: []string{defaultType}, CaptureRate: defaultRate, CatchPercent: dex.PercentFromRate(defaultRate)}
	fillFrom(g.fromDefault, func(entry) (dex.Species, bool) { return fallback, true })
}

func (e entry) builtIn() (dex.Species, bool) {
	position, found := e.NationalEntry()
	return dex.National().At(position), found
}
