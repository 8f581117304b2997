package savefile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// Bounds on the parts of a file, so that a small file cannot unfold into a large game.
const (
	maxStateBytes       = 256 << 10
	maxItemBytes        = 16 << 10
	maxPictureFileBytes = 256 << 10
)

const utf8Mark = "\ufeff"

var errTooLarge = refusal.Newf(refusal.BadInput, "A saved game is at most %d MB, and its pictures %d MB more.", MaxBytes>>20, MaxPictureBytes>>20)

// Read opens a file. What is cut off, foreign, newer or impossible is refused
// with a refusal.Error that gives the cause.
func Read(data []byte) (File, error) {
	if len(data) > MaxBytes+MaxPictureBytes || len(data) > MaxBytes && (isUTF16(data) || !bytes.Contains(data, []byte(`"pictures"`))) {
		return File{}, errTooLarge
	}
	return read(data, nil)
}

// read takes the pictures that have been cut out of the file, if any.
func read(data []byte, pictures pictureFiles) (File, error) {
	data, err := asUTF8(data)
	if err != nil {
		return File{}, fmt.Errorf("decoding the saved game: %w", err)
	}
	if err := checkHeader(data); err != nil {
		return File{}, err
	}
	if !utf8.Valid(data) {
		return File{}, refusal.Newf(refusal.BadInput, "This file is no longer UTF-8 text. Use it as it was exported.")
	}
	file, err := decode(data, pictures)
	if err != nil {
		return File{}, impossible(err)
	}
	return file, nil
}

func impossible(cause error) error {
	return refusal.Newf(refusal.BadInput, "This saved game is impossible: %s.", strings.TrimSuffix(explain(cause), "."))
}

func isUTF16(data []byte) bool {
	return bytes.HasPrefix(data, []byte("\xff\xfe")) || bytes.HasPrefix(data, []byte("\xfe\xff"))
}

// asUTF8 allows for editors on Windows, which add a byte order mark, or save as UTF-16. Only that takes a copy.
func asUTF8(data []byte) ([]byte, error) {
	if !isUTF16(data) {
		return bytes.TrimPrefix(data, []byte(utf8Mark)), nil
	}
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return data, err
}

func checkHeader(data []byte) error {
	var head struct {
		Format  shortText `json:"format"`
		Version int       `json:"version"`
	}
	err := json.Unmarshal(data, &head)
	syntax, malformed := errors.AsType[*json.SyntaxError](err)
	ours := head.Format == formatName || malformed && bytes.Contains(data, []byte(formatName))
	switch {
	case len(bytes.TrimSpace(data)) == 0:
		return refusal.Newf(refusal.BadInput, "This file is empty.")
	case malformed && syntax.Offset == int64(len(data)) && data[0] == '{':
		return refusal.Newf(refusal.BadInput, "This file is cut off before its end. Export the game again.")
	case !ours:
		return refusal.Newf(refusal.BadInput, "This is not a saved Tallgrass game.")
	case err != nil:
		return refusal.Newf(refusal.BadInput, "This saved game is damaged: %s.", explain(err))
	case head.Version > Version:
		return refusal.Newf(refusal.BadInput,
			"This game was saved by a newer Tallgrass (format %d), and this server reads formats up to %d.", head.Version, Version)
	case head.Version < 1:
		return refusal.Newf(refusal.BadInput, "This saved game is damaged: it has no format version.")
	}
	return nil
}

func decode(data []byte, pictures pictureFiles) (File, error) {
	var body struct {
		State    boundedState           `json:"state"`
		Tallies  list[game.Tally]       `json:"tallies"`
		Journal  list[game.JournalLine] `json:"journal"`
		DexName  string                 `json:"pokedex_name"`
		Species  list[dex.Species]      `json:"species"`
		Pictures pictureFiles           `json:"pictures"`
	}
	body.Pictures = pictures
	if err := json.Unmarshal(data, &body); err != nil {
		return File{}, err
	}
	if body.State.State == nil {
		return File{}, errors.New("its state is missing")
	}
	file := File{DexName: body.DexName, Tallies: body.Tallies, Journal: body.Journal}
	file.Game.State = *body.State.State
	if len(body.Pictures) > 0 {
		file.Pictures = map[dex.PictureID][]byte{}
	}
	for _, picture := range body.Pictures {
		file.Pictures[dex.PictureIDOf(picture)] = picture
	}
	var err error
	if file.Game.Dex, err = dex.New(body.Species); err != nil {
		return File{}, err
	}
	return file, file.validate()
}

type boundedState struct{ *game.State }

func (s *boundedState) UnmarshalJSON(data []byte) error {
	if len(data) > maxStateBytes {
		return errors.New("its state is far too large")
	}
	return json.Unmarshal(data, &s.State)
}

// shortText stays empty for a long one, which could take several times its size once decoded.
type shortText string

func (s *shortText) UnmarshalJSON(data []byte) error {
	if len(data) > maxItemBytes {
		return nil
	}
	return json.Unmarshal(data, (*string)(s))
}

func explain(err error) string {
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Sprintf("the field %q cannot hold that %.40s", mismatch.Field, mismatch.Value)
	}
	return err.Error()
}
