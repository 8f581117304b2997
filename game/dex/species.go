// Package dex holds species, Pokédexes and the built-in ones.
package dex

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tallgrass/tallgrass/game/message"
)

// Limits on a Pokédex.
const (
	MaxEntries    = 50_000
	MaxNameLength = 80 // characters in a name, a form or a type
	MaxNumber     = 999_999_999
	MaxPercent    = 100
	MaxRate       = 255
	MaxBaseHP     = 9_999

	MaxDescriptionLength = 500 // characters
)

// Species is one entry of a Pokédex.
type Species struct {
	Number       int      `json:"number"` // forms may share one; zero and negative are allowed
	Name         string   `json:"name"`
	Form         string   `json:"form,omitempty"`
	Types        []string `json:"types"`             // one or two
	CatchPercent int      `json:"catch_percent"`     // 0 to 100, used by Safari
	CaptureRate  int      `json:"capture_rate"`      // 0 to 255, used by Adventure
	BaseHP       int      `json:"base_hp,omitempty"` // 0 when unknown
	Color        Color    `json:"color,omitempty"`   // empty when unknown
	Shape        Shape    `json:"shape,omitempty"`   // empty when unknown

	// [New] works out the next three where they are left unsaid.
	EvolvesFrom int     `json:"evolves_from,omitempty"` // the earlier stage's place in the same Pokédex, counted from 1, or NoEarlierStage
	Legend      *bool   `json:"legend,omitempty"`       // see IsLegend
	Home        Habitat `json:"habitat,omitempty"`      // see Habitat

	Description string    `json:"description,omitempty"`
	Picture     PictureID `json:"picture,omitempty"` // empty for one that we draw
}

// NoEarlierStage is the EvolvesFrom that makes a first stage of a species whose built-in
// namesake has an earlier one, whether or not the Pokédex has that yet. For any other, [New] makes it 0.
const NoEarlierStage = -1

// Label is the name with its form, as players see it.
func (s Species) Label() string {
	if s.Form == "" {
		return s.Name
	}
	return s.Name + " (" + s.Form + ")"
}

// AdventureRate is the capture rate as Adventure uses it: at least 3, so that
// everything can be caught and a Master Ball never misses.
func (s Species) AdventureRate() int { return adventureRate(s.CaptureRate) }

func adventureRate(captureRate int) int { return max(captureRate, 3) }

// Validate reports the first field that a Pokédex cannot hold. Like every error of this
// package, that is a message.Message, worded to follow a colon.
func (s Species) Validate() error {
	switch {
	case s.Number < -MaxNumber || s.Number > MaxNumber:
		return message.New("dex.long-number", message.Number("Number", s.Number))
	case len(s.Types) < 1 || len(s.Types) > 2:
		return message.New("dex.types")
	case s.CatchPercent < 0 || s.CatchPercent > MaxPercent:
		return message.New("dex.bad-percent", message.Number("Value", s.CatchPercent), message.Number("Max", MaxPercent))
	case s.CaptureRate < 0 || s.CaptureRate > MaxRate:
		return message.New("dex.bad-rate", message.Number("Value", s.CaptureRate), message.Number("Max", MaxRate))
	case s.BaseHP < 0 || s.BaseHP > MaxBaseHP:
		return message.New("dex.bad-hp", message.Number("Value", s.BaseHP), message.Number("Max", MaxBaseHP))
	case s.Color != "" && !slices.Contains(colors, s.Color):
		return message.New("dex.bad-color", message.Quoted("Text", s.Color))
	case s.Shape != "" && !slices.Contains(shapes, s.Shape):
		return message.New("dex.bad-shape", message.Quoted("Text", s.Shape))
	case s.Home != Anywhere && !slices.Contains(habitats, s.Home):
		return message.New("dex.bad-habitat", message.Quoted("Text", s.Home))
	case s.Picture != "" && !pictureIDPattern.MatchString(string(s.Picture)):
		return message.New("dex.bad-picture", message.Quoted("Text", s.Picture))
	}
	err := validateText(message.New("dex.name"), s.Name, MaxNameLength)
	for _, name := range s.Types {
		if err == nil {
			err = ValidateType(name)
		}
	}
	if err == nil && s.Description != "" {
		err = validateText(message.New("dex.description"), s.Description, MaxDescriptionLength)
	}
	if err == nil && s.Form != "" {
		err = validateText(message.New("dex.form"), s.Form, MaxNameLength)
	}
	return err
}

// ValidateType checks the name of a type.
func ValidateType(name string) error {
	return validateText(message.New("dex.type"), name, MaxNameLength)
}

// ValidateName checks the name of a Pokédex.
func ValidateName(name string) error {
	return validateText(message.New("dex.dex-name"), name, MaxNameLength)
}

func validateText(field message.Message, text string, maxLength int) error {
	switch {
	case strings.TrimSpace(text) == "":
		return message.New("dex.text-empty", message.Nested("Field", field))
	case utf8.RuneCountInString(text) > maxLength:
		return message.New("dex.text-too-long", message.Nested("Field", field), message.Number("Max", maxLength))
	case !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl):
		return message.New("dex.not-text", message.Nested("Field", field))
	}
	return nil
}

// PercentFromRate scales a capture rate to the nearest catch %. What could be
// caught stays catchable: a rate above 0 gives at least 1.
func PercentFromRate(rate int) int {
	if rate == 0 {
		return 0
	}
	return max(1, (rate*MaxPercent+MaxRate/2)/MaxRate)
}
