package locale

import (
	"errors"
	"html"
	"slices"
	"strconv"
	"strings"

	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// Text words a message. The zero message is "".
func (l *Language) Text(m message.Message) string {
	switch m.Key {
	case "":
		return ""
	case "verbatim": // it has no words of its own
		return l.Value(m.Values[0])
	}
	return l.fill(l.entry(m), m.Values, false)
}

// HTML words a message whose entry holds tags, such as a link. The values are escaped.
func (l *Language) HTML(m message.Message) string { return l.fill(l.entry(m), m.Values, true) }

// fill puts the values in place of an entry's placeholders, such as {{.Name}}.
func (l *Language) fill(entry string, values []message.Value, escape bool) string {
	text, rest, _ := strings.Cut(entry, "{{.")
	name, rest, found := strings.Cut(rest, "}}")
	value := valueNamed(values, name)
	if !found || value == nil {
		return entry
	}
	worded := l.Value(*value)
	if escape {
		worded = html.EscapeString(worded)
	}
	return text + worded + l.fill(rest, values, escape)
}

func valueNamed(values []message.Value, name string) *message.Value {
	for i := range values {
		if values[i].Name == name {
			return &values[i]
		}
	}
	return nil
}

// Error is err's text, with the message that it wraps put into words. Joined errors get a line each.
func (l *Language) Error(err error) string {
	if refused, ok := err.(*refusal.Error); ok { //nolint:errorlint // unwrapped, as for each disabled button, it needs no search
		return l.Text(refused.Message)
	}
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		var lines []string
		for _, err := range joined.Unwrap() {
			lines = append(lines, l.Error(err))
		}
		return strings.Join(lines, "\n")
	}
	if m, ok := errors.AsType[message.Message](err); ok {
		return strings.Replace(err.Error(), m.Error(), l.Text(m), 1)
	}
	return err.Error()
}

// Value writes a value as it stands in a sentence.
func (l *Language) Value(value message.Value) string {
	switch value.Kind {
	case message.NumberKind:
		return strconv.Itoa(value.Number)
	case message.GroupedKind:
		return l.grouped(value.Number)
	case message.FigureKind:
		return l.figure(value.Text)
	case message.MoneyKind:
		return l.money(value.Number, "")
	case message.GainKind:
		return l.money(value.Number, "+")
	case message.SpeciesKind:
		return l.Species(value.Number)
	case message.TypeKind:
		return l.Type(value.Text)
	case message.ListKind:
		return l.join(value.List, "format.list", "format.list-end")
	case message.SentencesKind:
		return l.join(value.List, "format.sentences", "format.sentences")
	case message.ErrorKind:
		return strings.TrimSuffix(strings.TrimSuffix(l.Error(value.Err), "."), "。")
	}
	return value.Text
}

// format is Text for an entry that the other functions here are made of.
func (l *Language) format(key message.Key, values ...message.Value) string {
	return l.fill(l.entry(message.New(key)), values, false)
}

func (l *Language) grouped(n int) string {
	if -1000 < n && n < 1000 { // nearly all are, and the printer takes ten times as long
		return strconv.Itoa(n)
	}
	return l.printer.Sprintf("%d", n)
}

func (l *Language) figure(figure string) string {
	number, isPercent := strings.CutSuffix(strings.Replace(figure, ".", l.decimalMark, 1), "%")
	if isPercent {
		return l.format("format.percent", message.Text("Number", number))
	}
	return number
}

func (l *Language) money(sum int, plus string) string {
	text := l.format("format.money", message.Grouped("Number", max(sum, -sum)))
	switch {
	case sum < 0:
		return "−" + text
	case sum > 0:
		return plus + text
	}
	return text
}

// join words messages one after another, and leaves out the empty ones.
func (l *Language) join(messages []message.Message, between, beforeLast message.Key) (joined string) {
	if len(messages) == 1 { // as nearly all are
		return l.Text(messages[0])
	}
	key := beforeLast
	for _, m := range slices.Backward(messages) {
		if text := l.Text(m); joined == "" {
			joined = text
		} else if text != "" {
			joined, key = l.format(key, message.Text("First", text), message.Text("Next", joined)), between
		}
	}
	return joined
}
