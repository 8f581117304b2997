package table

import "github.com/tallgrass/tallgrass/game/message"

// Options are the user's corrections to how a file is read. The zero value detects everything.
type Options struct {
	Encoding    string        // of a text file, by its WHATWG name, such as "shift_jis"
	Sheet       string        // of a workbook, or the key of a JSON file's list
	Header      Header        // whether the first row of a table is its header
	Columns     map[Field]int // an index in the report's Columns, or NoColumn; other fields are detected
	Scale       Scale         // of the catch column; a file with a count line is always in percent
	SkipBadRows bool          // leave out rows with errors, and warn of them instead
}

// Header is the answer to "is the first row a header?".
type Header string

// The answers. HeaderAuto leaves it to the reader.
const (
	HeaderAuto Header = ""
	HeaderYes  Header = "yes"
	HeaderNo   Header = "no"
)

// Scale is what the numbers in a catch column mean.
type Scale string

// The scales. ScaleAuto leaves the choice to the reader.
const (
	ScaleAuto     Scale = ""
	ScalePercent  Scale = "percent"
	ScaleRate     Scale = "255"
	ScaleFraction Scale = "fraction"
)

// Label is the scale as players see it.
func (s Scale) Label() message.Message {
	return map[Scale]message.Message{
		ScalePercent:  message.New("file.scale.percent"),
		ScaleRate:     message.New("file.scale.rate"),
		ScaleFraction: message.New("file.scale.fraction"),
	}[s]
}
