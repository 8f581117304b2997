package locale

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/a-h/templ/parser/v2"
	"github.com/a-h/templ/parser/v2/visitor"
)

// What stands in a <code> or a <kbd> is typed, and so is the same in every language.
func TestTemplatesHaveNoWordsOfTheirOwn(t *testing.T) {
	files, _ := filepath.Glob("../../views/*/*.templ")
	if len(files) == 0 {
		t.Fatal("no templates")
	}
	for _, name := range files {
		file, err := parser.Parse(name)
		if err != nil {
			t.Fatal(err)
		}
		check := func(text string, at parser.Range) {
			if strings.ContainsFunc(strings.ReplaceAll(text, "Tallgrass", ""), unicode.IsLetter) {
				t.Errorf("%s:%d: %q belongs in the catalogue", name, at.From.Line+1, text)
			}
		}
		v := visitor.New()
		visitElement := v.Element
		v.Element = func(e *parser.Element) error {
			if e.Name == "code" || e.Name == "kbd" {
				return nil
			}
			return visitElement(e)
		}
		v.Text = func(text *parser.Text) error {
			check(text.Value, text.Range)
			return nil
		}
		v.ConstantAttribute = func(a *parser.ConstantAttribute) error {
			if slices.Contains([]string{"aria-label", "aria-roledescription", "alt", "title", "placeholder", "label", "data-label", "data-announce"}, a.Key.String()) {
				check(a.Value, a.Range)
			}
			return nil
		}
		if err := file.Visit(v); err != nil {
			t.Fatal(err)
		}
	}
}
