package interpret

import (
	"slices"
	"strings"

	"golang.org/x/text/width"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
	"github.com/tallgrass/tallgrass/game/message"
)

// warnOfTypos flags a type that one entry has, and that is one letter from a
// standard type or from one of the file's usual ones, or another spelling of any. It may be meant, so it stays.
func warnOfTypos(t *table.Table, entries []entry) {
	const usualUses, mostTypes = 3, 60
	uses, known := map[string]int{}, slices.Clone(table.StandardTypes)
	plain := func(name string) string { return strings.TrimSuffix(width.Fold.String(name), ".") }
	written, spellings := map[string]int{}, map[string][]string{}
	for i := range entries {
		for _, name := range entries[i].Types {
			if written[name]++; written[name] > usualUses {
				continue
			}
			name = strings.ToLower(name)
			if uses[name]++; uses[name] == 1 {
				spellings[plain(name)] = append(spellings[plain(name)], name)
			}
			isNew := uses[name] == usualUses || uses[name] == 1 && table.IsKnownType(name)
			if isNew && len(known) < mostTypes && !slices.Contains(known, name) {
				known = append(known, name)
			}
		}
	}
	for i := range entries {
		e := &entries[i]
		for _, name := range e.Types {
			if written[name] > 1 || uses[strings.ToLower(name)] > 1 || table.IsKnownType(name) {
				continue
			}
			own := strings.ToLower(name)
			letters, alike := []rune(own), spellings[plain(own)]
			if meant := slices.IndexFunc(known, func(other string) bool { return isOneSlipFrom(letters, []rune(other)) }); meant >= 0 {
				t.WarnAt(e.row.Line, name, message.New("file.cell.type-typo", message.Text("Type", dex.TypeName(known[meant]))))
			} else if len(alike) > 1 && plain(own) != "" {
				t.WarnAt(e.row.Line, name, message.New("file.cell.type-typo", message.Text("Type", dex.TypeName(alike[oneIf(alike[0] == own)]))))
			}
		}
	}
}

// isOneSlipFrom allows one letter too many, too few or wrong, or two that are swapped.
func isOneSlipFrom(typed, meant []rune) bool {
	const shortest = 3 // any two Chinese types are one letter apart
	if len(meant) < shortest {
		return false
	}
	for len(typed) > 0 && len(meant) > 0 && typed[0] == meant[0] {
		typed, meant = typed[1:], meant[1:]
	}
	for len(typed) > 0 && len(meant) > 0 && typed[len(typed)-1] == meant[len(meant)-1] {
		typed, meant = typed[:len(typed)-1], meant[:len(meant)-1]
	}
	return max(len(typed), len(meant)) == 1 || len(typed) == 2 && slices.Equal(meant, []rune{typed[1], typed[0]})
}
