package textfile

import (
	"iter"
	"strings"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/cell"
)

// WithoutFence drops the ``` lines around text that was pasted from a chat.
func WithoutFence(text string) string {
	const fence = "```"
	start := strings.Index(text, fence)
	lineEnd := strings.IndexByte(text[max(start, 0):], '\n')
	if start < 0 || lineEnd < 0 || cell.Trim(text[:start]) != "" {
		return text
	}
	return text[:start] + strings.TrimSuffix(strings.TrimRightFunc(text[start+lineEnd:], cell.IsInvisible), fence)
}

// AfterComments is the text from its first line that is neither empty nor a comment.
func AfterComments(text string) string {
	for text = cell.Trim(text); cell.IsComment(text); text = strings.TrimLeftFunc(text, cell.IsInvisible) {
		_, text, _ = strings.Cut(text, "\n")
	}
	return text
}

// FilledLines yields the lines that are not empty, trimmed, with their numbers.
func FilledLines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(text) {
			number++
			if line = cell.Trim(line); line != "" && !yield(number, line) {
				return
			}
		}
	}
}
