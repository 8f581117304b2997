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

var listSeparator = regexp.MustCompile(`\s*(?:[,;/|&→、]|-*>| or | and )\s*`)

// Find lists the entries that a cell names, and passes over remarks such as "at level 16".
func (x *Index) Find(text string, search Search) []int {
	if entry, found := x.one(text, search); found {
		return []int{entry}
	}
	const mostParts = 40
	parts := listSeparator.Split(text, mostParts)
	var named, numbered []int
	for _, part := range parts {
		if entry, found := x.atStartOf(part, search); found && cell.IsNumber(part) {
			numbered = append(numbered, entry)
		} else if found {
			named = append(named, entry)
		}
	}
	if len(named) > 0 { // the numbers beside them are levels
		return named
	}
	return numbered
}

func (x *Index) atStartOf(text string, search Search) (entry int, found bool) {
	const mostWords = 6
	words := strings.Fields(text)
	for count := min(len(words), mostWords); count > 0 && !found; count-- {
		search.ByNumber = search.ByNumber && len(words) == 1
		entry, found = x.one(strings.Join(words[:count], " "), search)
	}
	return entry, found
}

func (x *Index) one(text string, search Search) (entry int, found bool) {
	if match := nthOfLabel.FindStringSubmatch(text); match != nil {
		if nth, _ := strconv.Atoi(match[2]); nth <= len(x.byLabel[match[1]]) {
			return x.byLabel[match[1]][nth-1], true
		}
	}
	if entry, found = x.bySection[text]; found && text != "" {
		return entry, true
	}
	if entries := x.byLabel[text]; len(entries) > 0 {
		return entries[0], true
	}
	if cell.IsNumber(text) {
		number, _, err := cell.ParseEntryNumber(text)
		entry, found = x.byNumber[number]
		return entry, found && err == nil && search.ByNumber
	}
	folded := dex.Fold(text)
	if entry, found = x.byName[name{folded, dex.Fold(search.Form)}]; !found {
		entry, found = x.byName[name{name: folded}]
	}
	return entry, found && folded != ""
}
