package game

import (
	"errors"
	"slices"

	"github.com/tallgrass/tallgrass/game/dex"
)

// MilestoneKind is the kind of a milestone.
type MilestoneKind string

// The kinds of milestone. Only a badge comes more than once.
const (
	FirstCatch  MilestoneKind = "first-catch"
	FirstRaised MilestoneKind = "first-raised"
	FirstLegend MilestoneKind = "first-legend"
	BadgeEarned MilestoneKind = "badge"
	LastEntry   MilestoneKind = "last-entry"
)

// Milestone is a new entry that the game's story tells of.
type Milestone struct {
	Kind  MilestoneKind `json:"kind"`
	Day   int           `json:"day"`
	Entry int           `json:"entry"`
}

// Text tells the milestone in a sentence; "" for an unknown kind.
func (m Milestone) Text(d *dex.Dex) string {
	species := d.At(m.Entry)
	switch m.Kind {
	case FirstCatch:
		return "It all began with " + species.Label() + "."
	case FirstRaised:
		return species.Label() + " was the first that you raised."
	case FirstLegend:
		return species.Label() + " was your first legend."
	case BadgeEarned:
		return species.Label() + " earned you the " + species.Habitat().Name() + " Badge."
	case LastEntry:
		return species.Label() + " filled the last page."
	}
	return ""
}

func (d *draft) remember(m Milestone) {
	m.Day = d.Adventure.Day
	d.Adventure.Story = append(d.Adventure.Story, m)
}

func noticeFirsts(d *draft, entry int) {
	if d.Caught.Len() == 1 {
		d.remember(Milestone{Kind: FirstCatch, Entry: entry})
	}
	if d.Raised(entry) && d.Adventure.Raised.Len() == 1 {
		d.remember(Milestone{Kind: FirstRaised, Entry: entry})
	}
	if d.Dex.At(entry).IsLegend() && d.isOnlyLegendCaught(entry) {
		d.remember(Milestone{Kind: FirstLegend, Entry: entry})
	}
}

func (g Game) isOnlyLegendCaught(legend int) bool {
	for entry := range g.Caught.All() {
		if entry != legend && g.Dex.At(entry).IsLegend() {
			return false
		}
	}
	return true
}

func validateStory(g Game) error {
	a := g.Adventure
	if len(a.Story) > generous || slices.ContainsFunc(a.Story, func(m Milestone) bool {
		return !g.Caught.Has(m.Entry) || m.Day < 1 || m.Day > a.Day || m.Text(g.Dex) == ""
	}) {
		return errors.New("the game's story is damaged")
	}
	return nil
}
