package savefile

import (
	"io"

	"github.com/tallgrass/tallgrass/internal/locale"
)

// Write is on its way out: use File.Write.
func Write(w io.Writer, file File) error { return file.Write(w, locale.Text) }
