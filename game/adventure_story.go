package game

import (
	"slices"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/message"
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

// Message tells the milestone in a sentence. It is zero for an unknown kind.
func (m Milestone) Message(d *dex.Dex) message.Message {
	name := message.Text("Name", d.At(m.Entry).Label())
	switch m.Kind {
	case FirstCatch:
		return message.New("story.first-catch", name)
	case FirstRaised:
		return message.New("story.first-raised", name)
	case FirstLegend:
		return message.New("story.first-legend", name)
	case BadgeEarned:
		return message.New("story.badge", name, message.Text("Habitat", d.At(m.Entry).Habitat().Name()))
	case LastEntry:
		return message.New("story.last-entry", name)
	}
	return message.Message{}
}

func (u *update) addMilestone(kind MilestoneKind, entry int) {
	u.Adventure.Story = append(u.Adventure.Story, Milestone{Kind: kind, Day: u.Adventure.Day, Entry: entry})
}

func (u *update) addFirstMilestones(entry int) {
	if u.Caught.Len() == 1 {
		u.addMilestone(FirstCatch, entry)
	}
	if u.Raised(entry) && u.Adventure.Raised.Len() == 1 {
		u.addMilestone(FirstRaised, entry)
	}
	otherLegend := func(other int) bool { return other != entry && u.Dex.At(other).IsLegend() }
	if u.Dex.At(entry).IsLegend() && !slices.ContainsFunc(slices.Collect(u.Caught.All()), otherLegend) {
		u.addMilestone(FirstLegend, entry)
	}
}

// Win is how things stood when the last entry was caught.
type Win struct {
	Day          int    `json:"day"`
	Totals       Totals `json:"totals"`
	Bankruptcies int    `json:"bankruptcies"`
	Claimed      int    `json:"claimed,omitempty"` // requests
}

// Won reports whether the game has a goal and has reached it.
func (s State) Won() bool { return s.adventure().Win != nil }

// Medal is what a won Adventure earns for its speed.
type Medal string

// The medals. Any win earns Bronze.
const (
	Gold   Medal = "gold"
	Silver Medal = "silver"
	Bronze Medal = "bronze"
)

// Name is the medal as players see it.
func (m Medal) Name() string {
	return map[Medal]string{Gold: "Gold", Silver: "Silver", Bronze: "Bronze"}[m]
}

// MedalDays is the last day for gold and for silver, in a Pokédex of so many entries.
func MedalDays(entries int) (gold, silver int) {
	// A few days start the farm. Then gold asks for eleven entries a day, a little more than the coach manages.
	gold = min(1+entries/3, 6+entries/11)
	return gold, gold + gold/2 + 2
}

// MedalFor is the medal for completing a Pokédex of so many entries on that day.
func MedalFor(entries, day int) Medal {
	switch gold, silver := MedalDays(entries); {
	case day <= gold:
		return Gold
	case day <= silver:
		return Silver
	}
	return Bronze
}
