package dex

import (
	"bytes"
	"strconv"
	"strings"
	"unicode"
)

// Search returns the entries whose name holds the text, blind to case, accents
// and punctuation, or whose number it is. What is a wildcard elsewhere is plain
// text here. An empty text finds every entry.
func (d *Dex) Search(text string) []int {
	text = strings.TrimSpace(text)
	if text == "" {
		all := make([]int, d.Len())
		for entry := range all {
			all[entry] = entry
		}
		return all
	}
	number, numberErr := strconv.Atoi(strings.TrimPrefix(text, "#"))
	wanted, holdsText := lettersOf(folding.append(nil, text)), labelTest(text)
	var found []int
	for entry := range d.Len() {
		if numberErr == nil && int(d.records.rows[entry].number) == number || d.letters()[entry].include(wanted) && holdsText(d.At(entry)) {
			found = append(found, entry)
		}
	}
	return found
}

// labelTest tells whether a species' label holds the text. It is for one goroutine.
func labelTest(text string) func(Species) bool {
	spelling := &folding
	if literal := strings.ContainsAny(text, "(%_*") || !strings.ContainsFunc(text, isLetterOrDigit); literal {
		if text = strings.ToLower(text); !strings.ContainsFunc(text, hasCase) {
			return func(s Species) bool { return strings.Contains(s.Label(), text) }
		}
		spelling = &lowering
	}
	var label []byte
	wanted := spelling.append(nil, text)
	// What a name holds as typed it also holds folded, unless marks change places.
	typedWillDo := spelling == &folding && !bytes.ContainsFunc(wanted, unicode.IsMark)
	return func(s Species) bool {
		if typedWillDo && strings.Contains(s.Name, text) {
			return true
		}
		label = spelling.appendLabel(label[:0], &s)
		return bytes.Contains(label, wanted)
	}
}

// letters is a Bloom filter of a folded text's characters. It rules out most
// labels, so that a search can fold the rest anew and none need be kept.
type letters [4]uint64

func lettersOf(folded []byte) (l letters) {
	for _, r := range string(folded) {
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

func (d *Dex) indexLetters() []letters {
	index := make([]letters, d.Len())
	var label []byte
	for entry, s := range d.All() {
		label = folding.appendLabel(label[:0], &s)
		index[entry] = lettersOf(label)
	}
	return index
}

func isLetterOrDigit(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func hasCase(r rune) bool { return unicode.SimpleFold(r) != r }
