package dexfile

import (
	"encoding/json"
	"errors"
	"io"
	"iter"
	"strings"
)

const jsonSpace = " \t\n"

// jsonValue is a stretch of valid JSON. Walking the text in place keeps keys in
// order, knows their lines, and needs no memory for what the game does not use.
type jsonValue struct {
	text   string
	offset int // in the file
}

// parseJSON checks the text and returns its values: one, or many for JSON Lines.
func parseJSON(text string) ([]jsonValue, error) {
	var values []jsonValue
	decoder := json.NewDecoder(strings.NewReader(text))
	for {
		start := len(text) - len(strings.TrimLeft(text[decoder.InputOffset():], jsonSpace))
		length, depth := measureJSON(text[start:])
		if depth > maxJSONDepth {
			return nil, errTooDeep
		}
		err := decoder.Decode(&ignoredJSON{})
		switch {
		case errors.Is(err, io.EOF):
			return values, nil
		case err != nil:
			return nil, damagedJSON(text, start)
		case len(values) == maxRows:
			return nil, errTooManyEntries
		}
		length = min(length, int(decoder.InputOffset())-start)
		values = append(values, jsonValue{text[start : start+length], start})
	}
}

type ignoredJSON struct{}

func (*ignoredJSON) UnmarshalJSON([]byte) error { return nil }

// damagedJSON locates the fault in the value at start. A Decoder's own offsets
// leave out the space between values.
func damagedJSON(text string, start int) error {
	err := json.Unmarshal([]byte(text[start:]), &ignoredJSON{})
	syntax, located := errors.AsType[*json.SyntaxError](err)
	if !located {
		return errors.New("the JSON is damaged")
	}
	at := start + max(int(syntax.Offset)-1, 0)
	found, _, _ := strings.Cut(text[at:], "\n")
	return lineError{Problem{Line: 1 + strings.Count(text[:at], "\n"), Found: found, Cause: "the JSON is damaged: " + err.Error()}}
}

// measureJSON gives the length and depth of the value that starts the text.
func measureJSON(text string) (length, deepest int) {
	depth, inString := 0, false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case inString && c == '\\':
			i++
			continue
		case c == '"':
			inString = !inString
		case inString:
			continue
		case c == '[' || c == '{':
			depth++
			deepest = max(deepest, depth)
		case depth > 0 && (c == ']' || c == '}'):
			depth--
		case depth == 0 && strings.IndexByte(",]}"+jsonSpace, c) >= 0:
			return i, deepest
		default:
			continue
		}
		if depth == 0 && !inString {
			return i + 1, deepest
		}
	}
	return len(text), deepest
}

func (v jsonValue) isObject() bool { return strings.HasPrefix(v.text, "{") }
func (v jsonValue) isArray() bool  { return strings.HasPrefix(v.text, "[") }
func (v jsonValue) isScalar() bool { return !v.isObject() && !v.isArray() }

// members yields an object's members, or an array's with empty keys.
func (v jsonValue) members() iter.Seq2[string, jsonValue] {
	return func(yield func(string, jsonValue) bool) {
		if v.isScalar() {
			return
		}
		at, end := 1, len(v.text)-1
		next := func() jsonValue {
			at = end - len(strings.TrimLeft(v.text[at:end], ",:"+jsonSpace))
			length, _ := measureJSON(v.text[at:end])
			at += length
			return jsonValue{v.text[at-length : at], v.offset + at - length}
		}
		for member := next(); member.text != ""; member = next() {
			key := ""
			if v.isObject() {
				key, member = member.scalar(), next()
			}
			if !yield(key, member) {
				return
			}
		}
	}
}

// scalar is a string's text or a number as written. Null is empty.
func (v jsonValue) scalar() string {
	switch {
	case v.text == "null" || !v.isScalar():
		return ""
	case !strings.HasPrefix(v.text, `"`):
		return v.text
	case !strings.Contains(v.text, `\`):
		return v.text[1 : len(v.text)-1]
	}
	var text string
	if json.Unmarshal([]byte(v.text), &text) != nil {
		return v.text
	}
	return text
}
