// Package json reads JSON and JSON Lines, wherever in them the entries stand.
package json

import (
	"bytes"
	"slices"
	"strings"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
	"github.com/tallgrass/tallgrass/game/message"
)

var newline = []byte("\n")

// Matches tells JSON from a header or title such as "[Name],[Type]".
func Matches(text string) bool {
	start := afterComments(text)
	if start == "" || start[0] != '[' && start[0] != '{' {
		return false
	}
	next := table.Trim(start[1:])
	return start[0] == '{' || next == "" || strings.ContainsAny(next[:1], `[]{"`) || strings.HasPrefix(next, "null")
}

// afterComments is the text from its first line that is neither empty nor a comment.
func afterComments(text string) string {
	for text = table.Trim(text); table.IsComment(text); text = strings.TrimLeftFunc(text, table.IsInvisible) {
		_, text, _ = strings.Cut(text, "\n")
	}
	return text
}

// reader turns JSON values into a table's rows.
type reader struct {
	*table.Table
	file         []byte
	offset, line int // how far lines are counted
}

// Read makes a row of each entry.
func Read(text string, header table.Header) (*table.Table, error) {
	text = strings.TrimRightFunc(text, table.IsInvisible)
	if start := len(text) - len(afterComments(text)); start > 0 {
		text = strings.Repeat("\n", strings.Count(text[:start], "\n")) + text[start:]
	}
	file := withoutNaN(text)
	values, err := parse(file)
	if err != nil {
		return nil, err
	}
	j := &reader{Table: &table.Table{Format: message.New("file.format.json")}, file: file, line: 1}
	if len(values) == 1 {
		err = j.addDocument(values[0])
	} else {
		j.Format = message.New("file.format.json-lines")
		for i := 0; i < len(values) && err == nil; i++ {
			err = j.addRecord("", values[i])
		}
	}
	if j.Header == nil {
		j.FindHeader(header)
	}
	return j.Table, err
}

func (j *reader) addDocument(root node) error {
	const levels = 3
	if isColumnar(root) {
		return j.addColumns(root)
	}
	list := findList("", root, levels)
	if list.fields < 2 && isLoneEntry(root) {
		return j.addRecord("", root)
	}
	// A lone entry has lists too: its moves, say, each with a name and a type.
	if fields := table.CountNamed(recordKeys(root)); root.isObject() && list.value.offset != root.offset &&
		(fields > list.weight || fields > 3 && !slices.Contains(listKeys, table.FoldHeader(list.key))) {
		return j.addRecord("", root)
	}
	if list.weight == 0 && root.isObject() {
		if table.CountNamed(recordKeys(root)) > 1 {
			return j.addRecord("", root)
		}
		list.value = soleArray(root)
	}
	if list.value.isScalar() {
		return message.New("file.json.no-list")
	}
	if list.runnerUp != "" {
		j.Warn(message.New("file.json.other-list", message.Text("Read", table.Shorten(list.key)), message.Text("Other", table.Shorten(list.runnerUp))))
	}
	for key, member := range list.value.members() {
		if list.value.isObject() && !member.isObject() {
			j.WarnAt(j.lineAt(member), key, message.New("file.json.not-an-entry"))
		} else if err := j.addRecord(key, member); err != nil {
			return err
		}
	}
	return nil
}

// soleArray is an object's array if it has just one.
func soleArray(object node) node {
	var array node
	for _, member := range object.members() {
		if member.isArray() && array.isArray() {
			return node{}
		} else if member.isArray() {
			array = member
		}
	}
	return array
}

// addRecord adds one entry. Its key in a keyed object may be its name or number.
func (j *reader) addRecord(key string, record node) error {
	r := table.Row{Line: j.lineAt(record)}
	if !record.isObject() {
		return j.addUnkeyed(r, record)
	}
	if key != "" {
		header := "key"
		if table.IsNumber(key) {
			header = "index"
		}
		if err := j.Set(&r, r.Line, header, key); err != nil {
			return err
		}
	}
	for header, text := range recordCells(record) {
		if err := j.Set(&r, j.lineAt(text), header, text.textUnder(header)); err != nil {
			return err
		}
	}
	return j.Add(r)
}

// addUnkeyed adds an array of cells, or a bare name.
func (j *reader) addUnkeyed(r table.Row, record node) error {
	if j.Header != nil && !record.isNull() {
		r.Cells, r.Fault = []string{string(record.raw)}, new(message.New("file.json.not-an-object"))
		return j.Add(r)
	}
	if record.isScalar() {
		r.Cells = []string{record.scalar()}
	}
	for _, cell := range record.members() {
		if r.Cells = append(r.Cells, cell.cellText(usualParts)); len(r.Cells) > table.MaxColumns {
			return table.ErrTooManyColumns
		}
	}
	return j.Add(r)
}

func (j *reader) addColumns(root node) error {
	var rows []table.Row
	cells := 0
	for header, column := range root.members() {
		index := 0
		for _, cell := range column.members() {
			if index == table.MaxRows {
				return table.ErrTooManyEntries
			}
			if index == len(rows) {
				rows = append(rows, table.Row{Line: j.lineAt(cell)})
			}
			before := len(rows[index].Cells)
			if err := j.Set(&rows[index], rows[index].Line, header, cell.textUnder(header)); err != nil {
				return err
			}
			// Half the limit, because these rows are copied.
			if cells += len(rows[index].Cells) - before; cells > table.MaxCells/2 {
				return table.ErrTooManyCells
			}
			index++
		}
	}
	for _, r := range rows {
		if err := j.Add(r); err != nil {
			return err
		}
	}
	return nil
}

// lineAt must be asked in the file's order.
func (j *reader) lineAt(v node) int {
	j.line += bytes.Count(j.file[j.offset:v.offset], newline)
	j.offset = v.offset
	return j.line
}
