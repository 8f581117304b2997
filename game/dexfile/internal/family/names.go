// Package family lets the rows of a file name each other, as an "Evolves from" cell does.
package family

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/cell"
)

// nthOfLabel is how "Mossling [2]" names the second entry with that label.
var nthOfLabel = regexp.MustCompile(`^(.+) \[([1-9]\d{0,5})\]$`)

// References gives each entry the text by which an Index finds just that one.
func References(d *dex.Dex) []string {
	references, seen := make([]string, d.Len()), map[string]int{}
	for entry, s := range d.All() {
		label := cell.Clean(s.Label())
		if seen[label]++; seen[label] > 1 || cell.IsBlank(label) || nthOfLabel.MatchString(label) {
			label = fmt.Sprintf("%s [%d]", label, seen[label])
		}
		references[entry] = label
	}
	return references
}

// Index finds entries by whatever a file calls them.
type Index struct {
	byLabel   map[string][]int
	bySection map[string]int
	byName    map[name]int
	byNumber  map[int]int
}

// name is folded. Without a form, it stands for the first entry of any form.
type name struct{ name, form string }

// NewIndex makes an empty index.
func NewIndex() *Index {
	return &Index{byLabel: map[string][]int{}, bySection: map[string]int{}, byName: map[name]int{}, byNumber: map[int]int{}}
}

// Add files the next entry.
func (x *Index) Add(entry int, s dex.Species, section string) {
	x.byLabel[s.Label()] = append(x.byLabel[s.Label()], entry)
	keepFirst(x.bySection, section, entry)
	keepFirst(x.byName, name{dex.Fold(s.Name), dex.Fold(s.Form)}, entry)
	keepFirst(x.byName, name{name: dex.Fold(s.Name)}, entry)
	keepFirst(x.byName, name{name: dex.Fold(s.Label())}, entry)
	keepFirst(x.byNumber, s.Number, entry)
}

func keepFirst[K comparable](entries map[K]int, key K, entry int) {
	if _, taken := entries[key]; !taken {
		entries[key] = entry
	}
}

// Search is one cell's question to an Index.
type Search struct {
	Form     string // of the entry that asks, which is preferred among namesakes
	ByNumber bool   // a bare number is an entry's, and not a level or a stage
}

var listSeparators = strings.NewReplacer(";", ",", "/", ",", "|", ",", "&", ",", "→", ",", "、", ",", ">", ",", " or ", ",", " and ", ",")

// Find lists the entries that a cell names, and passes over other words, as in "Fern at level 16".
func (x *Index) Find(text string, search Search) []int {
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
		} else if len(words) == 1 && cell.IsNumber(words[0]) {
			number, _, err := cell.ParseEntryNumber(words[0])
			if entry, found := x.byNumber[number]; found && err == nil && search.ByNumber {
				numbered = append(numbered, entry)
			}
		} else if entry, found := x.among(words, dex.Fold(search.Form)); found {
			named = append(named, entry)
		}
	}
	if len(named) > 0 { // the numbers beside them are levels
		return named
	}
	return numbered
}

func (x *Index) exactly(text string) (entry int, found bool) {
	if strings.HasSuffix(text, "]") {
		if match := nthOfLabel.FindStringSubmatch(text); match != nil {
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
func (x *Index) among(words []string, form string) (entry int, found bool) {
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

// FirstStage is how an "Evolves from" cell says dex.NoEarlierStage.
const FirstStage = "(first stage)"
