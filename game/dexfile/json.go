package dexfile

import (
	"errors"
	"slices"
	"strings"
)

// isJSON tells JSON from a header or title such as "[Name],[Type]".
func isJSON(text string) bool {
	start := afterComments(text)
	if start == "" || start[0] != '[' && start[0] != '{' {
		return false
	}
	next := trim(start[1:])
	return start[0] == '{' || next == "" || strings.ContainsAny(next[:1], `[]{"`) || strings.HasPrefix(next, "null")
}

// jsonReader turns JSON values into a table's rows.
type jsonReader struct {
	*table
	text         string
	offset, line int // how far lines are counted
}

func readJSON(text string) (*table, error) {
	text = strings.TrimRightFunc(text, isInvisible)
	if start := len(text) - len(afterComments(text)); start > 0 {
		text = strings.Repeat("\n", strings.Count(text[:start], "\n")) + text[start:]
	}
	text = strings.ReplaceAll(text, `": NaN`, `": null`) // Python's way to write an empty cell
	values, err := parseJSON(text)
	if err != nil {
		return nil, err
	}
	j := &jsonReader{table: &table{format: "JSON"}, text: text, line: 1}
	if len(values) == 1 {
		err = j.addDocument(values[0])
	} else {
		j.format = "JSON Lines"
		for i := 0; i < len(values) && err == nil; i++ {
			err = j.addRecord("", values[i])
		}
	}
	if j.header == nil {
		j.findHeader()
	}
	return j.table, err
}

func (j *jsonReader) addDocument(root jsonValue) error {
	const levels = 3
	if isColumnar(root) {
		return j.addColumns(root)
	}
	list := findList("", root, levels)
	// A lone entry has lists too: its moves, say, each with a name and a type.
	if fields := countFields(recordKeys(root)); root.isObject() && list.value != root &&
		(fields > list.weight || fields > 3 && !slices.Contains(listKeys, foldKey(list.key))) {
		return j.addRecord("", root)
	}
	if list.weight == 0 && root.isObject() {
		if countFields(recordKeys(root)) > 1 {
			return j.addRecord("", root)
		}
		list.value = soleArray(root)
	}
	if list.value.isScalar() {
		return errors.New(`the JSON has no list of entries, such as [{"name": "Mossling", "type": "Grass"}]`)
	}
	if list.rival != "" {
		j.warnings.addf("only the list “%s” was read, and not “%s”", shorten(list.key), shorten(list.rival))
	}
	for key, member := range list.value.members() {
		if list.value.isObject() && !member.isObject() {
			j.warnings.add(Problem{Line: j.lineAt(member), Found: key, Cause: "this is not an entry, and was skipped"})
		} else if err := j.addRecord(key, member); err != nil {
			return err
		}
	}
	return nil
}

// soleArray is an object's array if it has just one.
func soleArray(object jsonValue) jsonValue {
	var array jsonValue
	for _, member := range object.members() {
		if member.isArray() && array.isArray() {
			return jsonValue{}
		} else if member.isArray() {
			array = member
		}
	}
	return array
}

// addRecord adds one entry. Its key in a keyed object may be its name or number.
func (j *jsonReader) addRecord(key string, record jsonValue) error {
	r := row{line: j.lineAt(record)}
	if !record.isObject() {
		return j.addUnkeyed(r, record)
	}
	if key != "" {
		header := "key"
		if isNumber(key) {
			header = "index"
		}
		if _, err := j.set(&r, header, key); err != nil {
			return err
		}
	}
	for header, cell := range recordCells(record) {
		column, err := j.set(&r, header, cell.cellText())
		if err != nil {
			return err
		}
		r.cellLines = setAt(r.cellLines, column, j.lineAt(cell))
	}
	return j.add(r)
}

// addUnkeyed adds an array of cells, or a bare name.
func (j *jsonReader) addUnkeyed(r row, record jsonValue) error {
	if j.header != nil && record.text != "null" {
		r.cells, r.fault = []string{record.text}, "the other entries are objects, and this is not"
		return j.add(r)
	}
	if record.isScalar() {
		r.cells = []string{record.scalar()}
	}
	for _, cell := range record.members() {
		if r.cells = append(r.cells, cell.cellText()); len(r.cells) > maxColumns {
			return errTooManyColumns
		}
	}
	return j.add(r)
}

func (j *jsonReader) addColumns(root jsonValue) error {
	var rows []row
	cells := 0
	for header, column := range root.members() {
		index := 0
		for _, cell := range column.members() {
			if index == maxRows {
				return errTooManyEntries
			}
			if index == len(rows) {
				rows = append(rows, row{line: j.lineAt(cell)})
			}
			before := len(rows[index].cells)
			if _, err := j.set(&rows[index], header, cell.cellText()); err != nil {
				return err
			}
			// Half the limit, because these rows are copied.
			if cells += len(rows[index].cells) - before; cells > maxCells/2 {
				return errTooManyCells
			}
			index++
		}
	}
	for _, r := range rows {
		if err := j.add(r); err != nil {
			return err
		}
	}
	return nil
}

// lineAt must be asked in the file's order.
func (j *jsonReader) lineAt(v jsonValue) int {
	j.line += strings.Count(j.text[j.offset:v.offset], "\n")
	j.offset = v.offset
	return j.line
}
