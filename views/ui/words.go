package ui

import (
	"cmp"
	"context"
	"io"
	"slices"

	"github.com/a-h/templ"
	"golang.org/x/text/feature/plural"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/internal/locale"
)

// T words an entry of the catalogue in the reader's language.
func T(ctx context.Context, key message.Key, values ...message.Value) string {
	return Say(ctx, message.New(key, values...))
}

// HTML is T for an entry that holds tags, such as a link in a sentence. The values are escaped.
func HTML(key message.Key, values ...message.Value) templ.Component {
	return within("", message.New(key, values...), "")
}

// P is HTML in a paragraph.
func P(key message.Key, values ...message.Value) templ.Component {
	return within("<p>", message.New(key, values...), "</p>")
}

// Fine is HTML in a paragraph of fine print.
func Fine(key message.Key, values ...message.Value) templ.Component {
	return within(`<p class="fine">`, message.New(key, values...), "</p>")
}

// Small is HTML as a remark.
func Small(key message.Key, values ...message.Value) templ.Component {
	return within("<small>", message.New(key, values...), "</small>")
}

// H1 is HTML as the page's heading.
func H1(key message.Key, values ...message.Value) templ.Component {
	return within("<h1>", message.New(key, values...), "</h1>")
}

func within(start string, m message.Message, end string) templ.ComponentFunc {
	return func(ctx context.Context, w io.Writer) error {
		_, err := io.WriteString(w, start+locale.Of(ctx).HTML(m)+end)
		return err
	}
}

// Say words a message that was made elsewhere, as by the rules.
func Say(ctx context.Context, m message.Message) string { return locale.Of(ctx).Text(m) }

// SayError words a refusal.
func SayError(ctx context.Context, err error) string { return locale.Of(ctx).Error(err) }

// Number writes 1025 as "1,025", or as the reader's language does. So do the next four, for their kinds of value.
func Number(ctx context.Context, n int) string { return locale.Of(ctx).Value(message.Grouped("", n)) }

// Money writes "$1,250".
func Money(ctx context.Context, sum farm.Money) string {
	return locale.Of(ctx).Value(message.Money("", sum))
}

// Gain writes "+$5".
func Gain(ctx context.Context, sum farm.Money) string {
	return locale.Of(ctx).Value(message.Gain("", sum))
}

// Figure writes "2.5" or "47.21%".
func Figure(ctx context.Context, figure string) string {
	return locale.Of(ctx).Value(message.Figure("", figure))
}

// Percent writes "45%".
func Percent(ctx context.Context, percent int) string {
	return locale.Of(ctx).Value(message.Percent("", percent))
}

// Ordinal is "3rd".
func Ordinal(ctx context.Context, n int) message.Message {
	forms := [...]message.Key{plural.One: "ordinal.one", plural.Two: "ordinal.two", plural.Few: "ordinal.few", plural.Many: "ordinal.other", plural.Other: "ordinal.other"}
	return message.New(cmp.Or(forms[plural.Ordinal.MatchPlural(locale.Of(ctx).Tag, n, 0, 0, 0, 0)], forms[plural.Other]), message.Number("Number", n))
}

// Name is a name that a player typed, fit to stand among others.
func Name(ctx context.Context, stored string) string {
	return locale.Of(ctx).Value(game.NameValue("", stored))
}

// DexName is a built-in Pokédex's name in the reader's language, and any other's as its maker wrote it.
func DexName[ID ~string](id ID, name string) message.Message {
	if dex.IsBuiltIn(string(id)) {
		return message.New("built-in." + message.Key(id))
	}
	return message.Of(game.NameValue("Text", name))
}

// Alphabetical sorts a copy of the items by their names, as the reader's language does.
func Alphabetical[T any](ctx context.Context, items []T, name func(T) string) []T {
	keyOf, keys := locale.Of(ctx).SortKeys(), map[string]string{}
	for _, item := range items {
		keys[name(item)] = keyOf(name(item))
	}
	return slices.SortedStableFunc(slices.Values(items), func(a, b T) int { return cmp.Compare(keys[name(a)], keys[name(b)]) })
}
