package interpret

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/cell"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/family"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/field"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/problem"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
)

// linker gives entries their earlier stages, once all rows are read.
type linker struct {
	rowReader
	entries []entry
	index   *family.Index
}

func linkFamilies(t *table.Table, columns layout, entries []entry) {
	if !columns.has(field.EvolvesFrom) && !columns.has(field.EvolvesInto) {
		return
	}
	l := linker{rowReader: rowReader{table: t, columns: columns}, entries: entries, index: family.NewIndex()}
	for i, e := range entries {
		l.index.Add(i, e.Species, e.row.Section)
	}
	l.linkLaterStages()
	l.linkEarlierStages()
}

// linkEarlierStages takes the last of a list, which runs from the first stage on.
func (l *linker) linkEarlierStages() {
	for i := range l.entries {
		l.row = l.entries[i].row
		if text := l.text(field.EvolvesFrom); text == family.FirstStage || text == strconv.Itoa(dex.NoEarlierStage) && isOurJSON(l.table) {
			l.entries[i].EvolvesFrom = dex.NoEarlierStage
		} else if earlier := l.named(i, field.EvolvesFrom); len(earlier) > 0 {
			l.entries[i].EvolvesFrom = earlier[len(earlier)-1] + 1
		}
	}
}

// linkLaterStages tells branches from a list of all the stages to come: of two
// entries that name the same one, the later stage has it.
func (l *linker) linkLaterStages() {
	later := make([][]int, len(l.entries))
	for i := range l.entries {
		later[i] = l.named(i, field.EvolvesInto)
		if words := strings.Fields(strings.ToLower(l.text(field.EvolvesInto))); len(later[i]) > 0 && slices.Contains(words[:min(len(words), 2)], "from") {
			l.entries[i].EvolvesFrom, later[i] = later[i][0]+1, later[i][1:] // "Evolves from Moss", under "Evolution"
		}
		if own := slices.Index(later[i], i); own >= 0 { // the cell shows the whole family
			later[i] = later[i][own+1:]
		}
		for _, next := range later[i] {
			if rival := l.entries[next].EvolvesFrom - 1; rival < 0 || slices.Contains(later[rival], i) {
				l.entries[next].EvolvesFrom = i + 1
			}
		}
	}
}

// named lists the entries that a cell of this entry names.
func (l *linker) named(entry int, key field.Key) []int {
	l.row = l.entries[entry].row
	text := l.text(key)
	if cell.IsBlank(text) {
		return nil
	}
	if place, err := strconv.Atoi(text); err == nil && place > 0 && place <= len(l.entries) && isOurJSON(l.table) {
		return []int{place - 1}
	}
	found := l.index.Find(cell.Unguarded(text), family.Search{
		Form:     l.entries[entry].Form,
		ByNumber: field.MeaningOf(l.table.HeaderOf(l.columns.column(key))).Rank != field.Weak,
	})
	if len(found) == 0 && !slices.Contains([]string{"0", "no", "false", "doesnotevolve"}, dex.Fold(text)) {
		l.warn(key, "no entry of the file is called this, so it was left out")
	}
	return found
}

// isOurJSON spots dex.Species as JSON, which names an earlier stage by its place.
func isOurJSON(t *table.Table) bool {
	return t.IsKeyed() && slices.Contains(t.Header, "catch_percent") && slices.Contains(t.Header, "evolves_from")
}

// warnOfLoops names the earlier stages that the Pokédex did not keep.
func warnOfLoops(t *table.Table, entries []entry, played []dex.Species) {
	for i, e := range entries {
		if e.EvolvesFrom > 0 && e.EvolvesFrom != played[i].EvolvesFrom {
			t.Warnings.Add(problem.Problem{Line: e.row.Line, Found: e.Label(), Cause: "this would evolve from itself in the end, so its earlier stage was left out"})
		}
	}
}
