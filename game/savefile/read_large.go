package savefile

import (
	"bufio"
	"errors"
	"io"
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// ReadFrom is Read for a file on disk. Of one that is larger than MaxBytes, it never holds the pictures' base64.
func ReadFrom(source io.ReaderAt, size int64) (File, error) {
	if size > MaxBytes+MaxPictureBytes {
		return File{}, errTooLarge
	}
	if size > MaxBytes {
		return readApart(source, size)
	}
	return readWhole(source, size)
}

func readWhole(source io.ReaderAt, size int64) (File, error) {
	data := make([]byte, size)
	if _, err := io.ReadFull(io.NewSectionReader(source, 0, size), data); err != nil {
		return File{}, err
	}
	return Read(data)
}

// readApart streams the pictures, and then reads the file as if their list were empty.
func readApart(source io.ReaderAt, size int64) (File, error) {
	found, err := findPictures(io.NewSectionReader(source, 0, size))
	const picturesIDs = 4 << 20 // in the entries, and so outside their list
	switch _, malformed := errors.AsType[*jsontext.SyntacticError](err); {
	case malformed:
		return readWhole(source, size) // which has the words for what is wrong
	case errors.Is(err, errTooLarge), err == nil && (found.end == 0 || size-(found.end-found.start) > MaxBytes+picturesIDs):
		return File{}, errTooLarge
	case err != nil:
		return File{}, impossible(err)
	}
	const emptyList = ":[]"
	before, after := io.NewSectionReader(source, 0, found.start), io.NewSectionReader(source, found.end, size-found.end)
	rest := make([]byte, before.Size()+int64(len(emptyList))+after.Size())
	if _, err := io.ReadFull(io.MultiReader(before, strings.NewReader(emptyList), after), rest); err != nil {
		return File{}, err
	}
	return read(rest, found.files)
}

// foundPictures stand from the end of their key to the end of their list.
type foundPictures struct {
	files      pictureFiles
	start, end int64
}

func findPictures(file io.Reader) (found foundPictures, err error) {
	text := bufio.NewReaderSize(file, 64<<10)
	var skipped int64
	if start, _ := text.Peek(len(utf8Mark)); string(start) == utf8Mark {
		_, _ = text.Discard(len(utf8Mark)) // it is in the buffer
		skipped = int64(len(utf8Mark))
	}
	source := &shortValues{Reader: text}
	decoder := newDecoder(source)
	source.decoder = decoder
	if opening, err := decoder.ReadToken(); err != nil || opening.Kind() != '{' {
		return found, err
	}
	for decoder.PeekKind() != '}' && err == nil {
		var key jsontext.Token
		if key, err = decoder.ReadToken(); err != nil {
			break
		}
		if key.String() != "pictures" || found.end > 0 {
			err = decoder.SkipValue()
			continue
		}
		found.start = skipped + decoder.InputOffset()
		err = found.files.read(decoder)
		found.end = skipped + decoder.InputOffset()
	}
	if source.stopped {
		return found, errTooLarge
	}
	return found, err
}

// shortValues stops a decoder that would hold one very long value.
type shortValues struct {
	io.Reader
	decoder *jsontext.Decoder
	read    int64
	stopped bool
}

func (s *shortValues) Read(into []byte) (int, error) {
	if s.stopped = s.read-s.decoder.InputOffset() > 4*maxPictureFileBytes; s.stopped {
		return 0, errTooLarge
	}
	n, err := s.Reader.Read(into)
	s.read += int64(n)
	return n, err
}
