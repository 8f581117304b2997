// Package essentials reads Pokémon Essentials' pokemon.txt.
package essentials

import (
	"slices"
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
func Read(text string, _ table.Choices) (*table.Table, error) {
	r := reader{Table: &table.Table{Format: "Pokémon Essentials", Scale: catchrate.Rate}}
	for number, line := range textfile.FilledLines(text) {
		if err := r.readLine(number, line); err != nil {
			return nil, err
		}
	}
	return r.Table, r.Add(r.section)
}

type reader struct {
	*table.Table
	section table.Row
}

func (r *reader) readLine(number int, line string) error {
	if isComment(line) {
		return nil
	}
	if name, isSection := sectionName(line); isSection {
		return r.startSection(number, name)
	}
	key, value, isSetting := strings.Cut(line, "=")
	if !isSetting {
		r.Warnings.Add(problem.Problem{Line: number, Found: line, Cause: "this is neither a [section] nor a key = value, and was ignored"})
		return nil
	}
	if key, value = tidySetting(cell.Trim(key), value); key == "" {
		return nil
	}
	if strings.EqualFold(key, "InternalName") {
		r.section.Section = value
	}
	if column, known := r.ColumnOf(key); known && r.section.LineOf(column) != r.section.Line {
		if !field.MeaningOf(key).Key.IsAside() {
			return problem.Problem{Line: number, Found: line, Cause: "the section has this key twice; a [section] line may be missing or damaged"}
		}
		if earlier := r.section.Cell(column); key == evolutions && len(earlier) < table.MaxCellBytes {
			value = earlier + ", " + value // new versions give each branch a line
		}
	}
	return r.put(number, key, value)
}

// startSection takes a number or a name from the section's own. A Name key replaces it.
func (r *reader) startSection(line int, name string) error {
	if err := r.Add(r.section); err != nil {
		return err
	}
	r.section = table.Row{Line: line}
	name, form, isForm := strings.Cut(name, ",") // [VENUSAUR,1]
	if cell.IsNumber(name) {
		return r.put(line, "Number", name)
	}
	if r.section.Section = cell.Trim(name); isForm {
		r.section.Section += "_" + cell.Trim(form)
	}
	return r.put(line, "Name", name)
}

func (r *reader) put(line int, key, value string) error {
	column, err := r.Set(&r.section, key, value)
	r.section.SetLineOf(column, line)
	return err
}

const evolutions = "Evolutions"

// tidySetting makes a column and a cell of a setting. The key is empty if the game has no use for it.
func tidySetting(key, written string) (column, text string) {
	written = written[:min(len(written), 2*table.MaxCellBytes)]
	value := textfile.Unquote(withoutRemark(written))
	switch strings.ToLower(key) {
	case "basestats":
		hp, _, _ := strings.Cut(value, ",")
		return "HP", hp
	case "pokedex":
		prose, _, _ := strings.Cut(written, "#") // a semicolon here is no remark
		return "Description", textfile.Unquote(cell.Trim(prose))
	case "evolutions", "evolution":
		return evolutions, laterStages(value)
	case "flags":
		if slices.ContainsFunc(strings.Split(value, ","), field.IsLegendWord) {
			return "Legendary", "yes"
		}
	}
	if field.MeaningOf(key).Key == "" {
		return "", ""
	}
	return key, value
}

// laterStages keeps the species of "IVYSAUR,Level,16,...", which has three values for each.
func laterStages(value string) string {
	var names []string
	for evolution := range slices.Chunk(strings.Split(value, ","), 3) {
		names = append(names, cell.Trim(evolution[0]))
	}
	return strings.Join(names, ", ")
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
	for _, mark := range []string{"#", " ;"} {
		text, _, _ = strings.Cut(text, mark)
	}
	return cell.Trim(text)
}

func isComment(line string) bool { return line[0] == '#' || line[0] == ';' }
