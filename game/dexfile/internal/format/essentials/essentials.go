// Package essentials reads Pokémon Essentials' pokemon.txt.
package essentials

import (
	"strings"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/catchrate"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/cell"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/field"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/problem"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/textfile"
)

// Matches reports whether the text opens with a [section] and a key = value.
func Matches(text string) bool {
	inSection := false
	for _, line := range textfile.FilledLines(text) {
		if isComment(line) {
			continue
		}
		if inSection {
			return strings.Contains(line, "=") && !strings.ContainsAny(line[:1], `[{"`)
		}
		if _, inSection = sectionName(line); !inSection {
			break
		}
	}
	return false
}

// Read makes a row of each section. Sections are [1] in old versions and
// [BULBASAUR] in new ones.
func Read(text string) (*table.Table, error) {
	t := &table.Table{Format: "Pokémon Essentials", Scale: catchrate.Rate}
	var section table.Row
	put := func(line int, key, value string) error {
		column, err := t.Set(&section, key, value)
		section.SetLineOf(column, line)
		return err
	}
	for number, line := range textfile.FilledLines(text) {
		var err error
		key, value, isSetting := strings.Cut(line, "=")
		switch name, isSection := sectionName(line); {
		case isComment(line):
		case isSection:
			if err = t.Add(section); err != nil {
				return nil, err
			}
			section = table.Row{Line: number}
			key, value = sectionSetting(name)
			err = put(number, key, value)
		case !isSetting:
			t.Warnings.Add(problem.Problem{Line: number, Found: line, Cause: "this is neither a [section] nor a key = value, and was ignored"})
		default:
			if key, value = tidySetting(key, value); key == "" {
				continue
			}
			if column, known := t.ColumnOf(key); known && section.LineOf(column) != section.Line {
				return nil, problem.Problem{Line: number, Found: line, Cause: "the section has this key twice; a [section] line may be missing or damaged"}
			}
			err = put(number, key, value)
		}
		if err != nil {
			return nil, err
		}
	}
	return t, t.Add(section)
}

// sectionSetting is what a section's name says. A Name key replaces it.
func sectionSetting(name string) (key, value string) {
	name, _, _ = strings.Cut(name, ",") // [VENUSAUR,1] is a form
	if cell.IsNumber(name) {
		return "Number", name
	}
	return "Name", name
}

// tidySetting makes a column and a cell of a setting. The key is empty if the game has no use for it.
func tidySetting(key, value string) (string, string) {
	key, value = cell.Trim(key), textfile.Unquote(withoutRemark(value))
	if strings.EqualFold(key, "BaseStats") {
		hp, _, _ := strings.Cut(value, ",")
		return "HP", hp
	}
	if strings.EqualFold(key, "Pokedex") || field.MeaningOf(key).Key == "" { // Pokedex is the description
		return "", ""
	}
	return key, value
}

func sectionName(line string) (string, bool) {
	if line[0] != '[' {
		return "", false
	}
	name, closed := strings.CutSuffix(withoutRemark(line[1:]), "]")
	return cell.Trim(name), closed && !strings.ContainsAny(name, `[{"`)
}

func withoutRemark(text string) string {
	text = cell.Trim(text)
	for _, mark := range []string{" #", "\t#", " ;"} {
		text, _, _ = strings.Cut(text, mark)
	}
	return cell.Trim(text)
}

func isComment(line string) bool { return line[0] == '#' || line[0] == ';' }
