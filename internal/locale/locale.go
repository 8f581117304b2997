// Package locale words a message.Message in a player's language. Each language is one catalogue in messages/.
package locale

import (
	"cmp"
	"context"
	"embed"
	"io/fs"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"
	textmessage "golang.org/x/text/message"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/message"
)

// Language is a catalogue, with the plural rules, numbers and names of its language.
type Language struct {
	Tag language.Tag
	dex.Names

	// Most entries have one form, and a map finds those several times quicker than the localizer.
	entries     map[message.Key]*i18n.Message
	localizer   *i18n.Localizer
	printer     *textmessage.Printer
	decimalMark string
}

//go:embed messages/*.toml
var catalogues embed.FS

var (
	bundle    = i18n.NewBundle(language.English)
	languages []*Language
	matcher   language.Matcher

	// English is for admin, and for a player who asks for no language that we have.
	English = newLanguage(language.English)
)

func init() {
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	files, _ := fs.Glob(catalogues, "messages/*.toml") // fails only on a bad pattern
	for _, name := range files {
		text, _ := catalogues.ReadFile(name)
		if err := Add(name, text); err != nil {
			panic(err) // the files are embedded, so any test finds this
		}
	}
}

func newLanguage(tag language.Tag) *Language {
	l := &Language{Tag: tag, Names: dex.NamesIn(tag), entries: map[message.Key]*i18n.Message{}}
	l.localizer, l.printer = i18n.NewLocalizer(bundle, tag.String()), textmessage.NewPrinter(tag)
	l.decimalMark = strings.Trim(l.printer.Sprintf("%.1f", 0.0), "0")
	languages = append(languages, l)
	tags := make([]language.Tag, len(languages))
	for i, l := range languages {
		tags[i] = l.Tag
	}
	matcher = language.NewMatcher(tags)
	return l
}

// Add reads a catalogue, whose name ends in its language, as in "de.toml". Call it before any other use of the package.
func Add(name string, catalogue []byte) error {
	file, err := bundle.ParseMessageFileBytes(catalogue, name)
	if err != nil {
		return err
	}
	l := English
	if file.Tag != language.English {
		l = newLanguage(file.Tag)
	}
	for _, entry := range file.Messages {
		l.entries[message.Key(entry.ID)] = entry
	}
	return nil
}

// Languages lists them all, English first. The result is shared and must not be changed.
func Languages() []*Language { return languages }

// Name is what the language calls itself.
func (l *Language) Name() string { return l.format("language.name") }

// Named finds a language by its tag, such as "de", and is nil for any other text.
func Named(tag string) *Language {
	for _, l := range languages {
		if l.Tag.String() == tag {
			return l
		}
	}
	return nil
}

// Match finds the best language for an Accept-Language header.
func Match(acceptLanguage string) *Language {
	wanted, _, _ := language.ParseAcceptLanguage(acceptLanguage) // a bad header wants none
	if _, best, confidence := matcher.Match(wanted...); confidence != language.No {
		return languages[best]
	}
	return English
}

type contextKey struct{}

// With returns a context for what is shown in a language.
func With(ctx context.Context, l *Language) context.Context {
	return context.WithValue(ctx, contextKey{}, l)
}

// Of returns what With was given, or else English.
func Of(ctx context.Context) *Language {
	if l, ok := ctx.Value(contextKey{}).(*Language); ok {
		return l
	}
	return English
}

// entry finds a message's text, in the plural form that its count takes.
func (l *Language) entry(m message.Message) string {
	entry, found := l.entries[m.Key]
	switch {
	case !found && l != English:
		return English.entry(m)
	case !found:
		return string(m.Key)
	case !hasForms(entry):
		return entry.Other
	}
	count, _ := valueNamed(m.Values, message.CountName)
	// Entries hold only text and placeholders, and text/template would take a tenth of a farm move's time.
	// The only error is a missing form, for which the text is "other".
	text, _ := l.localizer.Localize(&i18n.LocalizeConfig{MessageID: entry.ID, PluralCount: count.Number, TemplateParser: template.IdentityParser{}})
	if count.Number != 1 && !strings.Contains(text, "{{.Count}}") {
		return entry.Other // in French 0 is singular too, and must not read as "a ball"
	}
	return text
}

func hasForms(m *i18n.Message) bool { return cmp.Or(m.Zero, m.One, m.Two, m.Few, m.Many) != "" }
