package game

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tallgrass/tallgrass/game/refusal"
)

// ShownName is a name as it can stand among others: with nothing that turns the
// text around or spills over its line, and never blank. Stored names are not
// changed, and those from before these rules may need it.
func ShownName(name string) string {
	const mostMarks = 4 // on one letter: enough for any script
	marks := 0
	shown := strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Bidi_Control, r), unicode.IsControl(r):
			return -1
		case unicode.IsSpace(r), strings.ContainsRune(blankLetters, r):
			return ' '
		case unicode.IsMark(r):
			if marks++; marks > mostMarks {
				return -1
			}
		case isVisible(r):
			marks = 0
		}
		return r
	}, name)
	if !strings.ContainsFunc(shown, isVisible) {
		return "Unnamed"
	}
	return strings.Join(strings.Fields(shown), " ")
}

// CheckName refuses a new name or title of the wrong length, or one that ShownName
// would have to mend. The sentence starts with what, such as "A trainer's name".
func CheckName(what, name string, maxLength int) error {
	if err := checkStoredName(what, name, maxLength); err != nil {
		return err
	}
	switch {
	case !strings.ContainsFunc(name, isVisible):
		return refusal.Newf(refusal.BadInput, "%s needs a letter, digit or sign that can be seen.", what)
	case strings.ContainsAny(name, directionOverrides):
		return refusal.Newf(refusal.BadInput, "%s cannot hold the hidden character that turns text around. Type it in, without pasting.", what)
	}
	return nil
}

// checkStoredName is the part of CheckName that every name has always had to pass.
func checkStoredName(what, name string, maxLength int) error {
	switch length := utf8.RuneCountInString(name); {
	case !strings.ContainsFunc(name, func(r rune) bool { return unicode.IsGraphic(r) && !unicode.IsSpace(r) }):
		return refusal.Newf(refusal.BadInput, "%s needs 1 to %d characters.", what, maxLength)
	case length > maxLength:
		return refusal.Newf(refusal.BadInput, "%s has at most %d characters, and this has %d.", what, maxLength, length)
	case !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl):
		return refusal.Newf(refusal.BadInput, "%s must be one line of plain text.", what)
	}
	return nil
}

const (
	directionOverrides = "\u202D\u202E"
	// The Hangul fillers, the empty Braille cell and the null notehead count as letters or signs, and draw nothing.
	blankLetters = "\u115F\u1160\u3164\uFFA0\u2800\U0001D159"
)

func isVisible(r rune) bool {
	return unicode.IsGraphic(r) && !unicode.IsSpace(r) && !unicode.IsMark(r) && !strings.ContainsRune(blankLetters, r)
}
