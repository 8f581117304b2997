package json

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
	"github.com/tallgrass/tallgrass/game/message"
)

const maxDepth = 32

// node is a stretch of valid JSON. Walking the text in place keeps keys in
// order, knows their lines, and needs no memory for what the game does not use.
type node struct {
	raw    jsontext.Value
	offset int // in the file
}

// newDecoder reads data in place. It lets a repeated key and half of a
// surrogate pair pass, as encoding/json does.
func newDecoder(data []byte) *jsontext.Decoder {
	return jsontext.NewDecoder(bytes.NewBuffer(data), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
}

// withoutNaN puts null for a bare NaN, which is Python's way to write an empty cell.
func withoutNaN(text string) []byte {
	file, inString := make([]byte, 0, len(text)), false
	copied := 0
	for at := 0; at < len(text); at++ {
		switch {
		case text[at] == '\\':
			at++
		case text[at] == '"':
			inString = !inString
		case !inString && strings.HasPrefix(text[at:], "NaN"):
			file, copied = append(append(file, text[copied:at]...), "null"...), at+len("NaN")
			at = copied - 1
		}
	}
	return append(file, text[copied:]...)
}

// parse checks the file and returns its values: one, or many for JSON Lines.
func parse(file []byte) ([]node, error) {
	var values []node
	decoder := newDecoder(file)
	for start := 0; ; {
		_, err := decoder.ReadToken()
		switch {
		case errors.Is(err, io.EOF):
			return values, nil
		case err != nil:
			return nil, syntaxError(file, start)
		case decoder.StackDepth() > maxDepth:
			return nil, message.New("file.json.too-deep", message.Number("Max", maxDepth))
		case decoder.StackDepth() > 0:
			continue
		case len(values) == table.MaxRows:
			return nil, table.ErrTooManyEntries
		}
		end := int(decoder.InputOffset())
		raw := bytes.TrimSpace(file[start:end])
		values, start = append(values, node{raw, end - len(raw)}), end
	}
}

// syntaxCauses go by how encoding/json ends its own words, which say what should have stood there.
var syntaxCauses = map[string]message.Key{
	"end of JSON input": "file.json.cut-off", "beginning of value": "file.json.no-value", "object key string": "file.json.no-key",
	"after object key": "file.json.no-colon", "key:value pair": "file.json.no-comma", "array element": "file.json.no-comma", "string literal": "file.json.open-text",
}

// syntaxError locates the fault in the value at start.
func syntaxError(file []byte, start int) error {
	err := json.Unmarshal(file[start:], new(json.RawMessage))
	syntax, located := errors.AsType[*json.SyntaxError](err)
	if !located {
		return message.New("file.json.damaged")
	}
	at := start + max(int(syntax.Offset)-1, 0)
	if before := bytes.TrimRight(file[:at], " \t\n"); bytes.HasSuffix(before, []byte(",")) && bytes.IndexAny(file[at:], "]}") == 0 {
		line := 1 + bytes.Count(before, newline)
		return table.Problem{Line: line, Cause: message.New("file.json.trailing-comma", message.Text("Bracket", string(file[at])))}
	}
	found, _, _ := bytes.Cut(file[at:], newline)
	cause := message.New("file.json.syntax")
	for ending, key := range syntaxCauses {
		if strings.HasSuffix(err.Error(), ending) {
			cause = message.New(key)
		}
	}
	return table.Problem{Line: 1 + bytes.Count(file[:at], newline), Found: string(found), Cause: cause}
}

func (v node) isObject() bool { return v.raw.Kind() == '{' }
func (v node) isArray() bool  { return v.raw.Kind() == '[' }
func (v node) isNull() bool   { return v.raw.Kind() == 'n' }
func (v node) isScalar() bool { return !v.isObject() && !v.isArray() }

// members yields an object's members, or an array's with empty keys.
func (v node) members() iter.Seq2[string, node] {
	return func(yield func(string, node) bool) {
		if v.isScalar() {
			return
		}
		// A node is valid, so the decoder cannot fail.
		decoder := newDecoder(v.raw)
		_, _ = decoder.ReadToken()
		next := func() node {
			raw, _ := decoder.ReadValue()
			end := int(decoder.InputOffset())
			return node{v.raw[end-len(raw) : end], v.offset + end - len(raw)}
		}
		for decoder.PeekKind() != '}' && decoder.PeekKind() != ']' {
			key := ""
			if v.isObject() {
				key = next().scalar()
			}
			if !yield(key, next()) {
				return
			}
		}
	}
}

// scalar is a string's text or a number as written. Null is empty.
func (v node) scalar() string {
	switch v.raw.Kind() {
	case 'n', '{', '[':
		return ""
	case '"':
		const usualLength = 64                                                 // so that the buffer stays on the stack
		text, _ := jsontext.AppendUnquote(make([]byte, 0, usualLength), v.raw) // what is not Unicode becomes U+FFFD
		return string(text)
	}
	return string(v.raw)
}
