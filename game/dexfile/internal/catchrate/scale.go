// Package catchrate reads a catch cell, and converts it between the scales that files use.
package catchrate

import (
	"fmt"
	"strings"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/cell"
)

// Scale is what the numbers in a catch column mean.
type Scale string

// The scales. Auto leaves the choice to the reader.
const (
	Auto     Scale = ""
	Percent  Scale = "percent"
	Rate     Scale = "255"
	Fraction Scale = "fraction"
)

// Scales lists the scales that a file can have.
func Scales() []Scale { return []Scale{Percent, Rate, Fraction} }

// ParseScale reads a scale's value or a usual name for it, such as "%" or "0-255".
func ParseScale(text string) (Scale, error) {
	switch strings.ReplaceAll(strings.ToLower(strings.TrimSpace(text)), "–", "-") {
	case "", "auto", "automatic":
		return Auto, nil
	case "percent", "percentage", "%", "100", "0-100", "0..100":
		return Percent, nil
	case "rate", "capture rate", "capture_rate", "255", "0-255", "0..255":
		return Rate, nil
	case "fraction", "1", "0-1", "0..1":
		return Fraction, nil
	}
	return Auto, fmt.Errorf("%q is not a catch scale: choose auto, percent, 255 or fraction", cell.Shorten(text))
}

// Name is the scale as players see it.
func (s Scale) Name() string {
	switch s {
	case Auto:
		return "Automatic"
	case Percent:
		return "Percent (0–100)"
	case Rate:
		return "Capture rate (0–255)"
	case Fraction:
		return "Fraction (0–1)"
	}
	return string(s)
}
