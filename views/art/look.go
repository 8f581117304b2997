package art

import "strings"

// A trait is one choice that goes into a creature, mostly a row of a table.
type trait int

const (
	// The species' own.
	colorTrait trait = iota
	firstTypeTrait
	secondTypeTrait // the first again, for a species of one type
	growthTrait
	legendTrait
	shinyTrait
	poseTrait

	// The family's.
	accentColorTrait // the palette that the accent comes from
	shadeTrait
	accentTrait
	crestTrait
	skullTrait
	earsTrait
	eyesTrait
	mouthTrait
	maskTrait
	markingTrait
	tailTrait
	wingTrait

	traitCount

	firstFamilyTrait = accentColorTrait
)

// digits spell a Look, one to a trait.
const digits = "0123456789abcdefghijklmnopqrstuvwxyz"

// choices counts each trait's values. Where the table depends on the type, the
// trait takes every digit and wraps around; see [pick].
var choices = [traitCount]int{
	colorTrait:       len(palettes),
	firstTypeTrait:   len(features),
	secondTypeTrait:  len(features),
	growthTrait:      int(fullGrown) + 1,
	legendTrait:      2,
	shinyTrait:       2,
	poseTrait:        len(poses),
	accentColorTrait: len(palettes),
	shadeTrait:       shadesPerColor,
	accentTrait:      accentsPerColor,
	crestTrait:       len(digits),
	skullTrait:       len(inventedSkulls),
	earsTrait:        len(inventedEars),
	eyesTrait:        len(eyes),
	mouthTrait:       len(mouths),
	maskTrait:        len(masks),
	markingTrait:     len(markings),
	tailTrait:        len(digits),
	wingTrait:        len(digits),
}

// Look is everything that a creature's drawing depends on. Looks are
// comparable, and every one can be drawn.
type Look struct {
	kind   int
	traits [traitCount]uint8
}

// Shiny is the same creature in other colours, with a sparkle.
func (l Look) Shiny() Look {
	l.set(shinyTrait, 1)
	return l
}

// ParseLook reads what [Look.String] wrote, and refuses anything else.
func ParseLook(text string) (Look, bool) {
	name, spelled, _ := strings.Cut(text, "-")
	l := Look{kind: kindIndex(name)}
	if l.kind < 0 || len(spelled) != len(l.traits) {
		return Look{}, false
	}
	for t := range traitCount {
		value := strings.IndexByte(digits[:choices[t]], spelled[t])
		if value < 0 {
			return Look{}, false
		}
		l.set(t, value)
	}
	return l, true
}

// String spells the look in a word and a few digits, fit for a URL.
func (l Look) String() string {
	var spelled [traitCount]byte
	for t, value := range l.traits {
		spelled[t] = digits[value]
	}
	return kinds[l.kind].name + "-" + string(spelled[:])
}

func (l *Look) set(t trait, value int) {
	l.traits[t] = uint8(value % choices[t])
}

func (l Look) is(t trait) bool { return l.traits[t] != 0 }

// pick returns the row of a table that a trait chooses.
func pick[Row any](l Look, t trait, rows []Row) Row {
	return rows[int(l.traits[t])%len(rows)]
}
