// Package dexfile reads Pokédex files as people really have them, and writes them.
package dexfile

const byteOrderMark, typeSeparators = "\ufeff", ",/"

func isNumber(string) bool { return false }

// Read turns a file's bytes into species and a report on them.
func Read(data []byte, opts Options) Report {
	return Report{Errors: []Problem{{Cause: "no format can be read yet"}}, ErrorCount: 1}
}
