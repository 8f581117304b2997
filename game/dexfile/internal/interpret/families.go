package interpret

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
	"github.com/tallgrass/tallgrass/game/message"
)

// linker gives entries their earlier stages, once all rows are read.
type linker struct {
	rowReader
	entries   []entry
	index     *nameIndex
	stage     int // the column that says which stage an entry is, or NoColumn
	moreLater []int
	isOurJSON bool // dex.Species as JSON, which names an earlier stage by its place
}

var stageHeaders = strings.Fields("stage evolutionstage evostage evolutionarystage stade stufe fase etapa estagio stadio 進化段階")

func linkFamilies(t *table.Table, columns layout, entries []entry) {
	if !columns.has(table.EvolvesFrom) && !columns.has(table.EvolvesInto) {
		return
	}
	l := linker{
		rowReader: rowReader{table: t, columns: columns}, entries: entries, index: newNameIndex(t, columns, entries),
		stage:     slices.IndexFunc(t.Header, func(header string) bool { return slices.Contains(stageHeaders, table.FoldHeader(header)) }),
		moreLater: columns.more(t, table.EvolvesInto),
		isOurJSON: t.IsKeyed() && slices.Contains(t.Header, "catch_percent") && slices.Contains(t.Header, "evolves_from"),
	}
	if columns.has(table.EvolvesInto) {
		l.linkLaterStages()
		l.separateBranches()
		l.warnIfBackwards()
	}
	l.linkEarlierStages()
}

// warnIfBackwards is for a header such as "Evolution", which some makers put over the earlier stage.
func (l *linker) warnIfBackwards() {
	links := 0
	for i, e := range l.entries {
		if e.EvolvesFrom > i+1 {
			links, l.row = links+1, l.entries[e.EvolvesFrom-1].row
		} else if e.EvolvesFrom > 0 {
			return
		}
	}
	if links > 1 {
		l.warn(table.EvolvesInto, message.New("file.cell.stages-backwards"))
	}
}

// linkEarlierStages takes the last of a list, which runs from the first stage on.
func (l *linker) linkEarlierStages() {
	for i := range l.entries {
		l.row = l.entries[i].row
		if text := l.text(table.EvolvesFrom); text == table.FirstStage || text == strconv.Itoa(dex.NoEarlierStage) && l.isOurJSON {
			l.entries[i].EvolvesFrom = dex.NoEarlierStage
		} else if earlier := l.named(i, table.EvolvesFrom, text); len(earlier) > 0 {
			l.entries[i].EvolvesFrom = earlier[len(earlier)-1].entry + 1
		}
	}
}

// linkLaterStages tells branches from a list of all the stages to come: of two entries
// that name the same one, the later stage has it. What an entry's own row says of it stands.
func (l *linker) linkLaterStages() {
	later, isSettled := make([][]mention, len(l.entries)), make([]bool, len(l.entries))
	for i := range l.entries {
		later[i] = l.laterStages(i)
		for _, m := range later[i] {
			other := l.entries[m.entry].EvolvesFrom - 1
			if m.from != noEntry && m.from != m.entry && !isSettled[m.entry] && (other < 0 || m.entry == i || names(later[other], m.from)) {
				l.entries[m.entry].EvolvesFrom, isSettled[m.entry] = m.from+1, m.entry == i
			}
		}
	}
}

func names(mentions []mention, entry int) bool {
	return slices.ContainsFunc(mentions, func(m mention) bool { return m.entry == entry })
}

// nameAfterRemark spots the second branch in "Fern (Lv 16) Elm (Moon Stone)".
var nameAfterRemark = regexp.MustCompile(`\) (\p{Lu})`)

// laterText is the row's later stages as one list, where it has a column or a line for each.
func (l *linker) laterText() string {
	cells := []string{l.row.Cell(l.columns.column(table.EvolvesInto))}
	for _, column := range l.moreLater {
		cells = slices.DeleteFunc(append(cells, l.row.Cell(column)), func(cell string) bool { return table.IsBlank(cell) || table.SaysNo(cell) })
	}
	text := table.Clean(strings.ReplaceAll(strings.Join(cells, "\n"), "\n", ", "))
	if _, isOneName := l.index.exactly(text); isOneName {
		return text
	}
	return nameAfterRemark.ReplaceAllString(text, "), $1")
}

// laterStages lists the entries that a cell names, each with the one that it evolves from.
func (l *linker) laterStages(own int) []mention {
	l.row = l.entries[own].row
	text := l.laterText()
	mentions := l.named(own, table.EvolvesInto, text)
	if words := strings.Fields(strings.ToLower(text)); len(mentions) > 0 && slices.Contains(words[:min(len(words), 2)], "from") {
		mentions[0] = mention{entry: own, from: mentions[0].entry} // "Evolves from Moss", under "Evolution"
	} else if names(mentions, own) { // the cell shows the whole family
		if strings.Contains(separators.Replace(text), arrow) {
			return mentions
		}
		if len(mentions) > 2 && l.stage == NoColumn {
			l.warn(table.EvolvesInto, message.New("file.cell.family-in-line"))
		}
		if !strings.ContainsAny(text, ",;") {
			text = separators.Replace(text)
		}
		return l.named(own, table.EvolvesInto, strings.NewReplacer(",", arrow, ";", arrow).Replace(text))
	}
	for i, m := range mentions {
		if m.from != noEntry {
			continue
		}
		// In a list of all the stages to come, the Stage column shows which follows which.
		mentions[i].from = own
		if _, isKnown := stageIn(l.entries[m.entry].row.Cell(l.stage)); isKnown && i > 0 {
			mentions[i].from = mentions[i-1].entry
		}
	}
	return mentions
}

// separateBranches mends a line in which, by the Stage column, an entry follows one that is no earlier.
func (l *linker) separateBranches() {
	const mostBranches = 40
	for i := range l.entries {
		e := &l.entries[i]
		for steps := 0; e.EvolvesFrom > 0 && steps < mostBranches; steps++ {
			earlier := &l.entries[e.EvolvesFrom-1]
			own, isKnown := stageIn(e.row.Cell(l.stage))
			if other, _ := stageIn(earlier.row.Cell(l.stage)); !isKnown || other < own || earlier.EvolvesFrom == 0 {
				break
			}
			e.EvolvesFrom = earlier.EvolvesFrom
		}
	}
}

// stageIn reads "2", "Stage 2" or "2nd". A word such as "Basic" comes before them all.
func stageIn(cell string) (stage int, isKnown bool) {
	if word := slices.Index([]string{"first", "second", "middle", "third", "final"}, strings.TrimSuffix(dex.Fold(cell), "stage")); word >= 0 {
		return word + 1, true
	}
	number, isKnown := table.ParseDecimal(strings.TrimFunc(cell, func(r rune) bool { return !unicode.IsDigit(r) }))
	return int(number), isKnown
}

// named lists the entries that the text of an entry's cell names.
func (l *linker) named(entry int, field table.Field, text string) []mention {
	if table.IsBlank(text) {
		return nil
	}
	if l.isOurJSON {
		if place, err := strconv.Atoi(text); err == nil && place > 0 && place <= len(l.entries) {
			return []mention{{place - 1, noEntry}}
		}
	}
	found, isRunOn := l.index.find(table.Unescaped(text), l.entries[entry].Form, field)
	isUnknownName := func(part string) bool {
		part = strings.TrimSpace(part)
		isWord := part != "" && (part != strings.ToLower(part) || strings.Contains(text, ";")) && !strings.ContainsFunc(part, func(r rune) bool { return !unicode.IsLetter(r) })
		if !isWord || slices.Contains(methodWords, dex.Fold(part)) {
			return false
		}
		known, _ := l.index.find(part, "", field)
		return len(known) == 0
	}
	switch _, isOneName := l.index.exactly(table.Unescaped(text)); {
	case isRunOn:
		l.warn(field, message.New("file.cell.names-run-on"))
	case len(found) > 0 && !isOneName && slices.ContainsFunc(strings.Split(separators.Replace(text), ","), isUnknownName):
		l.warn(field, message.New("file.cell.unknown-part"))
	case len(found) == 0 && !table.SaysNo(text):
		l.warn(field, message.New("file.cell.unknown-entry"))
	}
	return found
}
