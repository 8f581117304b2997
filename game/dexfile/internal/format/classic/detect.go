package classic

import (
	"slices"
	"strings"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/cell"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/field"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/format/delimited"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/tally"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/textfile"
)

// Matches reports whether the text is records of words, whatever delimiter
// also turns up in it.
func Matches(text string) bool {
	lines := textfile.FirstLines(text)
	hasCount := len(lines) > 0 && table.IsCountLine(lines[0])
	// Titles, a header and the count line come before the first record.
	first := slices.IndexFunc(lines, startsLikeRecord)
	if first < 0 && !hasCount {
		return false
	}
	delimiter := delimited.FindDelimiter(text)
	if isDelimitedTable(text, delimiter) {
		return false
	}
	if first < 0 {
		return delimiter == delimited.NoDelimiter
	}
	records := lines[first:]
	hasMoreNumbers := func(words []string) bool {
		return len(words) > recordWords && cell.IsNumber(words[len(words)-2]) && cell.IsNumber(words[len(words)-1])
	}
	if tally.Most(records, hasMoreNumbers) {
		return false
	}
	if hasCount {
		return delimiter == delimited.NoDelimiter || tally.Most(records, startsLikeRecord)
	}
	whole := tally.Count(records, func(words []string) bool {
		return startsLikeRecord(words) && len(words) >= recordWords && cell.StartsWithDigit(words[len(words)-1])
	})
	if delimiter != delimited.NoDelimiter && 2*whole < len(lines) {
		return false
	}
	return 3*whole >= len(records) && !hasOtherHeader(lines[:first])
}

// isDelimitedTable spots a header between the delimiters, or more tabbed columns than a record has.
func isDelimitedTable(text string, delimiter byte) bool {
	rows := delimited.FirstRows(text, delimiter)
	if _, fields := table.BestHeader(rows); fields >= 2 {
		return true
	}
	return delimiter == '\t' && 4*tally.Count(rows, func(r table.Row) bool { return r.Filled() > recordWords }) > len(rows)
}

func startsLikeRecord(words []string) bool {
	return len(words) > 1 && cell.IsNumber(words[0]) && strings.IndexAny(words[1], delimited.Delimiters) != 0
}

// hasOtherHeader spots a header whose last column is not the catch rate.
func hasOtherHeader(titles [][]string) bool {
	return slices.ContainsFunc(titles, func(words []string) bool {
		return field.CountNamed(words) > 1 && !slices.ContainsFunc(words, func(word string) bool {
			return field.MeaningOf(word).Key == field.Catch
		})
	})
}
