// Package message is what the rules say to a player: a key with named values.
// The words are in internal/locale.
package message

import (
	"fmt"
	"strconv"
)

// Key names an entry of the catalogue, such as "shop.closed".
type Key string

// Message is a sentence or a noun that has not been worded yet. It is also an
// error, so that a cause can be returned without choosing its words.
type Message struct {
	Key    Key
	Values []Value
}

// New makes a message. Write its key as a literal: a test holds those to the catalogue.
func New(key Key, values ...Value) Message { return Message{Key: key, Values: values} }

// Verbatim is a message that shows text as it is.
func Verbatim(text string) Message { return Of(Text("Text", text)) }

// Of is a message that shows one value and nothing else.
func Of(value Value) Message { return Message{Key: "verbatim", Values: []Value{value}} }

// Join is several whole sentences, one after another. It leaves out zero messages.
func Join(sentences ...Message) Message {
	return Of(Value{Name: "Text", Kind: SentencesKind, List: sentences})
}

// Error is for logs. Players get it worded by internal/locale.
func (m Message) Error() string {
	if m.Key == "verbatim" && m.Values[0].Kind == TextKind {
		return m.Values[0].Text
	}
	return fmt.Sprint(m.Key, m.Values)
}

// Kind says how a Value is written.
type Kind int

// The kinds of value. Messages are stored with uploads, so these numbers and the fields' names stay.
const (
	TextKind Kind = iota
	NumberKind
	MoneyKind
	ListKind
	GroupedKind
	SentencesKind
	ErrorKind
	FigureKind
	GainKind
	SpeciesKind // Number is its entry in the National Pokédex
	TypeKind
)

// Value fills one named place in a message.
type Value struct {
	Name   string
	Kind   Kind
	Text   string
	Number int
	List   []Message
	Err    error `json:"-"`
}

// CountName is the name of the value that chooses a message's plural form.
const CountName = "Count"

// Text is a name or other text that reads the same in every language.
func Text(name, text string) Value { return Value{Name: name, Text: text} }

// Quoted is the start of something that a user sent, in quotes and with odd characters escaped.
func Quoted[S ~string](name string, text S) Value {
	return Text(name, fmt.Sprintf("%.40q", string(text)))
}

// Cause is an error, as the end of a sentence.
func Cause(name string, err error) Value { return Value{Name: name, Kind: ErrorKind, Err: err} }

// Grouped is a whole number with its thousands marked, as in "1,250".
func Grouped(name string, n int) Value { return Value{Name: name, Kind: GroupedKind, Number: n} }

// Number is a whole number with no marks, such as a day or a line's number.
func Number(name string, n int) Value { return Value{Name: name, Kind: NumberKind, Number: n} }

// Count is the number that chooses the plural form.
func Count(n int) Value { return Grouped(CountName, n) }

// Money is a sum of dollars.
func Money[M ~int | ~int64](name string, sum M) Value {
	return Value{Name: name, Kind: MoneyKind, Number: int(sum)}
}

// Gain is Money with its sign, as in "+$5".
func Gain[M ~int | ~int64](name string, sum M) Value {
	return Value{Name: name, Kind: GainKind, Number: int(sum)}
}

// Figure is a number as Go writes it, such as "2.5" or "<0.01%". It gets the language's decimal mark and percent sign.
func Figure(name, figure string) Value { return Value{Name: name, Kind: FigureKind, Text: figure} }

// Percent is a whole percentage, with its sign.
func Percent(name string, percent int) Value { return Figure(name, strconv.Itoa(percent)+"%") }

// Type is the name of a species' type.
func Type(name, written string) Value { return Value{Name: name, Kind: TypeKind, Text: written} }

// Nested is another message, or several, which are listed as "a, b and c".
func Nested(name string, list ...Message) Value { return Value{Name: name, Kind: ListKind, List: list} }
