package art

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"strings"

	"github.com/tallgrass/tallgrass/game/dex"
)

// A trait is one choice that goes into a creature, mostly a row of a table.
type trait int

const (
	shapeTrait trait = iota
	bodyTrait
	colorTrait
	shadeTrait
	accentTrait
	firstTypeTrait
	secondTypeTrait // the first again, for a species of one type
	outfitTrait
	crestTrait
	skullTrait
	poseTrait
	earsTrait
	eyesTrait
	mouthTrait
	maskTrait
	markingTrait
	tailTrait
	wingTrait
	traitCount
)

// digits spell a Look, one to a trait.
const digits = "0123456789abcdefghijklmnopqrstuvwxyz"

// salt deals the traits. Any value works; under this one, few of the first 151
// species that share a shape and colour share a body too.
const salt = "12612 "

// choices counts each trait's values. Where the table depends on the shape or
// type, the trait takes every digit and wraps around; see [pick].
var choices = [traitCount]int{
	shapeTrait:      len(plans),
	bodyTrait:       len(digits),
	colorTrait:      len(palettes),
	shadeTrait:      shadesPerColor,
	accentTrait:     accentsPerColor,
	firstTypeTrait:  len(features),
	secondTypeTrait: len(features),
	outfitTrait:     len(digits),
	crestTrait:      len(digits),
	skullTrait:      len(digits),
	poseTrait:       len(poses),
	earsTrait:       len(digits),
	eyesTrait:       len(eyes),
	mouthTrait:      len(digits),
	maskTrait:       len(masks),
	markingTrait:    len(markings),
	tailTrait:       len(digits),
	wingTrait:       len(digits),
}

// Look is everything that a creature's drawing depends on. Looks are
// comparable, and every one can be drawn.
type Look struct {
	traits [traitCount]uint8
}

// LookOf gives a species its look: the body from its shape, the coat from its
// colour, features from its types, and the rest from a hash of its label.
func LookOf(s dex.Species) Look {
	var l Look
	hash := sha256.Sum256([]byte(salt + s.Label()))
	for t := range traitCount {
		l.set(t, int(hash[t]))
	}
	if len(s.Types) > 0 {
		l.set(firstTypeTrait, featureIndex(s.Types[0]))
		l.set(secondTypeTrait, featureIndex(s.Types[len(s.Types)-1]))
	}

	usual := pick(l, firstTypeTrait, features)
	shape, color := s.Shape, s.Color
	if planIndex(shape) < 0 {
		shape = pick(l, shapeTrait, usual.shapes)
	}
	if paletteIndex(color) < 0 {
		color = pick(l, colorTrait, usual.colors)
	}
	l.set(shapeTrait, planIndex(shape))
	l.set(colorTrait, paletteIndex(color))
	return l
}

// ParseLook reads what [Look.String] wrote, and refuses anything else.
func ParseLook(text string) (Look, bool) {
	var l Look
	if len(text) != len(l.traits) {
		return Look{}, false
	}
	for t := range traitCount {
		value := strings.IndexByte(digits[:choices[t]], text[t])
		if value < 0 {
			return Look{}, false
		}
		l.set(t, value)
	}
	return l, true
}

// String spells the look in a few letters and digits, fit for a URL.
func (l Look) String() string {
	var text [traitCount]byte
	for t, value := range l.traits {
		text[t] = digits[value]
	}
	return string(text[:])
}

func (l *Look) set(t trait, value int) {
	l.traits[t] = uint8(value % choices[t])
}

// pick returns the row of a table that a trait chooses.
func pick[Row any](l Look, t trait, rows []Row) Row {
	return rows[int(l.traits[t])%len(rows)]
}

func planIndex(shape dex.Shape) int {
	return slices.IndexFunc(plans, func(p plan) bool { return p.shape == shape })
}

func paletteIndex(color dex.Color) int {
	return slices.IndexFunc(palettes, func(p palette) bool { return p.color == color })
}

// featureIndex finds a type's features. An unknown type borrows another's.
func featureIndex(typeName string) int {
	name := strings.ToLower(typeName)
	if i := slices.IndexFunc(features, func(f feature) bool { return f.typeName == name }); i >= 0 {
		return i
	}
	hash := sha256.Sum256([]byte(name))
	return int(binary.BigEndian.Uint16(hash[:])) % len(features)
}
