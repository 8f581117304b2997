// Package essentials reads Pokémon Essentials' pokemon.txt.
package essentials

import (
	"slices"
	"strings"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
	"github.com/tallgrass/tallgrass/game/message"
)

// Matches reports whether the text opens with a [section] and a key = value.
func Matches(text string) bool {
	inSection := false
	for _, line := range table.FilledLines(text) {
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
	r := reader{Table: &table.Table{Format: message.New("file.format.essentials"), Scale: table.ScaleRate}}
	for number, line := range table.FilledLines(text) {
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
		r.WarnAt(number, line, message.New("file.essentials.stray-line"))
		return nil
	}
	if key, value = tidySetting(table.Trim(key), value); key == "" {
		return nil
	}
	if strings.EqualFold(key, "InternalName") {
		r.section.Section = value
	}
	if column, known := r.ColumnOf(key); known && r.section.LineOf(column) != r.section.Line {
		if !table.MeaningOf(key).Field.IsWeakSign() {
			return table.Problem{Line: number, Found: line, Cause: message.New("file.essentials.key-twice")}
		}
		if earlier := r.section.Cell(column); key == evolutions && len(earlier) < table.MaxCellBytes {
			value = earlier + ", " + value // new versions give each branch a line
		}
	}
	return r.Set(&r.section, number, key, value)
}

// startSection takes a number or a name from the section's own. A Name key replaces it.
func (r *reader) startSection(line int, name string) error {
	if err := r.Add(r.section); err != nil {
		return err
	}
	r.section = table.Row{Line: line}
	name, form, isForm := strings.Cut(name, ",") // [VENUSAUR,1]
	if table.IsNumber(name) {
		return r.Set(&r.section, line, "Number", name)
	}
	if r.section.Section = table.Trim(name); isForm {
		r.section.Section += "_" + table.Trim(form)
	}
	return r.Set(&r.section, line, "Name", name)
}

const evolutions = "Evolutions"

// tidySetting makes a column and a cell of a setting. The key is empty if the game has no use for it.
func tidySetting(key, written string) (column, text string) {
	written = written[:min(len(written), 2*table.MaxCellBytes)]
	value := table.Unquote(withoutRemark(written))
	switch strings.ToLower(key) {
	case "basestats":
		hp, _, _ := strings.Cut(value, ",")
		return "HP", hp
	case "pokedex":
		prose, _, _ := strings.Cut(written, "#") // a semicolon here is no remark
		return "Description", table.Unquote(table.Trim(prose))
	case "evolutions", "evolution":
		return evolutions, laterStages(value)
	case "flags":
		if slices.ContainsFunc(strings.Split(value, ","), table.IsLegendWord) {
			return "Legendary", "yes"
		}
	}
	if table.MeaningOf(key).Field == "" {
		return "", ""
	}
	return key, value
}

// laterStages keeps the species of "IVYSAUR,Level,16,...", which has three values for each.
func laterStages(value string) string {
	var names []string
	for evolution := range slices.Chunk(strings.Split(value, ","), 3) {
		names = append(names, table.Trim(evolution[0]))
	}
	return strings.Join(names, ", ")
}

func sectionName(line string) (string, bool) {
	if line[0] != '[' {
		return "", false
	}
	name, closed := strings.CutSuffix(withoutRemark(line[1:]), "]")
	return table.Trim(name), closed && !strings.ContainsAny(name, `[{"`)
}

func withoutRemark(text string) string {
	text = table.Trim(text)
	for _, mark := range []string{"#", " ;"} {
		text, _, _ = strings.Cut(text, mark)
	}
	return table.Trim(text)
}

func isComment(line string) bool { return line[0] == '#' || line[0] == ';' }
