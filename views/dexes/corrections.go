package dexes

import (
	"maps"
	"slices"

	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/internal/reading"
)

// choices are how the corrections form is set: as in the last try if that was
// refused, and otherwise as the file was read.
func choices(read reading.Reading, refused *dexfile.Options) dexfile.Options {
	set := dexfile.Options{SkipBadRows: read.SkipBadRows, Encoding: read.Layout.Encoding, Sheet: read.Layout.Sheet, Header: read.Layout.Header}
	if refused != nil {
		set = *refused
	} else if read.ScaleChosen {
		set.Scale = read.Scale
	}
	columns := map[dexfile.Field]int{}
	for _, f := range dexfile.Fields() {
		columns[f] = read.ColumnOf(f)
	}
	maps.Copy(columns, set.Columns)
	set.Columns = columns
	return set
}

// An encoding has its WHATWG name, and a label that a player can recognise.
type encoding struct{ name, label string }

var usualEncodings = []encoding{
	{"utf-8", "UTF-8"},
	{"utf-16le", "UTF-16 (little-endian)"},
	{"utf-16be", "UTF-16 (big-endian)"},
	{"shift_jis", "Japanese (Shift JIS)"},
	{"euc-jp", "Japanese (EUC-JP)"},
	{"gbk", "Chinese, simplified (GBK)"},
	{"big5", "Chinese, traditional (Big5)"},
	{"euc-kr", "Korean (EUC-KR)"},
	{"windows-1252", "Western (Windows-1252)"},
	{"macintosh", "Western (Mac)"},
	{"windows-1250", "Central European (Windows-1250)"},
	{"windows-1251", "Cyrillic (Windows-1251)"},
	{"windows-1253", "Greek (Windows-1253)"},
	{"windows-1254", "Turkish (Windows-1254)"},
	{"windows-1255", "Hebrew (Windows-1255)"},
	{"windows-1256", "Arabic (Windows-1256)"},
	{"windows-1257", "Baltic (Windows-1257)"},
	{"windows-1258", "Vietnamese (Windows-1258)"},
	{"windows-874", "Thai (Windows-874)"},
}

// encodingsWith also offers a rarer one that a program chose, so that the form keeps it.
func encodingsWith(chosen string) []encoding {
	if chosen == "" || slices.ContainsFunc(usualEncodings, func(e encoding) bool { return e.name == chosen }) {
		return usualEncodings
	}
	return append(slices.Clone(usualEncodings), encoding{chosen, chosen})
}
