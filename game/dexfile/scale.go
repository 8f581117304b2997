package dexfile

import "github.com/tallgrass/tallgrass/game/dexfile/internal/catchrate"

// Scale is what the numbers in a catch column mean.
type Scale string

// The scales. ScaleAuto asks Read to decide.
const (
	ScaleAuto     Scale = ""
	ScalePercent  Scale = "percent"
	ScaleRate     Scale = "255"
	ScaleFraction Scale = "fraction"
)

// Scales lists the scales that a file can have.
func Scales() []Scale { return []Scale{ScalePercent, ScaleRate, ScaleFraction} }

// ParseScale reads a scale's value or a usual name for it, such as "%" or "0-255".
func ParseScale(text string) (Scale, error) {
	scale, err := catchrate.ParseScale(text)
	return Scale(scale), err
}

// Name is the scale as players see it.
func (s Scale) Name() string { return catchrate.Scale(s).Name() }
