package game

import (
	"cmp"
	"slices"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
)

var adventureActions = []Action{
	Hunt, Throw, Weaken, Lull, Leave, Quit, Buy,
	Build, Hire, Staff, Upgrade, Dismiss, Demolish, SetHelper, Restock, EndDay, SkipAhead, Bankrupt,
	Evolve, Claim, ClaimAll, ChoosePerk, TakePerk, Trail,
}

// adventureRules is the long game: a farm pays for the balls, until every entry is caught.
type adventureRules struct{}

func (adventureRules) actions() []Action                   { return adventureActions }
func (adventureRules) balls() []capture.Ball               { return capture.Balls() }
func (adventureRules) habitats() []dex.Habitat             { return dex.Habitats() }
func (adventureRules) catchFigure(species dex.Species) int { return species.AdventureRate() }

func (adventureRules) begin(g *Game) {
	g.Adventure = &AdventureState{Day: 1, Farm: farm.New(), HuntsLeft: BaseHunts, MoneyByDay: []farm.Money{farm.StartingMoney}}
}

func (adventureRules) afterThrow(u *update, t throw) {
	if !t.caught {
		u.mayFlee(Throw)
		return
	}
	if !t.isNew {
		caught := &u.events[len(u.events)-1]
		caught.Money = u.Bounty(u.Dex.At(t.Entry))
		u.Adventure.Farm = u.Adventure.Farm.Earn(caught.Money)
	}
	u.serveRequests(u.AsCatch(t.Meeting, t.ball))
	if t.isNew {
		u.afterNewEntry(t.Entry)
	}
	if missing := u.Evolutions(t.Entry); t.ball == capture.Love && u.HasPerk(Matchmaker) && len(missing) > 0 {
		u.raise(Event{Kind: EventFollowed, Entry: missing[0], From: t.Entry})
	}
}

// afterNewEntry follows each entry that joins the Pokédex, caught or raised.
func (u *update) afterNewEntry(entry int) {
	a, species := u.Adventure, u.Dex.At(entry)
	u.addFirstMilestones(entry)
	if a.Today.New++; a.Today.New == 1 || species.AdventureRate() < u.Dex.AdventureRate(a.Today.Rarest) {
		a.Today.Rarest = entry
	}
	if habitat := species.Habitat(); u.Missing(habitat) == u.Dex.In(habitat).Len()/2 {
		u.record(Event{Kind: EventBadge, Habitat: habitat})
		u.addMilestone(BadgeEarned, entry)
		a.Today.Badges++
	}
	u.forgetTrail(entry)
	if !species.IsLegend() && u.Trails(species.Habitat(), 1) != nil {
		u.record(Event{Kind: EventTrailsOpened, Habitat: species.Habitat()})
	}
	if a.Win == nil && u.Caught.Len() == u.Dex.Len() {
		a.Win = &Win{Day: a.Day, Totals: u.Totals, Bankruptcies: a.Bankruptcies, Claimed: a.Claimed}
		u.addMilestone(LastEntry, entry)
		u.record(Event{Kind: EventWon})
	}
}

// AdventureState is the part of a State that only an Adventure has.
type AdventureState struct {
	Day          int          `json:"day"`
	Farm         farm.Farm    `json:"farm"`
	HuntsLeft    int          `json:"hunts_left"`
	Repeats      int          `json:"repeats,omitempty"`    // hunts in a row that met caught entries
	ShopOpens    int          `json:"shop_opens,omitempty"` // the day it opens after a bankruptcy
	Bankruptcies int          `json:"bankruptcies,omitempty"`
	MoneyByDay   []farm.Money `json:"money_by_day"` // each recent morning's money, ending with today's
	Win          *Win         `json:"win,omitempty"`

	Stores   Crops       `json:"stores,omitzero"`
	Raised   dex.Set     `json:"raised,omitzero"` // the caught entries that came by evolving
	Requests Board       `json:"requests,omitzero"`
	Claimed  int         `json:"claimed,omitempty"` // requests so far
	Perks    []Perk      `json:"perks,omitempty"`
	Tracked  []Meeting   `json:"tracked,omitempty"` // uncaught legends, as their trails left them
	Story    []Milestone `json:"story,omitempty"`

	// The rules never read these: they are for the pages.
	LastHunt    Move       `json:"last_hunt,omitzero"`      // a Hunt or a Trail
	MoneyAtHunt farm.Money `json:"money_at_hunt,omitempty"` // when that began
	Today       Finds      `json:"today,omitzero"`
}

// clone shares the farm's properties, which package farm never changes in place.
func (a *AdventureState) clone() *AdventureState {
	if a = clonePointer(a); a != nil {
		a.MoneyByDay, a.Win = slices.Clone(a.MoneyByDay), clonePointer(a.Win)
		a.Perks, a.Tracked, a.Story = slices.Clone(a.Perks), slices.Clone(a.Tracked), slices.Clone(a.Story)
	}
	return a
}

var noAdventure AdventureState

// adventure is for reading only. In another mode it is empty, so that such a game answers with nothing.
func (s State) adventure() *AdventureState { return cmp.Or(s.Adventure, &noAdventure) }

// Day is an Adventure's day, and 0 in another mode.
func (s State) Day() int { return s.adventure().Day }
