package ui

import (
	"cmp"
	"context"
	"io"
	"slices"
	"strings"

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
func HTML(key message.Key, values ...message.Value) templ.Component { return In("", key, values...) }

// In is HTML in the element that a constant start tag opens, as in `<p class="tip">`.
func In(start startTag, key message.Key, values ...message.Value) templ.Component {
	return templ.ComponentFunc(func(ctx context.Context, w io.Writer) error {
		text := locale.Of(ctx).HTML(message.New(key, values...))
		if start != "" {
			text = string(start) + text + "</" + string(start[1:strings.IndexAny(string(start), " >")]) + ">"
		}
		_, err := io.WriteString(w, text)
		return err
	})
}

// startTag is not exported, so that other packages can give only constants and never a player's text.
type startTag string

// P is HTML in a paragraph.
func P(key message.Key, values ...message.Value) templ.Component { return In("<p>", key, values...) }

// Fine is HTML in a paragraph of fine print.
func Fine(key message.Key, values ...message.Value) templ.Component {
	return In(`<p class="fine">`, key, values...)
}

// Small is HTML as a remark.
func Small(key message.Key, values ...message.Value) templ.Component {
	return In("<small>", key, values...)
}

// H1 is HTML as the page's heading.
func H1(key message.Key, values ...message.Value) templ.Component { return In("<h1>", key, values...) }

// Say words a message that was made elsewhere, as by the rules.
func Say(ctx context.Context, m message.Message) string { return locale.Of(ctx).Text(m) }

// SayError words a refusal.
func SayError(ctx context.Context, err error) string { return locale.Of(ctx).Error(err) }

func value(ctx context.Context, v message.Value) string { return locale.Of(ctx).Value(v) }

// Number writes 1025 as "1,025", or as the reader's language does. So do the next four, for their kinds of value.
func Number(ctx context.Context, n int) string { return value(ctx, message.Grouped("", n)) }

// Money writes "$1,250".
func Money(ctx context.Context, sum farm.Money) string { return value(ctx, message.Money("", sum)) }

// Gain writes "+$5".
func Gain(ctx context.Context, sum farm.Money) string { return value(ctx, message.Gain("", sum)) }

// Figure writes "2.5" or "47.21%".
func Figure(ctx context.Context, text string) string { return value(ctx, message.Figure("", text)) }

// Percent writes "45%".
func Percent(ctx context.Context, n int) string { return value(ctx, message.Percent("", n)) }

// Ordinal is "3rd".
func Ordinal(ctx context.Context, n int) message.Message {
	forms := [...]message.Key{plural.One: "ordinal.one", plural.Two: "ordinal.two", plural.Few: "ordinal.few", plural.Many: "ordinal.other", plural.Other: "ordinal.other"}
	return message.New(cmp.Or(forms[plural.Ordinal.MatchPlural(locale.Of(ctx).Tag, n, 0, 0, 0, 0)], forms[plural.Other]), message.Number("Number", n))
}

// Name is a name that a player typed, fit to stand among others.
func Name(ctx context.Context, stored string) string { return value(ctx, game.NameValue("", stored)) }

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
