package dexfile

import (
	"strings"
	"unicode"
)

// firstLines is the words of the first lines that are not comments.
func firstLines(text string) [][]string {
	var lines [][]string
	for _, line := range filledLines(text) {
		if len(lines) == sniffedRows {
			break
		}
		if !isComment(line) {
			lines = append(lines, splitWords(line))
		}
	}
	return lines
}

// splitWords cuts a trimmed line at white space outside quotes, which it keeps.
// It stops once there are too many words for a table.
func splitWords(line string) []string {
	words := make([]string, 0, classicWords)
	for line != "" && len(words) <= maxColumns {
		end := quotedLength(line)
		if space := strings.IndexFunc(line[end:], unicode.IsSpace); space >= 0 {
			end += space
		} else {
			end = len(line)
		}
		words = append(words, trim(line[:end]))
		line = trim(line[end:])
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

func isQuoted(word string) bool { return word != "" && quotedLength(word) == len(word) }

func unquote(word string) string {
	if !isQuoted(word) {
		return word
	}
	return strings.ReplaceAll(word[1:len(word)-1], `""`, `"`)
}

func unquoteAll(words []string) []string {
	for i, word := range words {
		words[i] = unquote(word)
	}
	return words
}
