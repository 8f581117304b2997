package handlers

import (
	"bufio"
	"encoding/base64"
	"errors"
	"html"
	"io"
	"strings"
	"time"
	"unicode"

	"github.com/klauspost/compress/gzip"

	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/packed"
	"github.com/tallgrass/tallgrass/internal/spool"
	"github.com/tallgrass/tallgrass/views/dexes"
)

// A rejected file can be read again without being sent again. The field "kept" of its
// error page holds a small one, packed, and for a large one its token on the server's shelf.
const (
	maxInPage     = 256 << 10 // the kept file and the pasted text together
	shelvedPrefix = "shelved:"
)

func newShelf() *spool.Shelf {
	return &spool.Shelf{For: 30 * time.Minute, MaxBytes: 512 << 20, MaxFiles: 500}
}

// sentDex is the file that was chosen, kept from the last try, or pasted.
type sentDex struct {
	*spool.File
	name string
}

func (s *server) sentDexOf(x *exchange, sent *uploadForm) (sentDex, error) {
	switch {
	case sent.file != nil:
		return sentDex{sent.file, sent.fileName}, nil
	case sent.kept != nil && sent.kept.Size() > 0:
		file, err := s.keptFile(sent)
		return sentDex{file, x.field("kept_name")}, err
	case sent.text != nil && !isBlank(sent.text.Reader()):
		return sentDex{File: sent.text}, nil
	}
	return sentDex{}, refusal.Newf(refusal.BadInput, "Choose a file, or paste its text.")
}

func isBlank(text io.Reader) bool {
	for runes := bufio.NewReader(text); ; {
		if r, _, err := runes.ReadRune(); err != nil || !unicode.IsSpace(r) {
			return err != nil
		}
	}
}

func (s *server) keptFile(sent *uploadForm) (*spool.File, error) {
	const longerThanAToken = 64
	start, err := io.ReadAll(io.LimitReader(sent.kept.Reader(), longerThanAToken))
	if err != nil {
		return nil, err
	}
	token, isShelved := strings.CutPrefix(string(start), shelvedPrefix)
	if !isShelved {
		file := sent.closing(s.spool.New())
		return file, unpack(file, sent.kept.Reader())
	}
	if file, found := s.shelf.Find(token); found {
		return sent.closing(file), nil
	}
	return nil, refusal.Newf(refusal.BadInput, "A large file waits here for half an hour at most, and that one is gone. Upload it again.")
}

func unpack(file *spool.File, kept io.Reader) error {
	content, err := gzip.NewReader(base64.NewDecoder(base64.RawURLEncoding, kept))
	if err == nil {
		_, err = io.Copy(file, io.LimitReader(content, dexfile.MaxBytes+1))
	}
	if err != nil && !errors.Is(err, spool.ErrNoRoom) {
		return refusal.Newf(refusal.BadInput, "The file did not come back whole. Upload it again.")
	}
	return err
}

// echoText gives the form its pasted text back, if the page has room for it.
func echoText(form *dexes.UploadForm, text *spool.File) {
	if text == nil {
		return
	}
	start, err := io.ReadAll(io.LimitReader(text.Reader(), maxInPage+1))
	if form.TextTooLong = err != nil || len(html.EscapeString(string(start))) > maxInPage; !form.TextTooLong {
		form.Text = string(start)
	}
}

// keep lets the form send the file again.
func (s *server) keep(form *dexes.UploadForm, file sentDex) {
	form.KeptName = file.name
	if room := maxInPage - len(html.EscapeString(form.Text)); file.Size() <= maxInPage {
		content, err := file.Bytes()
		if form.Kept = base64.RawURLEncoding.EncodeToString(packed.Pack(content)); err == nil && len(form.Kept) <= room {
			return
		}
	}
	form.Kept = shelvedPrefix + s.shelf.Keep(file.File)
}
