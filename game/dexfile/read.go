package dexfile

import (
	"fmt"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/format"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/interpret"
)

// MaxBytes is the size of the largest file that Read accepts.
const MaxBytes = 16 << 20

var errTooLarge = fmt.Errorf("the file is larger than %d MB", MaxBytes>>20)

// Read turns a file's bytes into species and a report on them.
// Whatever is wrong with the file or the options is in the report.
func Read(data []byte, opts Options) Report {
	choices, err := opts.choices()
	if len(data) > MaxBytes {
		err = errTooLarge
	}
	if err != nil {
		return newReport(interpret.Refusal(err))
	}
	t, err := format.Read(data, choices)
	if err != nil {
		return newReport(interpret.Refusal(err)).withSource(t)
	}
	return newReport(interpret.Table(t, opts.corrections())).withSource(t)
}
