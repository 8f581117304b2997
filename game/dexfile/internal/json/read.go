// Package json reads JSON and JSON Lines, wherever in them the entries stand.
package json

import (
	"bytes"
	"cmp"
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
func Read(text string, asked table.Options) (*table.Table, error) {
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
		err = j.addDocument(values[0], asked.Sheet)
	} else {
		j.Format = message.New("file.format.json-lines")
		for i := 0; i < len(values) && err == nil; i++ {
			err = j.addRecord("", "", values[i])
		}
	}
	if j.Header == nil {
		j.FindHeader(asked.Header)
	}
	return j.Table, err
}

func (j *reader) addDocument(root node, chosen string) error {
	const levels = 3
	if isColumnar(root) {
		return j.addColumns(root)
	}
	lists := findLists("", root, levels)
	best := lists[0]
	// A lone entry has lists too: its moves, say, each with a name and a type.
	if fields := table.CountNamed(recordKeys(root)); root.isObject() && (best.fields < 2 && isLoneEntry(root) || best.weight == 0 && fields > 1 ||
		best.value.offset != root.offset && !table.NamesSpecies(best.key) && (fields > best.weight && best.weight > 0 || fields > 3)) {
		return j.addRecord("", "", root)
	}
	if best.weight == 0 && root.isObject() {
		best.value = soleArray(root)
	}
	if best = j.choose(best, lists, chosen); best.value.isScalar() {
		return message.New("file.json.no-list")
	}
	if best.groups == nil {
		return j.addList(best.value, "", false)
	}
	j.Warn(message.New("file.json.groups", message.Number("Lists", len(best.groups))))
	// Most creatures have a "normal" form, while no two regions begin with the same creature.
	firstKeys := map[string]bool{}
	for _, group := range best.groups {
		for key := range group.value.members() {
			firstKeys[key] = true
			break
		}
	}
	for _, group := range best.groups {
		if err := j.addList(group.value, group.key, len(firstKeys) < len(best.groups)); err != nil {
			return err
		}
	}
	return nil
}

// choose offers the lists beside the likeliest, and takes the user's choice among them.
func (j *reader) choose(best list, lists []list, chosen string) list {
	lists = slices.DeleteFunc(lists, func(l list) bool {
		isBest := l.value.offset == best.value.offset && len(l.groups) == len(best.groups)
		isSlight := l.weight < 2 && table.MeaningOf(l.key).Field != table.EvolvesInto
		return !isBest && (l.key == "" || isSlight || l.value.offset == best.value.offset || best.holds(l) || l.holds(best))
	})
	if len(lists) < 2 {
		return best
	}
	name := func(l list) string { return cmp.Or(table.Shorten(l.key), "…") }
	for _, l := range lists {
		if j.Lists = append(j.Lists, name(l)); strings.EqualFold(name(l), chosen) {
			best = l
		}
	}
	others := slices.DeleteFunc(slices.Clone(j.Lists), func(key string) bool { return key == name(best) })
	j.Warn(message.New("file.json.other-list", message.Text("Read", name(best)), message.Text("Other", strings.Join(others, ", "))))
	return best
}

// addList adds the entries of an array or a keyed object. group is the key of a list that is one of several.
func (j *reader) addList(v node, group string, areForms bool) (err error) {
	for key, member := range v.members() {
		switch {
		case v.isObject() && !member.isObject():
			j.WarnAt(j.lineAt(member), key, message.New("file.json.not-an-entry"))
		case areForms:
			err = j.addRecord(group, key, member)
		default:
			err = j.addRecord(cmp.Or(key, group), "", member)
		}
		if err != nil {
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
func (j *reader) addRecord(key, form string, record node) (err error) {
	r := table.Row{Line: j.lineAt(record)}
	if !record.isObject() {
		return j.addUnkeyed(r, record)
	}
	keyHeader := "key"
	if table.IsNumber(key) {
		keyHeader = "index"
	}
	for _, cell := range [][2]string{{keyHeader, key}, {"form", form}} {
		if cell[1] != "" {
			err = cmp.Or(err, j.Set(&r, r.Line, cell[0], cell[1]))
		}
	}
	var forms node
	for header, value := range recordCells(record) {
		if !value.isScalar() && slices.Contains(formsKeys, table.FoldHeader(header)) && listsForms(value) {
			forms = value
		} else if err = cmp.Or(err, j.Set(&r, j.lineAt(value), header, value.textUnder(header))); err != nil {
			return err
		}
	}
	if forms.isScalar() {
		return cmp.Or(err, j.Add(r))
	}
	return cmp.Or(err, j.addForms(r, forms))
}

var formsKeys = strings.Fields("forms formes formas formen variants variantes varieties altforms alternateforms alternativeforms otherforms")

// listsForms tells forms with types or rates of their own from a mere list of their names.
func listsForms(v node) bool {
	l := measureList("", v)
	return l.fields > 1 || slices.ContainsFunc(l.keys, isTypeKey)
}

func isTypeKey(key string) bool {
	field := table.MeaningOf(key).Field
	return field == table.Type1 || field == table.Type2
}

// addForms adds a row for each form, with what the form leaves to its entry. An entry without a type is only their heading.
func (j *reader) addForms(entry table.Row, forms node) (err error) {
	untyped := slices.Clone(entry.Cells)
	for column := range untyped {
		if isTypeKey(j.HeaderOf(column)) {
			untyped[column] = ""
		}
	}
	if !slices.Equal(untyped, entry.Cells) {
		err = j.Add(entry)
	}
	for key, form := range forms.members() {
		r := table.Row{Line: entry.Line, Cells: slices.Clone(entry.Cells)}
		if slices.ContainsFunc(recordKeys(form), isTypeKey) {
			r.Cells = slices.Clone(untyped)
		}
		if key = cmp.Or(key, form.scalar()); key != "" {
			err = cmp.Or(err, j.Set(&r, r.Line, "form", key))
		}
		for header, value := range recordCells(form) {
			if m := table.MeaningOf(header); m.Field == table.Form || m.Field == table.Name && m.Rank >= table.Usual {
				header = "form"
			}
			err = cmp.Or(err, j.Set(&r, r.Line, header, value.textUnder(header)))
		}
		if err = cmp.Or(err, j.Add(r)); err != nil {
			break
		}
	}
	return err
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
