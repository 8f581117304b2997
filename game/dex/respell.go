package dex

import (
	"slices"
	"strings"
	"sync/atomic"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

const (
	runesPerPage = 256
	tabledRunes  = 0x40000 // the planes that hold letters; bounds a table at 4 MB
	spellingSize = 12
)

// A respelling rewrites text by looking up what its rule does to each character,
// which is many times quicker than the rule. Its table fills as scripts are met.
type respelling struct {
	rule  func(string) string
	pages [tabledRunes / runesPerPage]atomic.Pointer[[runesPerPage]spelling]
}

// spelling is what a rule makes of one character.
type spelling struct {
	text    [spellingSize]byte
	size    uint8
	tooLong bool
	// The combining classes at either end: marks that are out of order change places.
	firstClass, lastClass uint8
}

var (
	folding  = respelling{rule: foldByRule}
	lowering = respelling{rule: strings.ToLower}
)

// append adds what the rule makes of the text.
func (s *respelling) append(to []byte, text string) []byte {
	start, end, lastClass := len(to), len(to), uint8(0)
	to = to[:cap(to)]
	for _, r := range text {
		if r >= tabledRunes {
			return append(to[:start], s.rule(text)...)
		}
		page := s.pages[uint32(r)/runesPerPage].Load()
		if page == nil {
			page = s.fillPage(r)
		}
		next := &page[uint32(r)%runesPerPage]
		if next.tooLong || next.firstClass != 0 && next.firstClass < lastClass {
			return append(to[:start], s.rule(text)...)
		}
		if len(to)-end < spellingSize {
			to = slices.Grow(to[:end], len(text)+spellingSize)
			to = to[:cap(to)]
		}
		*(*[spellingSize]byte)(to[end:]) = next.text // a copy of fixed size needs no call
		end, lastClass = end+int(next.size), next.lastClass
	}
	return to[:end]
}

// appendLabel is append for the species' Label, without making that.
func (s *respelling) appendLabel(to []byte, species *Species) []byte {
	to = s.append(to, species.Name)
	if species.Form != "" {
		to = s.append(s.append(s.append(to, formOpens), species.Form), formCloses)
	}
	return to
}

func (s *respelling) fillPage(r rune) *[runesPerPage]spelling {
	page, first := new([runesPerPage]spelling), r-r%runesPerPage
	for i := range page {
		character := string(first + rune(i))
		text, parts := s.rule(character), norm.NFKD.String(character)
		_, lastSize := utf8.DecodeLastRuneInString(parts)
		page[i] = spelling{
			tooLong:    len(text) > spellingSize,
			firstClass: norm.NFKD.PropertiesString(parts).CCC(),
			lastClass:  norm.NFKD.PropertiesString(parts[len(parts)-lastSize:]).CCC(),
		}
		page[i].size = uint8(copy(page[i].text[:], text))
	}
	s.pages[r/runesPerPage].Store(page)
	return page
}
