package picture

import (
	"context"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// Remake takes the pictures of an exported game, which anyone may have edited,
// and returns its Pokédex with pictures of our own making. They are all small, so it
// asks the budget for nothing, and may be part of a job.
func (s *Studio) Remake(ctx context.Context, d *dex.Dex, files Set) (*dex.Dex, Set, error) {
	if err := CheckCount(d); err != nil || len(files) == 0 {
		return d, nil, err
	}
	made, newIDs := Set{}, map[dex.PictureID]dex.PictureID{}
	for _, brought := range files.UsedBy(d) {
		if m, err := measure(brought.File); err != nil || m.pixels > Side*Side {
			return nil, nil, refusal.Newf(refusal.BadInput, "This saved game is impossible: one of its pictures is none that Tallgrass has made.")
		}
		p, err := s.make(ctx, brought.File)
		if err != nil {
			return nil, nil, err
		}
		made[p.ID], newIDs[brought.ID] = p.File, p.ID
	}
	species := d.Species()
	for i := range species {
		species[i].Picture = newIDs[species[i].Picture]
	}
	d, err := dex.New(species)
	return d, made, err
}
