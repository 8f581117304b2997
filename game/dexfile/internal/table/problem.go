package table

import "github.com/tallgrass/tallgrass/game/message"

// Problem is an error or a warning about one line. As an error, it refuses the whole file.
type Problem struct {
	Line   int
	Column Column // zero unless it is about one cell
	Found  string // the text at fault
	Cause  message.Message
}

func (p Problem) Error() string { return p.Message().Error() }

// Message is the cause with its place. Without a line, the cause is a sentence of its own.
func (p Problem) Message() message.Message {
	line, cause := message.Number("Line", p.Line), message.Nested("Cause", p.Cause)
	found := message.Text("Found", Shorten(p.Found))
	switch {
	case p.Line == 0:
		return p.Cause
	case p.Column.Number == 0 && found.Text == "":
		return message.New("file.at.line", line, cause)
	case p.Column.Number == 0:
		return message.New("file.at.text", line, found, cause)
	case found.Text == "":
		return message.New("file.at.empty-cell", line, message.Nested("Column", p.Column.place()), cause)
	}
	return message.New("file.at.cell", line, message.Nested("Column", p.Column.place()), found, cause)
}

// Column is one column of a file and what it became. Its JSON is a stored format.
type Column struct {
	Number  int    `json:"number"`            // from 1
	Header  string `json:"header"`            // shortened, and empty if it has none
	Sample  string `json:"sample"`            // a first value, shortened
	Field   Field  `json:"field"`             // empty when unused
	Implied Field  `json:"implied,omitempty"` // what its format has here, if the header is not the file's own
}

// Label is what players call the column.
func (c Column) Label() message.Message {
	switch {
	case c.Implied != "":
		return c.Implied.Label()
	case c.Header == "":
		return message.New("file.column.unnamed", message.Number("Number", c.Number))
	}
	return message.Verbatim(c.Header)
}

func (c Column) place() message.Message {
	if c.Header == "" {
		return message.New("file.column.by-number", message.Number("Number", c.Number))
	}
	return message.New("file.column.by-header", message.Nested("Header", c.Label()))
}

// NotAPokedex refuses a file of another kind, such as a picture.
func NotAPokedex(kind message.Message) error {
	return message.New("file.not-a-pokedex", message.Nested("Kind", kind))
}

// Warnings keeps a file's warnings short: of those with one cause it lists the
// first few and counts the rest.
type Warnings struct {
	listed []Problem
	counts map[string]int
}

const listedPerCause = 5

// Warn adds a warning about the whole file.
func (w *Warnings) Warn(sentence message.Message) { w.WarnOf(Problem{Cause: sentence}) }

// WarnAt adds a warning about some text on a line.
func (w *Warnings) WarnAt(line int, found string, cause message.Message) {
	w.WarnOf(Problem{Line: line, Found: found, Cause: cause})
}

// WarnOf adds any warning.
func (w *Warnings) WarnOf(p Problem) {
	if w.counts == nil {
		w.counts = map[string]int{}
	}
	cause := p.Cause.Error()
	if w.counts[cause]++; w.counts[cause] <= listedPerCause {
		w.listed = append(w.listed, p)
	}
}

// List gives the warnings in the order in which they came.
func (w *Warnings) List() []message.Message {
	var list []message.Message
	seen := map[string]int{}
	for _, p := range w.listed {
		list = append(list, p.Message())
		cause := p.Cause.Error()
		seen[cause]++
		if more := w.counts[cause] - listedPerCause; more > 0 && seen[cause] == listedPerCause {
			list = append(list, message.New("file.likewise", message.Count(more), message.Nested("Cause", p.Cause)))
		}
	}
	return list
}
