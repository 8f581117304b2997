package delimited

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
)

// Write writes every field of a Pokédex as CSV. With a nil image, there is no Image column.
func Write(w io.Writer, d *dex.Dex, image func(entry int) string) error {
	out := csv.NewWriter(w) // holds on to the first error until Error
	out.UseCRLF = true
	// Without the byte order mark, Excel does not take a file for UTF-8.
	row := slices.Clone(table.OwnHeader)
	row[0] = "\ufeff" + row[0]
	if image != nil {
		row = append(row, "Image")
	}
	_ = out.Write(row)
	labels := references(d)
	for entry, s := range d.All() {
		var secondType, hp, earlierStage, legend string
		if len(s.Types) > 1 {
			secondType = s.Types[1]
		}
		if s.BaseHP > 0 {
			hp = strconv.Itoa(s.BaseHP)
		}
		if earlier, found := d.EarlierStage(entry); found {
			earlierStage = labels[earlier]
		} else if s.EvolvesFrom == dex.NoEarlierStage {
			earlierStage = table.FirstStage
		}
		if s.IsLegend() {
			legend = "yes"
		} else if s.Legend != nil {
			legend = "no"
		}
		unknown := ""
		if _, isBuiltIn := s.NationalEntry(); isBuiltIn {
			unknown = table.Unknown
		}
		row = []string{
			strconv.Itoa(s.Number), table.Escaped(s.Name), table.Escaped(s.Form), typeCell(s.Types[0]), typeCell(secondType),
			strconv.Itoa(s.CatchPercent), strconv.Itoa(s.CaptureRate), cmp.Or(hp, unknown), cmp.Or(string(s.Color), unknown), cmp.Or(string(s.Shape), unknown),
			table.Escaped(earlierStage), legend, dex.TypeName(string(s.Home)), table.Escaped(s.Description),
		}
		if image != nil {
			row = append(row, table.Escaped(image(entry)))
		}
		_ = out.Write(row)
	}
	out.Flush()
	return out.Error()
}

func typeCell(name string) string {
	if table.IsOneType(name) || name == "" {
		return table.Escaped(name)
	}
	return table.Quote(table.Escaped(name))
}

// references gives each entry a text that names just that one, such as "Mossling [2]".
func references(d *dex.Dex) []string {
	labels, seen := make([]string, d.Len()), map[string]int{}
	for entry, s := range d.All() {
		label := table.Clean(s.Label())
		if seen[label]++; seen[label] > 1 || table.IsBlank(label) || label == table.FirstStage || table.NthOfLabel.MatchString(label) {
			label = fmt.Sprintf("%s [%d]", label, seen[label])
		}
		labels[entry] = label
	}
	return labels
}
