// Package dex holds species, Pokédexes and the built-in ones.
package dex

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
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

// NoEarlierStage is the EvolvesFrom that makes a first stage of a species that would
// otherwise get an earlier one by its built-in name. For any other, [New] makes it 0.
const NoEarlierStage = -1

const formOpens, formCloses = " (", ")"

// Label is the name with its form, as players see it.
func (s Species) Label() string {
	if s.Form == "" {
		return s.Name
	}
	return s.Name + formOpens + s.Form + formCloses
}

// AdventureRate is the capture rate as Adventure uses it: at least 3, so that
// everything can be caught and a Master Ball never misses.
func (s Species) AdventureRate() int { return adventureRate(s.CaptureRate) }

func adventureRate(captureRate int) int { return max(captureRate, 3) }

// Validate reports the first field that a Pokédex cannot hold.
func (s Species) Validate() error {
	switch {
	case s.Number < -MaxNumber || s.Number > MaxNumber:
		return fmt.Errorf("the number %d has more than nine digits", s.Number)
	case len(s.Types) < 1 || len(s.Types) > 2:
		return errors.New("it needs one or two types")
	case s.CatchPercent < 0 || s.CatchPercent > MaxPercent:
		return fmt.Errorf("the catch %% is %d, and must be 0 to %d", s.CatchPercent, MaxPercent)
	case s.CaptureRate < 0 || s.CaptureRate > MaxRate:
		return fmt.Errorf("the capture rate is %d, and must be 0 to %d", s.CaptureRate, MaxRate)
	case s.BaseHP < 0 || s.BaseHP > MaxBaseHP:
		return fmt.Errorf("the base HP is %d, and must be 0 to %d", s.BaseHP, MaxBaseHP)
	case s.Color != "" && !slices.Contains(colors, s.Color):
		return fmt.Errorf("%.40q is not a colour", s.Color)
	case s.Shape != "" && !slices.Contains(shapes, s.Shape):
		return fmt.Errorf("%.40q is not a shape", s.Shape)
	case s.Home != Anywhere && !slices.Contains(habitats, s.Home):
		return fmt.Errorf("%.40q is not a habitat", s.Home)
	case s.Picture != "" && !pictureIDPattern.MatchString(string(s.Picture)):
		return fmt.Errorf("%.40q is not a picture's id", s.Picture)
	}
	if err := ValidateText("name", s.Name); err != nil {
		return err
	}
	for _, name := range s.Types {
		if err := ValidateText("type", name); err != nil {
			return err
		}
	}
	if s.Description != "" {
		if err := validateText("description", s.Description, MaxDescriptionLength); err != nil {
			return err
		}
	}
	if s.Form == "" {
		return nil
	}
	return ValidateText("form", s.Form)
}

// ValidateText checks a name, a form, a type or the like; field is what the error calls it.
func ValidateText(field, text string) error { return validateText(field, text, MaxNameLength) }

func validateText(field, text string, maxLength int) error {
	switch {
	case strings.TrimSpace(text) == "":
		return fmt.Errorf("the %s is empty", field)
	case utf8.RuneCountInString(text) > maxLength:
		return fmt.Errorf("the %s is longer than %d characters", field, maxLength)
	case !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl):
		return fmt.Errorf("the %s holds a character that is not text", field)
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
