package table

import (
	"slices"
	"strings"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/cell"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/tally"
)

// IsListOfNames tells a column of invented names from a letter or a page of prose.
func IsListOfNames(rows []Row) bool {
	const sentenceWords = 6
	names := tally.Count(rows, func(r Row) bool { return len(r.Cells) == 1 && cell.LooksLikeName(cell.Clean(r.Cells[0])) })
	hasSentence := slices.ContainsFunc(rows, func(r Row) bool { return strings.Count(r.Cell(0), " ") >= sentenceWords })
	return names > 1 && 5*names >= 4*len(rows) && !hasSentence
}

// isTitleOfList spots "My creatures" above their names.
func isTitleOfList(first Row, rest []Row) bool {
	title := cell.Clean(first.Cell(0))
	isInvented := !tally.Most(rest, func(r Row) bool { return cell.IsBuiltIn(r.Cell(0)) })
	isTitle := strings.HasSuffix(title, ":") || isInvented && strings.Contains(title, " ") && !cell.LooksLikeName(title)
	return len(first.Cells) == 1 && isTitle && !strings.HasSuffix(title, ",") && IsListOfNames(rest)
}
