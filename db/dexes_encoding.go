package db

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	jsonv2 "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/klauspost/compress/gzip"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/internal/dexedit"
)

// blob is gzipped content, named by a hash of what it holds, so that equal ones are stored once.
type blob struct {
	id      string
	gzipped []byte
}

func newBlob(write func(io.Writer) error) (blob, error) {
	var gzipped bytes.Buffer
	zipper, hash := gzip.NewWriter(&gzipped), sha256.New()
	err := errors.Join(write(io.MultiWriter(zipper, hash)), zipper.Close())
	return blob{fmt.Sprintf("%.16x", hash.Sum(nil)), gzipped.Bytes()}, err
}

// encodeDex writes one entry a line, so that a large Pokédex is never in memory as text.
func encodeDex(d *dex.Dex) (blob, error) {
	return newBlob(func(w io.Writer) error {
		lines := json.NewEncoder(w)
		for _, species := range d.All() {
			if err := lines.Encode(species); err != nil {
				return err
			}
		}
		return nil
	})
}

// decodeDex also reads what schemas 1 to 8 stored: entries in lists, with the earlier stage counted backwards.
func decodeDex(gzipped []byte, entries int) (*dex.Dex, error) {
	text, err := gzip.NewReader(bytes.NewReader(gzipped))
	species, decoder := make([]dex.Species, 0, entries), jsontext.NewDecoder(text)
	for err == nil && len(species) < entries {
		if decoder.PeekKind() != '{' {
			_, err = decoder.ReadToken()
			continue
		}
		var s struct {
			dex.Species
			StepsBack int `json:"steps_back"`
		}
		if err = jsonv2.UnmarshalDecode(decoder, &s); s.StepsBack != 0 {
			s.EvolvesFrom = len(species) + 1 - s.StepsBack
		}
		species = append(species, s.Species)
	}
	if err != nil {
		return nil, fmt.Errorf("the database is damaged: a Pokédex cannot be read: %w", err)
	}
	return dexedit.Dex(species)
}
