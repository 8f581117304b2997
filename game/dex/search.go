package dex

import (
	"strconv"
	"strings"
	"unicode"
)

// Search returns the entries whose name holds the text, blind to case, accents
// and punctuation, or whose number it is. What is a wildcard elsewhere is plain
// text here. An empty text finds every entry.
func (d *Dex) Search(text string) []int {
	text = strings.TrimSpace(text)
	folded := Fold(text)
	number, numberErr := strconv.Atoi(strings.TrimPrefix(text, "#"))
	literal := strings.ContainsAny(text, "(%_*") || !strings.ContainsFunc(text, isLetterOrDigit)
	hasText := func(entry int) bool {
		if literal {
			return strings.Contains(strings.ToLower(d.At(entry).Label()), strings.ToLower(text))
		}
		return strings.Contains(d.foldedLabels()[entry], folded)
	}
	var found []int
	for entry := range d.Len() {
		if text == "" || numberErr == nil && d.At(entry).Number == number || hasText(entry) {
			found = append(found, entry)
		}
	}
	return found
}

// CompareNames orders two entries by name, blind to case, accents and punctuation.
func (d *Dex) CompareNames(a, b int) int {
	labels := d.foldedLabels()
	return strings.Compare(labels[a], labels[b])
}

func (d *Dex) foldLabels() []string {
	labels := make([]string, d.Len())
	for entry, s := range d.All() {
		labels[entry] = Fold(s.Label())
	}
	return labels
}

func isLetterOrDigit(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
