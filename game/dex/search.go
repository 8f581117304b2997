package dex

import (
	"bytes"
	"cmp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Search returns the entries whose name holds the text, blind to case, accents, punctuation
// and the choice of kana, or whose number it is. What is a wildcard elsewhere is plain text here.
// An empty text finds every entry.
//
// A built-in species also has its names in the other languages. A part of one counts only
// where nothing else is found, or "rat" would bring up names that the reader has never seen.
func (d *Dex) Search(text string, reader Names) []int {
	text = strings.TrimSpace(text)
	number, numberErr := strconv.Atoi(strings.TrimPrefix(norm.NFKC.String(text), "#"))
	wanted, holdsText := lettersOf(SearchForm(text)), labelTest(text)
	known, foreign := builtInMatches(text, reader)
	var found, fallback []int
	for entry := range d.Len() {
		if text == "" || numberErr == nil && int(d.records.rows[entry].number) == number {
			found = append(found, entry)
		} else if row := &d.searchIndex()[entry]; row.letters.include(wanted) && holdsText(d.At(entry)) || row.builtIn && known.Has(int(row.national)) {
			found = append(found, entry)
		} else if row.builtIn && foreign.Has(int(row.national)) {
			fallback = append(fallback, entry)
		}
	}
	if found == nil {
		return fallback
	}
	return found
}

// builtInMatches has as known the entries of [National] that the text names whole, or
// in part in the reader's language, and as foreign those that it names in part in another.
func builtInMatches(text string, reader Names) (known, foreign Set) {
	if isLiteral(text) {
		return known, foreign
	}
	wanted := SearchForm(text)
	for entry, names := range builtInSearchForms() {
		if slices.Contains(names, wanted) || strings.Contains(names[reader.speciesColumn], wanted) {
			known.add(entry)
		} else if slices.ContainsFunc(names, func(name string) bool { return strings.Contains(name, wanted) }) {
			foreign.add(entry)
		}
	}
	return known, foreign
}

var builtInSearchForms = sync.OnceValue(func() [][]string {
	forms := make([][]string, len(table()))
	for entry, names := range speciesNames()[1:] {
		for _, name := range names {
			forms[entry] = append(forms[entry], SearchForm(cmp.Or(name, names[0])))
		}
	}
	return forms
})

// spelledOut are the letters that have no accent to drop, as a keyboard without them writes them.
var spelledOut = map[rune]string{'ß': "ss", 'œ': "oe", 'æ': "ae", 'ø': "o", 'ł': "l", 'đ': "d", 'ð': "d", 'þ': "th", 'ı': "i"}

// SearchForm is what Search compares. It goes further than Fold, whose results are stored and so cannot change.
func SearchForm(text string) string { return string(appendSearchForm(nil, text)) }

func appendSearchForm(to []byte, text string) []byte {
	var room [4 * MaxNameLength]byte
	for _, r := range string(appendFolded(room[:0], text)) {
		switch {
		case 'ァ' <= r && r <= 'ヶ':
			to = utf8.AppendRune(to, r-'ァ'+'ぁ')
		case 'ß' <= r && r <= 'œ' && spelledOut[r] != "":
			to = append(to, spelledOut[r]...)
		default:
			to = utf8.AppendRune(to, r)
		}
	}
	return to
}

func isLiteral(text string) bool {
	return strings.ContainsAny(text, "(%_*") || !strings.ContainsFunc(text, isLetterOrDigit)
}

// labelTest tells whether a species' label holds the text. It is for one goroutine.
func labelTest(text string) func(Species) bool {
	if isLiteral(text) {
		if text = strings.ToLower(text); !strings.ContainsFunc(text, hasCase) {
			return func(s Species) bool { return strings.Contains(s.Label(), text) }
		}
		return func(s Species) bool { return strings.Contains(strings.ToLower(s.Label()), text) }
	}
	var label []byte
	wanted := appendSearchForm(nil, text)
	hasMarks := bytes.ContainsFunc(wanted, unicode.IsMark) // which folding may reorder
	return func(s Species) bool {
		if !hasMarks && strings.Contains(s.Name, text) {
			return true
		}
		label = appendSearchForm(label[:0], s.Label())
		return bytes.Contains(label, wanted)
	}
}

// letters is a Bloom filter of a folded text's characters. It rules out most
// labels, so that a search can fold the rest anew and none need be kept.
type letters [4]uint64

func lettersOf(folded string) (l letters) {
	for _, r := range folded {
		if r == 'ς' { // Ϲ and its lower case fold to different sigmas
			r = 'σ'
		}
		const goldenRatio = 0x9E3779B1
		hash := uint32(r) * goldenRatio
		first, second := uint8(hash>>24), uint8(hash>>16)
		l[first/wordBits] |= 1 << (first % wordBits)
		l[second/wordBits] |= 1 << (second % wordBits)
	}
	return l
}

func (l *letters) include(other letters) bool {
	return other[0]&^l[0]|other[1]&^l[1]|other[2]&^l[2]|other[3]&^l[3] == 0
}

type searchRow struct {
	letters  letters
	national int16 // its built-in namesake, if builtIn
	builtIn  bool
}

func (d *Dex) indexForSearch() []searchRow {
	index := make([]searchRow, d.Len())
	for entry, s := range d.All() {
		national, builtIn := s.NationalEntry()
		index[entry] = searchRow{lettersOf(SearchForm(s.Label())), int16(national), builtIn}
	}
	return index
}

func isLetterOrDigit(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func hasCase(r rune) bool { return unicode.SimpleFold(r) != r }
