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

	isOpenIn func(*entry) bool
	fill     func(e *entry, from dex.Species)
}

var gaps = []gap{
	{
		fromBuiltIn: "file.rate.built-in", fromSameNumber: "file.rate.same-number", fromDefault: "file.rate.default",
		isOpenIn: func(e *entry) bool { return !e.hasRate },
		fill: func(e *entry, from dex.Species) {
			e.CatchPercent, e.CaptureRate, e.hasRate = from.CatchPercent, from.CaptureRate, true
		},
	},
	{
		fromBuiltIn: "file.type.built-in", fromSameNumber: "file.type.same-number", fromDefault: "file.type.default",
		isOpenIn: func(e *entry) bool { return len(e.Types) == 0 },
		fill:     func(e *entry, from dex.Species) { e.Types = slices.Clone(from.Types) },
	},
}

// fillIn completes the entries. It never changes what the file gave.
func fillIn(t *table.Table, entries []entry) []dex.Species {
	for _, g := range gaps {
		g.close(t, entries)
	}
	species := make([]dex.Species, len(entries))
	homeByType := map[string]dex.Habitat{}
	for i := range entries {
		e, s := &entries[i], &species[i]
		if *s = e.Species; s.Home == dex.Anywhere {
			if homeByType[s.Types[0]] == dex.Anywhere {
				homeByType[s.Types[0]] = dex.HabitatOfType(s.Types[0])
			}
			s.Home = homeByType[s.Types[0]]
		}
		if s.BaseHP > 0 && s.Color != "" && s.Shape != "" {
			continue
		}
		if builtIn, found := e.builtIn(); found {
			fillDetail(e, table.BaseHP, &s.BaseHP, builtIn.BaseHP)
			fillDetail(e, table.Color, &s.Color, builtIn.Color)
			fillDetail(e, table.Shape, &s.Shape, builtIn.Shape)
		}
	}
	dex.Complete(species)
	return species
}

func fillDetail[T comparable](e *entry, field table.Field, value *T, usual T) {
	if !slices.Contains(e.saysUnknown, field) {
		*value = cmp.Or(*value, usual)
	}
}

// close tries the built-in table, then a row with the same number, then the default.
func (g gap) close(t *table.Table, entries []entry) {
	var open []*entry
	for i := range entries {
		if g.isOpenIn(&entries[i]) {
			open = append(open, &entries[i])
		}
	}
	fillFrom := func(warning message.Key, find func(*entry) (dex.Species, bool)) {
		filled, first := 0, ""
		open = slices.DeleteFunc(open, func(e *entry) bool {
			from, found := find(e)
			if found {
				g.fill(e, from)
				filled, first = filled+1, cmp.Or(first, e.Name)
			}
			return found
		})
		if filled > 0 {
			t.Warn(message.New(warning, message.Count(filled), message.Text("Name", first)))
		}
	}
	if fillFrom(g.fromBuiltIn, (*entry).builtIn); len(open) == 0 {
		return
	}

	firstByNumber := map[int]int{}
	for i, e := range slices.Backward(entries) {
		if e.hasNumber && !g.isOpenIn(&entries[i]) {
			firstByNumber[e.Number] = i
		}
	}
	fillFrom(g.fromSameNumber, func(e *entry) (dex.Species, bool) {
		i, found := firstByNumber[e.Number]
		return entries[i].Species, found && e.hasNumber
	})

	fallback := dex.Species{Types: []string{defaultType}, CaptureRate: defaultRate, CatchPercent: dex.PercentFromRate(defaultRate)}
	fillFrom(g.fromDefault, func(*entry) (dex.Species, bool) { return fallback, true })
}

func (e *entry) builtIn() (dex.Species, bool) {
	position, found := e.NationalEntry()
	return dex.National().At(position), found
}
