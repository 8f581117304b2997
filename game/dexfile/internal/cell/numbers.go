package cell

import (
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/tallgrass/tallgrass/game/dex"
)

var (
	errLongNumber = errors.New("a number may have at most nine digits")

	groupedDigits = regexp.MustCompile(`^-?[1-9]\d{0,2}([,. '’\x{a0}\x{202f}]\d{3})+([.,]0{1,2})?$`)
	numberPrefix  = regexp.MustCompile(`^(?i)(#|№|n[or°º]\.?|')\s*`)
	formSuffix    = regexp.MustCompile(`^(-?\d+)([-_.]\d{1,2}|[a-hA-H]|[-_ ]\(?\pL.*)$`)
)

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

// StartsWithDigit passes numbers, and numbers with a slip in them such as "3q3".
func StartsWithDigit(text string) bool {
	text = strings.TrimPrefix(text, ".")
	return text != "" && isDigit(text[0])
}

// ParseDecimal reads a number with a decimal point or comma. Unlike
// strconv.ParseFloat it takes no hexadecimal, underscores, "Inf" or "NaN".
func ParseDecimal(text string) (float64, bool) {
	if !IsPlain(text) {
		text = strings.ReplaceAll(width.Narrow.String(Clean(text)), "−", "-")
	}
	if text == "" || strings.TrimLeft(text, "0123456789.,+-eE") != "" {
		return 0, false
	}
	value, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	return value, err == nil
}

// IsNumber reports whether a cell is a number of any kind: 7, #007, 007-1, 4.5 or 45%.
func IsNumber(cell string) bool {
	if !strings.ContainsAny(cell, "0123456789") {
		return false
	}
	if _, isDecimal := ParseDecimal(strings.TrimRight(cell, "% ")); isDecimal {
		return !strings.HasSuffix(cell, ",") // "1," is a number and a delimiter
	}
	_, doubt, err := ParseEntryNumber(cell)
	return err == nil && (doubt == "" || !strings.ContainsFunc(cell, unicode.IsLetter))
}

// WithoutGrouping turns 1,025 and 1 025 into 1025.
func WithoutGrouping(text string) string {
	if len(text) < len("1,000") {
		return text
	}
	match := groupedDigits.FindStringSubmatch(text)
	if match == nil {
		return text
	}
	return strings.Map(func(r rune) rune {
		if r == '-' || r >= '0' && r <= '9' {
			return r
		}
		return -1
	}, strings.TrimSuffix(text, match[2]))
}

// ParseEntryNumber reads an entry's number, with a doubt if it had to choose.
func ParseEntryNumber(cell string) (number int, doubt string, err error) {
	value, isDecimal := ParseDecimal(cell)
	if !isDecimal || strings.ContainsAny(cell, ".,") {
		cell = numberPrefix.ReplaceAllString(cell, "")
		if digits := WithoutGrouping(cell); digits != cell {
			if strings.HasSuffix(cell, ".000") {
				doubt = "the point was read as marking thousands"
			}
			cell = digits
		}
		value, isDecimal = ParseDecimal(cell)
	}
	if !isDecimal || value != math.Trunc(value) {
		match := formSuffix.FindStringSubmatch(cell)
		if match == nil {
			return 0, "", errors.New("this is not a whole number")
		}
		value, _ = strconv.ParseFloat(match[1], 64) // too long gives infinity
		doubt = "only the whole number at the start was used"
	}
	if math.Abs(value) > dex.MaxNumber {
		return 0, "", errLongNumber
	}
	return int(value), doubt, nil
}
