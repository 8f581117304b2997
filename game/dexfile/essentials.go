package dexfile

import "strings"

// isEssentials reports whether the text opens with a [section] and a key = value.
func isEssentials(text string) bool {
	inSection := false
	for _, line := range filledLines(text) {
		if isEssentialsComment(line) {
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

// readEssentials reads Pokémon Essentials' pokemon.txt, whose sections are
// [1] in old versions and [BULBASAUR] in new ones.
func readEssentials(text string) (*table, error) {
	t := &table{format: "Pokémon Essentials", scale: ScaleRate}
	var section row
	put := func(line int, key, value string) error {
		column, err := t.set(&section, key, value)
		section.cellLines = setAt(section.cellLines, column, line)
		return err
	}
	for number, line := range filledLines(text) {
		var err error
		key, value, isSetting := strings.Cut(line, "=")
		switch name, isSection := sectionName(line); {
		case isEssentialsComment(line):
		case isSection:
			if err = t.add(section); err != nil {
				return nil, err
			}
			section = row{line: number}
			key, value = sectionSetting(name)
			err = put(number, key, value)
		case !isSetting:
			t.warnings.add(Problem{Line: number, Found: line, Cause: "this is neither a [section] nor a key = value, and was ignored"})
		default:
			if key, value = essentialsSetting(key, value); key == "" {
				continue
			}
			if column, known := t.columnByKey[strings.ToLower(key)]; known && section.lineOf(column) != section.line {
				return nil, lineError{Problem{Line: number, Found: line, Cause: "the section has this key twice; a [section] line may be missing or damaged"}}
			}
			err = put(number, key, value)
		}
		if err != nil {
			return nil, err
		}
	}
	return t, t.add(section)
}

// sectionSetting is what a section's name says. A Name key replaces it.
func sectionSetting(name string) (key, value string) {
	name, _, _ = strings.Cut(name, ",") // [VENUSAUR,1] is a form
	if isNumber(name) {
		return "Number", name
	}
	return "Name", name
}

// essentialsSetting tidies a key and its value. The key is empty if the game has no use for it.
func essentialsSetting(key, value string) (string, string) {
	key, value = trim(key), unquote(withoutRemark(value))
	if strings.EqualFold(key, "BaseStats") {
		hp, _, _ := strings.Cut(value, ",")
		return "HP", hp
	}
	if strings.EqualFold(key, "Pokedex") || meaningOf(key).field == "" { // Pokedex is the description
		return "", ""
	}
	return key, value
}

func sectionName(line string) (string, bool) {
	if line[0] != '[' {
		return "", false
	}
	name, closed := strings.CutSuffix(withoutRemark(line[1:]), "]")
	return trim(name), closed && !strings.ContainsAny(name, `[{"`)
}

func withoutRemark(text string) string {
	text = trim(text)
	for _, mark := range []string{" #", "\t#", " ;"} {
		text, _, _ = strings.Cut(text, mark)
	}
	return trim(text)
}

func isEssentialsComment(line string) bool { return line[0] == '#' || line[0] == ';' }
