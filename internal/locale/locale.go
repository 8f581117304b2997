// Package locale words a message.Message, from the catalogue in messages/.
package locale

import (
	"cmp"
	"embed"
	"errors"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"

	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
)

//go:embed messages/*.toml
var catalogue embed.FS

var english = load()

func load() *i18n.Localizer {
	bundle := i18n.NewBundle(language.English)
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	files, _ := fs.Glob(catalogue, "messages/*.toml") // fails only on a bad pattern
	for _, file := range files {
		if _, err := bundle.LoadMessageFileFS(catalogue, file); err != nil {
			panic(err) // the files are embedded, so any test finds this
		}
	}
	return i18n.NewLocalizer(bundle)
}

// Text words a message. The zero message is "".
func Text(m message.Message) string {
	switch m.Key {
	case "":
		return ""
	case "verbatim": // every journal line is one, and it has no words of its own
		return format(m.Values[0])
	}
	// Entries hold only text and placeholders, and text/template would take a tenth of a farm move's time.
	config := &i18n.LocalizeConfig{MessageID: string(m.Key), TemplateParser: template.IdentityParser{}}
	for _, value := range m.Values {
		if value.Name == message.CountName {
			config.PluralCount = value.Number
		}
	}
	entry, _ := english.Localize(config) // a missing plural form falls back to "other"
	return fill(cmp.Or(entry, string(m.Key)), m.Values)
}

// fill puts the values in place of an entry's placeholders, such as {{.Name}}.
func fill(entry string, values []message.Value) string {
	text, rest, _ := strings.Cut(entry, "{{.")
	name, rest, found := strings.Cut(rest, "}}")
	if i := slices.IndexFunc(values, func(v message.Value) bool { return v.Name == name }); found && i >= 0 {
		return text + format(values[i]) + fill(rest, values)
	}
	return entry
}

// Error is err's text, with the message that it wraps put into words. Joined errors get a line each.
func Error(err error) string {
	if refused, ok := err.(*refusal.Error); ok { //nolint:errorlint // unwrapped, as for each disabled button, it needs no search
		return Text(refused.Message)
	}
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		var lines []string
		for _, err := range joined.Unwrap() {
			lines = append(lines, Error(err))
		}
		return strings.Join(lines, "\n")
	}
	if m, ok := errors.AsType[message.Message](err); ok {
		return strings.Replace(err.Error(), m.Error(), Text(m), 1)
	}
	return err.Error()
}

func format(value message.Value) string {
	switch value.Kind {
	case message.NumberKind:
		return strconv.Itoa(value.Number)
	case message.MoneyKind:
		return money(value.Number)
	case message.ListKind:
		return list(value.List)
	case message.GroupedKind:
		return humanize.Comma(int64(value.Number))
	case message.SentencesKind:
		return strings.Join(texts(value.List), " ")
	case message.ErrorKind:
		return strings.TrimSuffix(Error(value.Err), ".")
	}
	return value.Text
}

func money(sum int) string {
	if sum < 0 {
		return "−" + money(-sum)
	}
	return "$" + humanize.Comma(int64(sum))
}

func texts(messages []message.Message) []string {
	worded := make([]string, 0, len(messages))
	for _, m := range messages {
		if text := Text(m); text != "" {
			worded = append(worded, text)
		}
	}
	return worded
}

func list(messages []message.Message) string {
	texts := texts(messages)
	last := len(texts) - 1
	if last < 1 {
		return strings.Join(texts, "")
	}
	return Text(message.New("list", message.Text("First", strings.Join(texts[:last], ", ")), message.Text("Last", texts[last])))
}
