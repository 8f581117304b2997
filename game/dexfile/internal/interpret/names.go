package interpret

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
)

// nameIndex finds entries by whatever a file calls them.
type nameIndex struct {
	byLabel   map[string][]int
	bySection map[string]int
	byID      map[string]int // a cell such as "leaf_cub" under "id"
	byName    func() map[name]int
	byNumber  func() map[int]int
	hasLevels map[table.Field]bool // under a loose header such as "Evolution", a bare number is a level
}

// name is folded. Without a form, it stands for the first entry of any form.
type name struct{ name, form string }

func newNameIndex(t *table.Table, columns layout, entries []entry) *nameIndex {
	x := &nameIndex{byLabel: map[string][]int{}, bySection: map[string]int{}, byID: map[string]int{}, hasLevels: map[table.Field]bool{}}
	meanings, refersToIDs := t.Meanings(), false
	for _, field := range []table.Field{table.EvolvesFrom, table.EvolvesInto} {
		header := t.HeaderOf(columns.column(field))
		x.hasLevels[field] = table.MeaningOf(header).Rank == table.Weak
		refersToIDs = refersToIDs || strings.HasSuffix(table.FoldHeader(header), "id")
	}
	for column, m := range meanings {
		if m.Field != table.Number && m.Field != table.Name || columns.fieldAt(column) != "" {
			continue
		}
		takesNumbers := refersToIDs && table.FoldHeader(t.HeaderOf(column)) == "id"
		for i := range slices.Backward(entries) { // so that the first of several stays
			if id := entries[i].row.Cell(column); takesNumbers || !table.IsNumber(id) {
				x.byID[id] = i
			}
		}
	}
	for i := range entries {
		x.byLabel[entries[i].Label()] = append(x.byLabel[entries[i].Label()], i)
		if _, taken := x.bySection[entries[i].row.Section]; !taken {
			x.bySection[entries[i].row.Section] = i
		}
	}
	x.byNumber = sync.OnceValue(func() map[int]int {
		byNumber := map[int]int{}
		for i, e := range slices.Backward(entries) {
			byNumber[e.Number] = i
		}
		return byNumber
	})
	x.byName = sync.OnceValue(func() map[name]int {
		byName := map[name]int{}
		for id, i := range x.byID {
			if other, taken := byName[name{name: dex.Fold(id)}]; !table.IsNumber(id) && (!taken || i < other) {
				byName[name{name: dex.Fold(id)}] = i
			}
		}
		for i, e := range slices.Backward(entries) {
			folded := dex.Fold(e.Name)
			byName[name{folded, dex.Fold(e.Form)}], byName[name{name: folded}], byName[name{name: dex.Fold(e.Label())}] = i, i, i
		}
		return byName
	})
	return x
}

// mention is an entry that a cell names, and the one from which an arrow leads to it.
type mention struct{ entry, from int }

const noEntry, arrow = -1, ">"

var separators = strings.NewReplacer(";", ",", "/", ",", "|", ",", "&", ",", "、", ",", " or ", ",", " and ", ",", " - ", ",", " – ", ",",
	"->", arrow, "=>", arrow, "→", arrow, "⇒", arrow, ", then ", arrow)

// find lists the entries that a cell names, and passes over other words, as in "Fern at level 16".
// Among entries of one name, it prefers the given form. isRunOn says that it passed over a name with no separator before it.
func (x *nameIndex) find(text, form string, field table.Field) (named []mention, isRunOn bool) {
	if entry, found := x.exactly(text); found {
		return []mention{{entry, noEntry}}, false
	}
	var numbered []mention
	from, last, brackets := noEntry, noEntry, 0
	wordsLeft := 80 // bounds the work on a cell of prose
	for step := range strings.SplitSeq(separators.Replace(text), arrow) {
		for part := range strings.SplitSeq(step, ",") {
			words := strings.Fields(part)
			if wordsLeft -= max(len(words), 1); wordsLeft < 0 {
				break
			}
			list, isRemark := &named, brackets > 0 && len(named) > 0
			brackets += strings.Count(part, "(") - strings.Count(part, ")")
			entry, found := x.exactly(strings.Join(words, " "))
			if !found && len(words) == 1 && table.IsNumber(words[0]) {
				number, _, _ := table.ParseEntryNumber(words[0])
				entry, found = x.byNumber()[number]
				list, found = &numbered, found && (!x.hasLevels[field] || words[0][0] == '#')
			} else if !found {
				var rest []string
				entry, rest, found = x.among(words, dex.Fold(form))
				next, _, hasNext := x.among(strings.Fields(remark.ReplaceAllString(strings.Join(rest, " "), " ")), dex.Fold(form))
				isRunOn = isRunOn || hasNext && next != entry && !isRemark
			}
			if found && !isRemark {
				if last = entry; !names(*list, entry) {
					*list = append(*list, mention{entry, from})
				}
			} else if part != step && !isRemark { // "Level 9 > Fern, Sun Stone > Oak" is no line
				last = noEntry
			}
		}
		from = last
	}
	if len(named) > 0 { // the numbers beside them are levels
		return named, isRunOn
	}
	return numbered, false
}

var remark = regexp.MustCompile(`\([^)]*\)?`)

func (x *nameIndex) exactly(text string) (entry int, found bool) {
	if open := strings.LastIndex(text, " ["); open > 0 && strings.HasSuffix(text, "]") {
		if nth, _ := strconv.Atoi(text[open+2 : len(text)-1]); nth > 0 && nth <= len(x.byLabel[text[:open]]) {
			return x.byLabel[text[:open]][nth-1], true
		}
	}
	if entry, found = x.bySection[text]; found && text != "" {
		return entry, true
	}
	if entries := x.byLabel[text]; len(entries) > 0 {
		return entries[0], true
	}
	entry, found = x.byID[text]
	return entry, found && text != ""
}

// A creature that is named after one of the first words is part of a condition, until one of the second.
var (
	conditionWords = strings.Fields("with for near beside alongside having requires needs if when while defeat defeating beat beating avec con com mit")
	outcomeWords   = strings.Fields("into to become becomes from get evolve evolves zu en em")
	stoneWords     = strings.Fields("stone stein pierre piedra pedra")
	methodWords    = strings.Fields("level trade friendship happiness item stone day night male female other special")
	partyWords     = strings.Fields("party team nearby equipe equipo squadra")
)

// among finds the first name in the words that is not part of a condition, and the longest that starts there.
func (x *nameIndex) among(written []string, form string) (entry int, rest []string, found bool) {
	const nameWords, wordsToParty = 5, 3
	words := make([]string, len(written))
	for i, word := range written {
		words[i] = dex.Fold(word)
	}
	inCondition := false
	for start, word := range words {
		for end := min(len(words), start+nameWords); end > start && !inCondition; end-- {
			folded := strings.Join(words[start:end], "")
			if entry, found = x.byName()[name{name: folded}]; !found || folded == "" {
				continue
			}
			// "Pebbit in the party", unless that is "Fern with Pebbit in party".
			if after := words[end:min(len(words), end+wordsToParty)]; len(after) > 0 && (after[0] == "in" || len(after) == 1) &&
				slices.ContainsFunc(after, func(word string) bool { return slices.Contains(partyWords, word) }) {
				break
			}
			// Nor does "Fire Stone" name a creature called Fire, or one called Stone.
			if end < len(words) && slices.Contains(stoneWords, words[end]) || start > 0 && slices.Contains(stoneWords, folded) && !slices.Contains(outcomeWords, words[start-1]) {
				break
			}
			if sameForm, found := x.byName()[name{folded, form}]; found {
				entry = sameForm
			}
			return entry, written[end:], true
		}
		switch {
		case slices.Contains(conditionWords, word), word == "to" && start > 0 && words[start-1] == "next":
			inCondition = true
		case slices.Contains(outcomeWords, word), strings.HasSuffix(written[start], ":"), word == "":
			inCondition = false
		}
	}
	return 0, nil, false
}
