package table

import (
	"iter"
	"strings"
	"unicode"
)

// FilledLines yields the lines that are not empty, trimmed, with their numbers.
func FilledLines(text string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		number := 0
		for line := range strings.Lines(text) {
			number++
			if line = Trim(line); line != "" && !yield(number, line) {
				return
			}
		}
	}
}

// FirstLines is the words of the first lines that are not comments.
func FirstLines(text string) [][]string {
	var lines [][]string
	for _, line := range FilledLines(text) {
		if len(lines) == SniffedRows {
			break
		}
		if !IsComment(line) {
			lines = append(lines, SplitWords(line))
		}
	}
	return lines
}

// SplitWords cuts a trimmed line at white space outside quotes, which it keeps.
// It stops once there are too many words for a table.
func SplitWords(line string) []string {
	const usualWords = 4
	words := make([]string, 0, usualWords)
	for line != "" && len(words) <= MaxColumns {
		end := quotedLength(line)
		if space := strings.IndexFunc(line[end:], unicode.IsSpace); space >= 0 {
			end += space
		} else {
			end = len(line)
		}
		words = append(words, Trim(line[:end]))
		line = Trim(line[end:])
	}
	return words
}

// quotedLength is the length of the quotation that starts the text, or 0.
func quotedLength(text string) int {
	if !strings.HasPrefix(text, `"`) {
		return 0
	}
	for i := 1; i < len(text); i++ {
		if strings.HasPrefix(text[i:], `""`) {
			i++
		} else if text[i] == '"' {
			return i + 1
		}
	}
	return 0
}

// IsQuoted reports whether the whole word is in quotes.
func IsQuoted(word string) bool { return word != "" && quotedLength(word) == len(word) }

// Quote is the opposite of Unquote.
func Quote(text string) string { return `"` + strings.ReplaceAll(text, `"`, `""`) + `"` }

// Unquote takes the quotes off a word that has them.
func Unquote(word string) string {
	if !IsQuoted(word) {
		return word
	}
	return strings.ReplaceAll(word[1:len(word)-1], `""`, `"`)
}
