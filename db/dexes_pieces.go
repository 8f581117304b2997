package db

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"hash/crc32"
	"iter"
	"math"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/internal/draft"
	"github.com/tallgrass/tallgrass/internal/packed"
)

const (
	usualPartEntries = 128
	maxPartEntries   = 512
)

// part is a run of a version's entries, as it is stored.
type part struct {
	id       string
	text     []byte
	packed   []byte // nil until it turns out to be needed
	pictures []dex.PictureID
}

// storedSpecies counts back to its earlier stage, so that it stays the same
// when an entry before its family is removed.
type storedSpecies struct {
	dex.Species
	StepsBack int `json:"steps_back,omitempty"`
}

// runsOf cuts after the entries whose names say so, and not after every so many:
// adding or removing an entry then moves no other cut.
func runsOf(d *dex.Dex) iter.Seq[[]storedSpecies] {
	return func(yield func([]storedSpecies) bool) {
		var run []storedSpecies
		for entry, s := range d.All() {
			stored := storedSpecies{Species: s}
			if earlier, found := d.EarlierStage(entry); found {
				stored.EvolvesFrom, stored.StepsBack = 0, entry-earlier
			}
			run = append(run, stored)
			if crc32.ChecksumIEEE([]byte(s.Label()))%usualPartEntries == 0 && len(run) > 1 || len(run) == maxPartEntries || entry == d.Len()-1 {
				if !yield(run) {
					return
				}
				run = nil
			}
		}
	}
}

func newPart(run []storedSpecies) (*part, error) {
	text, err := json.Marshal(run)
	p := &part{id: hashOf(text), text: text}
	for _, s := range run {
		if s.Picture != "" {
			p.pictures = append(p.pictures, s.Picture)
		}
	}
	return p, err
}

func hashOf(data []byte) string { return fmt.Sprintf("%.16x", sha256.Sum256(data)) }

func (p *part) pack() []byte {
	if p.packed == nil {
		p.packed = packed.Pack(p.text)
	}
	return p.packed
}

func (p *part) insert(t tx) error {
	if err := t.exec(`INSERT OR IGNORE INTO dex_parts (id, species) VALUES (?, ?)`, p.id, p.pack()); err != nil {
		return err
	}
	for _, id := range p.pictures {
		// Selecting finds no row if the picture's last Pokédex has let it go meanwhile.
		err := t.execSome(`
			INSERT INTO part_pictures (part_id, picture_id) SELECT ?, id FROM pictures WHERE id = ?
			ON CONFLICT DO UPDATE SET part_id = part_id`, p.id, id)
		if err != nil {
			return asDexChanged(err)
		}
	}
	return nil
}

// joinParts makes a Pokédex of stored parts. Of none it makes an empty one, which only the editor takes.
func joinParts(parts [][]byte) (*dex.Dex, error) {
	var species []dex.Species
	for _, stored := range parts {
		text, err := packed.Unpack(stored, math.MaxInt64)
		if err != nil {
			return nil, err
		}
		var run []storedSpecies
		if err := json.Unmarshal(text, &run); err != nil {
			return nil, err
		}
		for _, s := range run {
			if s.StepsBack != 0 {
				s.EvolvesFrom = len(species) + 1 - s.StepsBack
			}
			species = append(species, s.Species)
		}
	}
	return draft.Dex(species)
}
