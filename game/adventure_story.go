package game

import (
	"cmp"
	"slices"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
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
	name := message.Nested("Name", d.Name(m.Entry))
	switch m.Kind {
	case FirstCatch:
		return message.New("story.first-catch", name)
	case FirstRaised:
		return message.New("story.first-raised", name)
	case FirstLegend:
		return message.New("story.first-legend", name)
	case BadgeEarned:
		return message.New("story.badge", name, message.Nested("Habitat", d.At(m.Entry).Habitat().Name()))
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

// Finds is what one day added to the Pokédex.
type Finds struct {
	New    int `json:"new"`
	Rarest int `json:"rarest"` // of the new entries
	Badges int `json:"badges,omitempty"`
}

// DaySummary tells what mattered on a day, from its last line, and on any days that this skipped.
func (g Game) DaySummary(line JournalLine) message.Message {
	var finds Finds
	var sum farm.Ledger
	var net farm.Money
	if line.Day == g.Day() {
		finds, line.Text = g.Adventure.Today, ""
	}
	for _, e := range line.Events {
		finds, sum.Bankrupt = cmp.Or(finds, e.Finds), sum.Bankrupt || e.Kind == EventBankrupt
		if e.Kind == EventDayEnded {
			sum, net = sum.Plus(*e.Ledger), net+e.Money+e.Ledger.Net() // a journal keeps the rewards' sum, in Money
		}
	}
	sentences := []message.Message{message.Verbatim(line.Text)} // all that an older line has
	say := func(applies bool, sentence message.Message) {
		if applies {
			sentences = append(sentences, sentence)
		}
	}
	say(finds.New > 0, message.New("day.new", message.Count(finds.New), g.name(finds.Rarest)))
	say(finds.Badges > 0, message.New("day.badges", message.Count(finds.Badges)))
	say(g.Won() && g.Adventure.Win.Day == line.Day, message.New("day.won"))
	say(net != 0 && !sum.Bankrupt, message.New("day.profit", message.Money("Money", net)))
	say(sum.Died > sum.Replaced, message.New("day.cows-lost", message.Count(sum.Died-sum.Replaced)))
	say(sum.Bankrupt, message.New("day.bankrupt"))
	return message.Join(sentences...)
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

// MedalDays is the last day for gold and for silver, in a Pokédex of so many entries.
func MedalDays(entries int) (gold, silver int) {
	// A few days start the farm. Then gold asks for eleven entries a day, which takes better play than the coach's.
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

// Name is the medal as players see it.
func (m Medal) Name() message.Message { return message.New("medal-name." + message.Key(m)) }
