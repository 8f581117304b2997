package reading

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/game/message"
)

// ReadNext reads a new file as the last one was corrected, if it has the same headers, and returns the
// options that it used. What is asked for comes first, and a form that sets every column replaces it all.
func (r Reading) ReadNext(file []byte, asked dexfile.Options) (dexfile.Report, dexfile.Options) {
	keepsColumns := r.Corrected || r.Format != "" // earlier releases did not record it
	if len(asked.Columns) == len(dexfile.Fields()) || !keepsColumns && !r.ScaleChosen && r.Layout == (Layout{}) {
		return dexfile.Read(file, asked), asked
	}
	options := asked
	options.Sheet, options.Header = cmp.Or(asked.Sheet, r.Layout.Sheet), cmp.Or(asked.Header, r.Layout.Header)
	if !namesItsEncoding(file) {
		options.Encoding = cmp.Or(asked.Encoding, r.Layout.Encoding)
	}
	found := dexfile.Read(file, options).Columns
	columns, areSame := r.columnsAmong(found)
	if !areSame {
		report := dexfile.Read(file, asked)
		if r.Format == "" || r.ScaleChosen {
			report.Warnings = append(report.Warnings, message.New("file.corrections.dropped"))
		}
		return report, asked
	}
	if r.ScaleChosen {
		options.Scale = cmp.Or(asked.Scale, r.Scale)
	}
	if keepsColumns {
		askedFor := slices.Collect(maps.Values(asked.Columns))
		maps.DeleteFunc(columns, func(_ dexfile.Field, column int) bool {
			return column != dexfile.NoColumn && slices.Contains(askedFor, column)
		})
		maps.Copy(columns, asked.Columns)
		options.Columns = columns
	}
	report := dexfile.Read(file, options)
	report.Warnings = append(report.Warnings, message.New("file.corrections.kept"))
	return report, options
}

// ReadAgain reads the file that r was made of, in the same way.
func (r Reading) ReadAgain(file []byte) dexfile.Report {
	r.Corrected, r.ScaleChosen = true, true
	report, _ := r.ReadNext(file, dexfile.Options{Encoding: r.Layout.Encoding, SkipBadRows: true})
	return report
}

// namesItsEncoding spots UTF-8 and a byte order mark, which an encoding chosen for another file must not overrule.
func namesItsEncoding(file []byte) bool {
	return utf8.Valid(file) && !bytes.Contains(file, []byte{0}) || bytes.HasPrefix(file, []byte("\xff\xfe")) || bytes.HasPrefix(file, []byte("\xfe\xff"))
}

// columnsAmong finds r's columns in a new file by their headers, wherever they now stand.
// A field that had none stays so, unless its column is new or was empty.
func (r Reading) columnsAmong(found []dexfile.Column) (columns map[dexfile.Field]int, areSame bool) {
	columns, seen := map[dexfile.Field]int{}, map[int]bool{}
	var unwanted []dexfile.Field
	for _, old := range r.Columns {
		if old.Number == 0 && old.Header == fmt.Sprint("Column ", len(seen)+1) { // as earlier releases stored one without a header
			old.Header = ""
		}
		at := slices.IndexFunc(found, func(c dexfile.Column) bool { return !seen[c.Number] && strings.EqualFold(c.Header, old.Header) })
		if old.Field != "" && (at < 0 || old.Header == "" && len(found) != len(r.Columns)) {
			return nil, false
		} else if at < 0 {
			continue
		}
		if _, taken := columns[old.Field]; old.Field != "" && !taken {
			columns[old.Field] = at
		}
		if seen[found[at].Number] = true; old.Sample != "" && found[at].Field != "" {
			unwanted = append(unwanted, found[at].Field)
		}
	}
	for _, field := range unwanted {
		if _, taken := columns[field]; !taken {
			columns[field] = dexfile.NoColumn
		}
	}
	return columns, true
}
