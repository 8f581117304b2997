package dexfile

import (
	"fmt"
	"strings"
)

// Options are the user's corrections to how a file is read. The zero value
// detects everything.
type Options struct {
	// Scale is that of the catch column. A file with a count line is always in percent.
	Scale Scale
	// Columns gives a field's index in Report.Columns, or NoColumn.
	// Fields that are left out are detected.
	Columns map[Field]int
	// SkipBadRows leaves out rows with errors, and warns of them instead.
	SkipBadRows bool
}

// NoColumn says, in Options.Columns, to read a field from no column.
const NoColumn = -1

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
	switch strings.ReplaceAll(strings.ToLower(strings.TrimSpace(text)), "–", "-") {
	case "", "auto", "automatic":
		return ScaleAuto, nil
	case "percent", "percentage", "%", "100", "0-100", "0..100":
		return ScalePercent, nil
	case "rate", "capture rate", "capture_rate", "255", "0-255", "0..255":
		return ScaleRate, nil
	case "fraction", "1", "0-1", "0..1":
		return ScaleFraction, nil
	}
	return ScaleAuto, fmt.Errorf("%q is not a catch scale: choose auto, percent, 255 or fraction", shorten(text))
}

// Name is the scale as players see it.
func (s Scale) Name() string {
	switch s {
	case ScaleAuto:
		return "Automatic"
	case ScalePercent:
		return "Percent (0–100)"
	case ScaleRate:
		return "Capture rate (0–255)"
	case ScaleFraction:
		return "Fraction (0–1)"
	}
	return string(s)
}

// Field is what a column can become.
type Field string

// The fields.
const (
	FieldNumber      Field = "number"
	FieldName        Field = "name"
	FieldForm        Field = "form"
	FieldType1       Field = "type1"
	FieldType2       Field = "type2"
	FieldCatch       Field = "catch"        // read on the file's Scale
	FieldCaptureRate Field = "capture_rate" // always 0 to 255, for files that give both rates
	FieldBaseHP      Field = "base_hp"
	FieldColor       Field = "color"
	FieldShape       Field = "shape"
)

var fieldNames = map[Field]string{
	FieldNumber:      "Number",
	FieldName:        "Name",
	FieldForm:        "Form",
	FieldType1:       "Type",
	FieldType2:       "Second type",
	FieldCatch:       "Catch rate",
	FieldCaptureRate: "Second rate (0–255)",
	FieldBaseHP:      "Base HP",
	FieldColor:       "Colour",
	FieldShape:       "Shape",
}

// Fields lists every field.
func Fields() []Field {
	return []Field{
		FieldNumber, FieldName, FieldForm, FieldType1, FieldType2,
		FieldCatch, FieldCaptureRate, FieldBaseHP, FieldColor, FieldShape,
	}
}

// Name is the field as players see it.
func (f Field) Name() string {
	if name, known := fieldNames[f]; known {
		return name
	}
	return string(f)
}
