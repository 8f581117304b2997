package locale

import (
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/feature/plural"

	"github.com/tallgrass/tallgrass/game/message"
)

func TestEveryTranslationHasEnglishsEntriesValuesAndTags(t *testing.T) {
	if files, _ := fs.Glob(catalogues, "messages/*"); len(files) != len(Languages()) {
		t.Errorf("%q are not one file for each language", files)
	}
	english := englishEntries()
	for _, l := range Languages() {
		t.Run(l.Tag.String(), func(t *testing.T) {
			for key, want := range english {
				if got, found := l.entries[message.Key(key)]; !found || got.Other == "" {
					t.Errorf("%q is missing", key)
				} else {
					checkForms(t, l, got, want)
				}
			}
			for key := range l.entries {
				if _, known := english[string(key)]; !known {
					t.Errorf("English has no %q", key)
				}
			}
		})
	}
}

func checkForms(t *testing.T, l *Language, got *i18n.Message, want entry) {
	t.Helper()
	for _, text := range []string{got.Zero, got.One, got.Two, got.Few, got.Many, got.Other} {
		if text == "" {
			continue
		}
		values := valuesIn(text)
		if text != got.Other && want.values[message.CountName] {
			values[message.CountName] = true // "a ball" needs no number
		}
		if !maps.Equal(values, want.values) || strings.Contains(placeholder.ReplaceAllString(text, ""), "{{") {
			t.Errorf("%q: %q must have the values %q", got.ID, text, slices.Sorted(maps.Keys(want.values)))
		}
		if !slices.Equal(tagsIn(text), want.tags) {
			t.Errorf("%q: %q must have the tags %q", got.ID, text, want.tags)
		}
	}
	if !hasForms(got) && !want.plural {
		return
	} else if !want.plural && !want.values[message.CountName] {
		t.Errorf("%q has plural forms, and no count to choose one", got.ID)
	}
	for count := range 200 {
		if formOf(got, plural.Cardinal.MatchPlural(l.Tag, count, 0, 0, 0, 0)) == "" {
			t.Errorf("%q has no form for a count of %d", got.ID, count)
			return
		}
	}
}
