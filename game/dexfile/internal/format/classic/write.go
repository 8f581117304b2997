package classic

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/cell"
)

// Write writes a classic file, which keeps only each entry's number,
// name, first type and catch %.
func Write(w io.Writer, d *dex.Dex) error {
	out := bufio.NewWriter(w) // holds on to the first error until Flush
	_, _ = fmt.Fprintln(out, d.Len())
	for _, s := range d.All() {
		_, _ = fmt.Fprintln(out, s.Number, asWord(s.Name), asWord(s.Types[0]), s.CatchPercent)
	}
	if err := out.Flush(); err != nil {
		return fmt.Errorf("writing the classic file: %w", err)
	}
	return nil
}

// asWord quotes text that would not read back as one word.
func asWord(text string) string {
	if cell.Unguarded(text) != text {
		text = cell.Guarded(text)
	}
	if strings.ContainsAny(text, ` "'[]{}`+cell.TypeSeparators) || strings.ContainsFunc(text, cell.IsInvisible) || cell.IsNumber(text) {
		return `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
	}
	return text
}
