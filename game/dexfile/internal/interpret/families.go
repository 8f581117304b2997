package interpret

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
	"github.com/tallgrass/tallgrass/game/message"
)

// linker gives entries their earlier stages, once all rows are read.
type linker struct {
	rowReader
	entries []entry
	index   *nameIndex
}

func linkFamilies(t *table.Table, columns layout, entries []entry) {
	if !columns.has(table.EvolvesFrom) && !columns.has(table.EvolvesInto) {
		return
	}
	l := linker{rowReader: rowReader{table: t, columns: columns}, entries: entries, index: indexNames(entries)}
	l.linkLaterStages()
	l.linkEarlierStages()
}

// linkEarlierStages takes the last of a list, which runs from the first stage on.
func (l *linker) linkEarlierStages() {
	for i := range l.entries {
		l.row = l.entries[i].row
		if text := l.text(table.EvolvesFrom); text == table.FirstStage || text == strconv.Itoa(dex.NoEarlierStage) && isOurJSON(l.table) {
			l.entries[i].EvolvesFrom = dex.NoEarlierStage
		} else if earlier := l.named(i, table.EvolvesFrom); len(earlier) > 0 {
			l.entries[i].EvolvesFrom = earlier[len(earlier)-1] + 1
		}
	}
}

// linkLaterStages tells branches from a list of all the stages to come: of two
// entries that name the same one, the later stage has it.
func (l *linker) linkLaterStages() {
	later := make([][]int, len(l.entries))
	for i := range l.entries {
		later[i] = l.named(i, table.EvolvesInto)
		if words := strings.Fields(strings.ToLower(l.text(table.EvolvesInto))); len(later[i]) > 0 && slices.Contains(words[:min(len(words), 2)], "from") {
			l.entries[i].EvolvesFrom, later[i] = later[i][0]+1, later[i][1:] // "Evolves from Moss", under "Evolution"
		}
		if own := slices.Index(later[i], i); own >= 0 { // the cell shows the whole family
			later[i] = later[i][own+1:]
		}
		for _, next := range later[i] {
			if other := l.entries[next].EvolvesFrom - 1; other < 0 || slices.Contains(later[other], i) {
				l.entries[next].EvolvesFrom = i + 1
			}
		}
	}
}

// named lists the entries that a cell of this entry names.
func (l *linker) named(entry int, field table.Field) []int {
	l.row = l.entries[entry].row
	text := l.text(field)
	if table.IsBlank(text) {
		return nil
	}
	if place, err := strconv.Atoi(text); err == nil && place > 0 && place <= len(l.entries) && isOurJSON(l.table) {
		return []int{place - 1}
	}
	byNumber := table.MeaningOf(l.table.HeaderOf(l.columns.column(field))).Rank != table.Weak // else a number is a level
	found := l.index.find(table.Unguarded(text), l.entries[entry].Form, byNumber)
	if len(found) == 0 && !slices.Contains([]string{"0", "no", "false", "doesnotevolve"}, dex.Fold(text)) {
		l.warn(field, message.New("file.cell.unknown-entry"))
	}
	return found
}

// isOurJSON spots dex.Species as JSON, which names an earlier stage by its place.
func isOurJSON(t *table.Table) bool {
	return t.IsKeyed() && slices.Contains(t.Header, "catch_percent") && slices.Contains(t.Header, "evolves_from")
}

// nameIndex finds entries by whatever a file calls them.
type nameIndex struct {
	byLabel   map[string][]int
	bySection map[string]int
	byName    map[name]int
	byNumber  map[int]int
}

// name is folded. Without a form, it stands for the first entry of any form.
type name struct{ name, form string }

func indexNames(entries []entry) *nameIndex {
	x := &nameIndex{byLabel: map[string][]int{}, bySection: map[string]int{}, byName: map[name]int{}, byNumber: map[int]int{}}
	for i, e := range entries {
		x.byLabel[e.Label()] = append(x.byLabel[e.Label()], i)
	}
	for i, e := range slices.Backward(entries) { // so that the first of several stays
		folded := dex.Fold(e.Name)
		x.byName[name{folded, dex.Fold(e.Form)}] = i
		x.byName[name{name: folded}] = i
		x.byName[name{name: dex.Fold(e.Label())}] = i
		x.bySection[e.row.Section], x.byNumber[e.Number] = i, i
	}
	return x
}

var listSeparators = strings.NewReplacer(";", ",", "/", ",", "|", ",", "&", ",", "→", ",", "、", ",", ">", ",", " or ", ",", " and ", ",")

// find lists the entries that a cell names, and passes over other words, as in "Fern at level 16".
// Among entries of one name, it prefers the given form.
func (x *nameIndex) find(text, form string, byNumber bool) []int {
	if entry, found := x.exactly(text); found {
		return []int{entry}
	}
	var named, numbered []int
	wordsLeft := 40 // bounds the work on a cell of prose
	for part := range strings.SplitSeq(listSeparators.Replace(text), ",") {
		words := strings.Fields(part)
		if wordsLeft -= max(len(words), 1); wordsLeft < 0 {
			break
		}
		if entry, found := x.exactly(strings.Join(words, " ")); found {
			named = append(named, entry)
		} else if len(words) == 1 && table.IsNumber(words[0]) {
			number, _, err := table.ParseEntryNumber(words[0])
			if entry, found := x.byNumber[number]; found && err == nil && byNumber {
				numbered = append(numbered, entry)
			}
		} else if entry, found := x.among(words, dex.Fold(form)); found {
			named = append(named, entry)
		}
	}
	if len(named) > 0 { // the numbers beside them are levels
		return named
	}
	return numbered
}

func (x *nameIndex) exactly(text string) (entry int, found bool) {
	if strings.HasSuffix(text, "]") {
		if match := table.NthOfLabel.FindStringSubmatch(text); match != nil {
			if nth, _ := strconv.Atoi(match[2]); nth <= len(x.byLabel[match[1]]) {
				return x.byLabel[match[1]][nth-1], true
			}
		}
	}
	if entry, found = x.bySection[text]; found && text != "" {
		return entry, true
	}
	if entries := x.byLabel[text]; len(entries) > 0 {
		return entries[0], true
	}
	return 0, false
}

// among finds the first name in the words, and the longest that starts there.
func (x *nameIndex) among(words []string, form string) (entry int, found bool) {
	const nameWords = 5
	for i, word := range words {
		words[i] = dex.Fold(word)
	}
	for start := range words {
		for end := min(len(words), start+nameWords); end > start; end-- {
			folded := strings.Join(words[start:end], "")
			if entry, found = x.byName[name{name: folded}]; !found || folded == "" {
				continue
			}
			if sameForm, found := x.byName[name{folded, form}]; found {
				return sameForm, true
			}
			return entry, true
		}
	}
	return 0, false
}
