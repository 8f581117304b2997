package bundle

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/picture"
)

// Illustrate gives the species the pictures that match them, and adds those to the pile; origins may be nil.
// A picture that is refused is left out, and named in the notes.
func (b *Bundle) Illustrate(ctx context.Context, studio *picture.Studio, pile *picture.Pile, species []dex.Species, origins []dexfile.Origin) (notes picture.Notes, err error) {
	pictureByEntry := b.match(species, origins)
	used := slices.Compact(slices.Sorted(maps.Values(pictureByEntry)))
	if err := b.checkSize(ctx, studio, used); err != nil {
		return notes, err
	}
	ids := map[int]dex.PictureID{}
	for i, m := range b.pictures {
		if _, isUsed := slices.BinarySearch(used, i); !isUsed {
			notes.Unmatched = append(notes.Unmatched, m.shown())
			continue
		}
		made, err := studio.Make(ctx, pictureSource{m})
		if refusal.CauseOf(err) != "" {
			notes.Refused = append(notes.Refused, m.sentence(err))
			continue
		}
		if err == nil {
			ids[i], err = made.ID, pile.Add(made)
		}
		if err != nil {
			return notes, err
		}
	}
	for entry, i := range pictureByEntry {
		species[entry].Picture = cmp.Or(ids[i], species[entry].Picture)
	}
	return notes, nil
}

// checkSize looks at every picture's header before the first is decoded.
func (b *Bundle) checkSize(ctx context.Context, studio *picture.Studio, used []int) error {
	if len(used) > picture.MaxPerDex {
		return refusal.Newf(refusal.NoRoom, "A Pokédex has room for %d pictures, and this zip has %d for it.", picture.MaxPerDex, len(used))
	}
	var all int64
	for _, i := range used {
		pixels, err := studio.Pixels(ctx, pictureSource{b.pictures[i]})
		if err != nil && refusal.CauseOf(err) == "" { // one that is refused is named later
			return err
		}
		if all += pixels; all > MaxPixels {
			return refusal.Newf(refusal.BadInput, "One zip's pictures have at most %d megapixels in all. Make them smaller, or send them in several zips.", MaxPixels/1_000_000)
		}
	}
	return nil
}

type pictureSource struct{ member }

func (p pictureSource) Size() int64            { return int64(p.UncompressedSize64) }
func (p pictureSource) Bytes() ([]byte, error) { return p.read(picture.MaxBytes) }
