package interpret

import (
	"cmp"
	_ "embed"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
	"github.com/tallgrass/tallgrass/game/message"
)

// readDetail reads a field that depends on no other cell, from a clean cell that is not
// blank. It returns a warning, or the zero message.
func readDetail(s *dex.Species, field table.Field, text string) (warning message.Message) {
	var known bool
	switch field {
	case table.BaseHP:
		hp, isDecimal := table.ParseDecimal(table.WithoutGrouping(text))
		if !isDecimal || hp < 0 || hp > dex.MaxBaseHP {
			return message.New("file.cell.bad-hp", message.Number("Max", dex.MaxBaseHP))
		}
		s.BaseHP = int(math.Round(hp))
	case table.Color:
		if s.Color, known = colors[dex.Fold(text)]; !known {
			return message.New("file.cell.unknown-color")
		}
	case table.Shape:
		if s.Shape, known = shapes[dex.Fold(text)]; !known {
			return message.New("file.cell.unknown-shape")
		}
	case table.Habitat:
		if s.Home = habitatIn(text); s.Home == dex.Anywhere {
			return message.New("file.cell.unknown-habitat")
		}
	case table.Legend:
		isLegend, known := saysLegend(text)
		if !known {
			return message.New("file.cell.not-yes-or-no")
		}
		s.Legend = &isLegend
	case table.Description:
		if s.Description = table.Unescaped(text); utf8.RuneCountInString(s.Description) > dex.MaxDescriptionLength {
			s.Description = fmt.Sprintf("%.*s…", dex.MaxDescriptionLength-1, s.Description)
			return message.New("file.cell.long-description", message.Number("Max", dex.MaxDescriptionLength))
		}
	}
	return warning
}

// habitatIn takes the first place that it knows, as in "Dark caves and forests".
func habitatIn(text string) dex.Habitat {
	const mostWords = 8
	if habitat, isOneWord := habitats[dex.Fold(text)]; isOneWord {
		return habitat
	}
	words := strings.FieldsFunc(table.Shorten(text), func(r rune) bool { return !unicode.IsLetter(r) })
	for _, word := range words[:min(len(words), mostWords)] {
		word = dex.Fold(word)
		if habitat := cmp.Or(habitats[word], habitats[strings.TrimSuffix(word, "s")]); habitat != dex.Anywhere {
			return habitat
		}
	}
	return dex.Anywhere
}

var lesserRarities = strings.Fields("normal ordinary regular standard common uncommon rare veryrare")

func saysLegend(text string) (isLegend, known bool) {
	if table.IsLegendWord(text) || strings.ContainsAny(text, "✓✔☑✅★⭐○") {
		return true, true
	}
	answer, known := answers[dex.Fold(strings.TrimSuffix(text, ".0"))]
	return answer == "yes", known || slices.Contains(lesserRarities, dex.Fold(text))
}

// isYesOrNo leaves out 1, X and F, which are also numbers and forms.
func isYesOrNo(text string) bool {
	word := dex.Fold(text)
	return answers[word] != "" && !slices.Contains([]string{"0", "1", "x", "f"}, word) || utf8.RuneCountInString(text) <= 2 && strings.ContainsAny(text, "✓✔☑✅✗✘❌×")
}

// valuesCSV has the words for each value of a field that has only a few: in several
// languages, and as Pokémon Essentials and PokéAPI write them.
//
//go:embed values.csv
var valuesCSV string

var (
	colors   = valuesByWord[dex.Color](table.Color)
	shapes   = valuesByWord[dex.Shape](table.Shape)
	habitats = valuesByWord[dex.Habitat](table.Habitat)
	answers  = valuesByWord[string](table.Legend)
)

func valuesByWord[T ~string](field table.Field) map[string]T {
	byWord := map[string]T{}
	for line := range strings.Lines(valuesCSV) {
		if cells := strings.Split(line, ","); cells[0] == string(field) {
			for word := range strings.FieldsSeq(cells[2]) {
				byWord[dex.Fold(word)] = T(cells[1])
			}
		}
	}
	return byWord
}
