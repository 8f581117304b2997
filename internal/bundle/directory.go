package bundle

import (
	"archive/zip"
	"bytes"
	"errors"
	"io"
	"math"

	"github.com/tallgrass/tallgrass/game/refusal"
)

// maxDirectoryBytes leaves each of MaxFiles a name of 350 bytes.
const maxDirectoryBytes = 4 << 20

var errTooManyFiles = refusal.Newf(refusal.BadInput, "A zip holds at most %d files and folders.", MaxFiles)

// list reads a zip's directory, unless even that would take too much memory.
func list(file *io.SectionReader) (*zip.Reader, error) {
	var start [4]byte
	if _, err := file.ReadAt(start[:], 0); err != nil || string(start[:]) != "PK\x03\x04" && string(start[:]) != "PK\x05\x06" {
		return nil, ErrNotABundle
	}
	if files, err := countFiles(file); err != nil {
		return nil, err
	} else if files > MaxFiles {
		return nil, errTooManyFiles
	}
	rationed := &rationedReader{file, maxDirectoryBytes}
	archive, err := zip.NewReader(rationed, file.Size())
	switch {
	case rationed.left < 0:
		return nil, errTooManyFiles
	case err != nil:
		return nil, ErrNotABundle // the reader says what is wrong, as it may be a workbook
	}
	rationed.left = math.MaxInt64
	return archive, nil
}

// countFiles goes by their signature.
func countFiles(file *io.SectionReader) (files int, err error) {
	signature, window := []byte("PK\x01\x02"), make([]byte, 64<<10)
	for at := int64(0); at < file.Size(); at += int64(len(window) - len(signature) + 1) {
		n, err := file.ReadAt(window, at)
		if err != nil && !errors.Is(err, io.EOF) {
			return 0, err
		}
		files += bytes.Count(window[:n], signature)
	}
	return files, nil
}

// rationedReader fails once it has been asked for more than is left.
type rationedReader struct {
	io.ReaderAt
	left int64
}

func (r *rationedReader) ReadAt(into []byte, at int64) (int, error) {
	if r.left -= int64(len(into)); r.left < 0 {
		return 0, errTooManyFiles
	}
	return r.ReaderAt.ReadAt(into, at)
}
