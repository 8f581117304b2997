// Package dexedit makes the next version of a Pokédex that is being edited.
package dexedit

import (
	"slices"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// Dex is dex.New, but also makes a Pokédex with no entries.
func Dex(species []dex.Species) (*dex.Dex, error) {
	if len(species) == 0 {
		return &dex.Dex{}, nil
	}
	return dex.New(species)
}

// With puts a species at an entry, or after the last if that is d.Len().
func With(d *dex.Dex, entry int, s dex.Species) (*dex.Dex, error) {
	if err := s.Validate(); err != nil {
		return nil, refusal.New(refusal.BadInput, "dex.refused", message.Cause("Cause", err))
	}
	if err := checkEarlierStage(d, entry, s); err != nil {
		return nil, err
	}
	species := d.Species()
	switch {
	case d.Has(entry):
		species[entry] = s
	case d.Len() == dex.MaxEntries:
		return nil, refusal.New(refusal.NoRoom, "edit.full", message.Number("Max", dex.MaxEntries))
	default:
		species = append(species, s)
	}
	dex.Complete(species)
	return dex.New(species)
}

func checkEarlierStage(d *dex.Dex, entry int, s dex.Species) error {
	if s.EvolvesFrom > d.Len() {
		return refusal.New(refusal.BadInput, "edit.no-such-stage", message.Number("Entry", s.EvolvesFrom))
	}
	for earlier, found := s.EvolvesFrom-1, s.EvolvesFrom > 0; found; earlier, found = d.EarlierStage(earlier) {
		if earlier == entry {
			return refusal.New(refusal.BadInput, "edit.loop", message.Text("Name", d.At(s.EvolvesFrom-1).Label()))
		}
	}
	return nil
}

// Without removes an entry. Its later stages evolve from its earlier one, or become first stages.
func Without(d *dex.Dex, entry int) (*dex.Dex, error) {
	species := d.Species()
	for _, later := range d.LaterStages(entry) {
		species[later].EvolvesFrom = dex.NoEarlierStage
		if earlier, found := d.EarlierStage(entry); found {
			species[later].EvolvesFrom = earlier + 1
		}
	}
	for i := range species {
		if species[i].EvolvesFrom > entry+1 {
			species[i].EvolvesFrom--
		}
	}
	return Dex(slices.Delete(species, entry, entry+1))
}
