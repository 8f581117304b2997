// Package locale words a message.Message in a player's language. Each language is one catalogue in messages/.
package locale

import (
	"context"
	"embed"
	"io/fs"
	"slices"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	textmessage "golang.org/x/text/message"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/message"
)

// Language is a catalogue, with the plural rules, numbers and names of its language.
type Language struct {
	Tag language.Tag
	dex.Names

	entries     map[message.Key]*i18n.Message
	printer     *textmessage.Printer
	decimalMark string
}

//go:embed messages/*.toml
var catalogues embed.FS

var (
	languages []*Language
	tags      []language.Tag
	matcher   language.Matcher

	// English is for admin, and for a player who asks for no language that we have.
	English *Language
)

func init() {
	files, _ := fs.Glob(catalogues, "messages/*.toml") // fails only on a bad pattern
	for _, name := range files {
		text, _ := catalogues.ReadFile(name)
		if err := Add(name, text); err != nil {
			panic(err) // the files are embedded, so any test finds this
		}
	}
	English = Named("en")
}

// Add reads a catalogue that is named after its language, as in "de.toml". Call it before any other use of the package.
func Add(name string, catalogue []byte) error {
	file, err := i18n.ParseMessageFileBytes(catalogue, name, map[string]i18n.UnmarshalFunc{"toml": toml.Unmarshal})
	if err != nil {
		return err
	}
	withLatinDigits, _ := file.Tag.SetTypeForKey("nu", "latn") // as small numbers are written; fails only on a malformed key
	l := &Language{Tag: file.Tag, Names: dex.NamesIn(file.Tag), entries: map[message.Key]*i18n.Message{}, printer: textmessage.NewPrinter(withLatinDigits)}
	l.decimalMark = strings.Trim(l.printer.Sprintf("%.1f", 0.0), "0")
	for _, entry := range file.Messages {
		l.entries[message.Key(entry.ID)] = entry
	}
	languages, tags = append(languages, l), append(tags, l.Tag)
	matcher = language.NewMatcher(tags)
	return nil
}

// Languages lists them all. The result is shared and must not be changed.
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
	const most = 20
	known := slices.DeleteFunc(strings.SplitN(acceptLanguage, ",", most), func(wish string) bool { // one unknown tag would fail them all
		_, _, err := language.ParseAcceptLanguage(wish)
		return err != nil
	})
	wanted, _, _ := language.ParseAcceptLanguage(strings.Join(known, ","))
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
// go-i18n's Localizer would too, at several times the cost, and a farm's page has hundreds.
func (l *Language) entry(m message.Message) string {
	entry, count := l.entries[m.Key], valueNamed(m.Values, message.CountName)
	switch {
	case entry == nil && l != English:
		return English.entry(m)
	case entry == nil:
		return string(m.Key)
	case count == nil:
		return entry.Other
	case count.Number == 1 && entry.One != "": // even where 1 has no form of its own, as in Japanese
		return entry.One
	}
	text := formOf(entry, plural.Cardinal.MatchPlural(l.Tag, max(count.Number, -count.Number), 0, 0, 0, 0))
	if !strings.Contains(text, "{{.Count}}") { // in French 0 is singular too, and must not read as "a ball"
		return entry.Other
	}
	return text
}

func formOf(entry *i18n.Message, form plural.Form) string {
	return [...]string{plural.Other: entry.Other, plural.Zero: entry.Zero, plural.One: entry.One, plural.Two: entry.Two, plural.Few: entry.Few, plural.Many: entry.Many}[form]
}
