package db

import (
	"encoding/json"
	"errors"
	"hash/crc32"
	"io"

	jsonv2 "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/internal/draft"
)

const (
	minPieceEntries   = 48
	usualPieceEntries = 128 // more than that
	maxPieceEntries   = 512
)

// storedSpecies counts back to its earlier stage, so that it stays the same
// when an entry before its family is removed.
type storedSpecies struct {
	dex.Species
	StepsBack int `json:"steps_back,omitempty"`
}

// blobOfDex cuts after the entries whose names say so, and not after every so many:
// adding or removing an entry then leaves the other pieces as they are.
func blobOfDex(d *dex.Dex) (blob, error) {
	var pieces []piece
	var pictures []dex.PictureID
	first := 0
	for entry, s := range d.All() {
		if s.Picture != "" {
			pictures = append(pictures, s.Picture)
		}
		from, count := first, entry+1-first
		if count >= minPieceEntries && crc32.ChecksumIEEE([]byte(s.Label()))%usualPieceEntries == 0 || count == maxPieceEntries || entry == d.Len()-1 {
			pieces = append(pieces, piece{pictures: pictures, text: func() ([]byte, error) { return encodeEntries(d, from, count) }})
			first, pictures = entry+1, nil
		}
	}
	return newBlob(pieces)
}

func encodeEntries(d *dex.Dex, from, count int) ([]byte, error) {
	run := make([]storedSpecies, count)
	for i := range run {
		run[i].Species = d.At(from + i)
		if earlier, found := d.EarlierStage(from + i); found {
			run[i].EvolvesFrom, run[i].StepsBack = 0, from+i-earlier
		}
	}
	return json.Marshal(run)
}

// decodeDex reads lists of entries, one entry at a time. Of none it makes an empty Pokédex, which only the editor takes.
func decodeDex(text io.Reader, expected int) (*dex.Dex, error) {
	species, lists := make([]dex.Species, 0, expected), jsontext.NewDecoder(text)
	for {
		if lists.PeekKind() != '{' {
			if _, err := lists.ReadToken(); errors.Is(err, io.EOF) {
				return draft.Dex(species)
			} else if err != nil {
				return nil, err
			}
			continue
		}
		var s storedSpecies
		if err := jsonv2.UnmarshalDecode(lists, &s); err != nil {
			return nil, err
		}
		if s.StepsBack != 0 {
			s.EvolvesFrom = len(species) + 1 - s.StepsBack
		}
		species = append(species, s.Species)
	}
}
