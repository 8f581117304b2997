package dexes

import (
	"maps"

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

// usualEncodings are WHATWG's names. The catalogue has a label for each that a player can recognise.
var usualEncodings = []string{
	"utf-8", "utf-16le", "utf-16be", "shift_jis", "euc-jp", "gbk", "big5", "euc-kr", "windows-1252", "macintosh",
	"windows-1250", "windows-1251", "windows-1253", "windows-1254", "windows-1255", "windows-1256", "windows-1257", "windows-1258", "windows-874",
}
