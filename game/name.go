package game

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// ShownName is a name as it can stand among others: with nothing that reverses the
// text or spills over its line, and never blank. Stored names are not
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

// NameValue is ShownName for a page, where "Unnamed" is in the reader's language.
func NameValue(name, stored string) message.Value {
	if !strings.ContainsFunc(stored, isVisible) {
		return message.Nested(name, message.New("name.unnamed"))
	}
	return message.Text(name, ShownName(stored))
}

// ValidateName refuses a new name or title of the wrong length, or one that ShownName
// would have to mend. what is the subject of the refusal, such as "A trainer's name".
func ValidateName(what message.Message, name string, maxLength int) error {
	if err := checkStoredName(what, name, maxLength); err != nil {
		return err
	}
	switch {
	case !strings.ContainsFunc(name, isVisible):
		return refusal.New(refusal.BadInput, "name.invisible", message.Nested("What", what))
	case strings.ContainsAny(name, directionOverrides):
		return refusal.New(refusal.BadInput, "name.direction", message.Nested("What", what))
	}
	return nil
}

// checkStoredName is the part of ValidateName that every name has always had to pass.
func checkStoredName(what message.Message, name string, maxLength int) error {
	switch length := utf8.RuneCountInString(name); {
	case !strings.ContainsFunc(name, func(r rune) bool { return unicode.IsGraphic(r) && !unicode.IsSpace(r) }):
		return refusal.New(refusal.BadInput, "name.empty", message.Nested("What", what), message.Number("Max", maxLength))
	case length > maxLength:
		return refusal.New(refusal.BadInput, "name.long", message.Nested("What", what), message.Number("Max", maxLength), message.Number("Length", length))
	case !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl):
		return refusal.New(refusal.BadInput, "name.not-plain", message.Nested("What", what))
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
