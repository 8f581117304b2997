// Package reading is how an uploaded file was understood: what db stores with
// the file, and what its preview shows and lets the player correct.
package reading

import (
	"cmp"
	"slices"
	"sort"

	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/internal/locale"
)

// Reading is how one file was read. Its JSON is a stored format.
type Reading struct {
	FormatMessage   message.Message   `json:"format_message,omitzero"`
	WarningMessages []message.Message `json:"warning_messages,omitempty"`
	// Earlier releases stored those two in English, and they are shown as they are.
	Format   string   `json:"format,omitempty"`
	Warnings []string `json:"warnings,omitempty"`

	Columns      []dexfile.Column `json:"columns"`
	Scale        dexfile.Scale    `json:"scale"`
	ScaleGuessed bool             `json:"scale_guessed"`
	ScaleChosen  bool             `json:"scale_chosen"`
	SkipBadRows  bool             `json:"skip_bad_rows"`

	Layout      Layout   `json:"layout,omitzero"`
	Sheets      []string `json:"sheets,omitempty"`    // of a workbook; any other file is text
	Lists       []string `json:"lists,omitempty"`     // of a JSON file
	Corrected   bool     `json:"corrected,omitempty"` // its columns were chosen
	HeaderFixed bool     `json:"header_fixed,omitempty"`
	ScaleFixed  bool     `json:"scale_fixed,omitempty"`

	// The editor never reorders entries and adds them at the end, so these two say which of the file's each began as.
	Entries int   `json:"entries,omitempty"` // that the file gave; earlier releases did not record it
	Removed []int `json:"removed,omitempty"` // those of them that the Pokédex does not have, in order

	// IsCorrectable says of a refused file that other choices might mend it.
	IsCorrectable bool `json:"-"`
}

// Layout is the player's choices that decide which columns a file has.
type Layout struct {
	Encoding string         `json:"encoding,omitempty"`
	Sheet    string         `json:"sheet,omitempty"`
	Header   dexfile.Header `json:"header,omitempty"`
}

// LayoutOf picks the layout out of the options.
func LayoutOf(options dexfile.Options) Layout {
	return Layout{Encoding: options.Encoding, Sheet: options.Sheet, Header: options.Header}
}

// String differs between any two layouts, so that a form can say whose columns it shows.
func (l Layout) String() string { return l.Encoding + "/" + string(l.Header) + "/" + l.Sheet }

// Of sums up the report that the options led to.
func Of(report dexfile.Report, options dexfile.Options) Reading {
	return Reading{
		FormatMessage:   report.Format,
		Entries:         len(report.Species),
		Columns:         report.Columns,
		Scale:           report.Scale,
		ScaleGuessed:    report.ScaleGuessed,
		ScaleChosen:     options.Scale != dexfile.ScaleAuto,
		SkipBadRows:     options.SkipBadRows,
		WarningMessages: report.Warnings,
		Layout:          LayoutOf(options),
		Sheets:          report.Sheets,
		Lists:           report.Lists,
		Corrected:       len(options.Columns) > 0,
		HeaderFixed:     report.Header == dexfile.HeaderAuto,
		ScaleFixed:      report.ScaleFixed,
		IsCorrectable:   len(report.Columns) > 0 || len(report.Sheets) > 1 || report.EncodingInDoubt,
	}
}

// FileEntry is the entry of the file that one of the Pokédex's began as. For one that was added, it is r.Entries or more.
func (r Reading) FileEntry(entry int) int {
	return entry + sort.Search(len(r.Removed), func(i int) bool { return r.Removed[i]-i > entry })
}

// FormatText names the file's format and its encoding.
func (r Reading) FormatText(l *locale.Language) string {
	return cmp.Or(l.Text(r.FormatMessage), r.Format)
}

// WarningTexts words the warnings.
func (r Reading) WarningTexts(l *locale.Language) []string {
	return append(Texts(l, r.WarningMessages), r.Warnings...)
}

// Texts words each of a report's warnings or errors. The result is never nil.
func Texts(l *locale.Language, messages []message.Message) []string {
	texts := make([]string, len(messages))
	for i, m := range messages {
		texts[i] = l.Text(m)
	}
	return texts
}

// ColumnOf is the index of the column that a field was read from, or dexfile.NoColumn.
func (r Reading) ColumnOf(field dexfile.Field) int {
	return slices.IndexFunc(r.Columns, func(c dexfile.Column) bool { return c.Field == field })
}

// Unused lists the headers of the columns that hold something and became nothing.
func (r Reading) Unused(l *locale.Language) []string {
	var headers []string
	for _, column := range r.Columns {
		if column.Field == "" && column.Sample != "" {
			headers = append(headers, l.Text(column.Label()))
		}
	}
	return headers
}
