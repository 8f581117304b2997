package dex

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Search returns the entries whose name holds the text, blind to case, accents
// and punctuation, or whose number it is. What is a wildcard elsewhere is plain
// text here. An empty text finds every entry.
func (d *Dex) Search(text string) []int {
	text = strings.TrimSpace(text)
	number, numberErr := strconv.Atoi(strings.TrimPrefix(text, "#"))
	wanted, holdsText := lettersOf(Fold(text)), labelTest(text)
	var found []int
	for entry := range d.Len() {
		if text == "" || numberErr == nil && int(d.records.rows[entry].number) == number || d.letters()[entry].include(wanted) && holdsText(d.At(entry)) {
			found = append(found, entry)
		}
	}
	return found
}

// labelTest tells whether a species' label holds the text. It is for one goroutine.
func labelTest(text string) func(Species) bool {
	if literal := strings.ContainsAny(text, "(%_*") || !strings.ContainsFunc(text, isLetterOrDigit); literal {
		if text = strings.ToLower(text); !strings.ContainsFunc(text, hasCase) {
			return func(s Species) bool { return strings.Contains(s.Label(), text) }
		}
		return func(s Species) bool { return strings.Contains(strings.ToLower(s.Label()), text) }
	}
	var label []byte
	wanted := appendFolded(nil, text)
	hasMarks := bytes.ContainsFunc(wanted, unicode.IsMark) // which folding may reorder
	return func(s Species) bool {
		if !hasMarks && strings.Contains(s.Name, text) {
			return true
		}
		label = appendFolded(label[:0], s.Label())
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

func (d *Dex) indexLetters() []letters {
	index := make([]letters, d.Len())
	for entry, s := range d.All() {
		index[entry] = lettersOf(Fold(s.Label()))
	}
	return index
}

func isLetterOrDigit(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func hasCase(r rune) bool { return unicode.SimpleFold(r) != r }

// NameRank counts the entries whose labels come before this one's, blind to case, accents and punctuation.
func (d *Dex) NameRank(entry int) int { return int(d.nameRanks()[entry]) }

func (d *Dex) rankNames() []int32 {
	labels, order := make([]string, d.Len()), make([]int32, d.Len())
	for entry, s := range d.All() {
		labels[entry], order[entry] = Fold(s.Label()), int32(entry)
	}
	slices.SortFunc(order, func(a, b int32) int { return strings.Compare(labels[a], labels[b]) })
	ranks, rank := make([]int32, d.Len()), 0
	for place, entry := range order {
		if labels[entry] != labels[order[rank]] {
			rank = place
		}
		ranks[entry] = int32(rank)
	}
	return ranks
}
