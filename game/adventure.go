package game

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
)

var (
	adventureActions = []Action{
		Hunt, Throw, Weaken, Lull, Leave, Quit, Buy,
		Build, Hire, Upgrade, Dismiss, Demolish, SetHelper, Restock, EndDay, SkipAhead, Bankrupt,
		Evolve, Claim, ChoosePerk, Trail,
	}
	afterAdventureThrow = []throwReaction{rememberShiny, scareAfterMiss, payBounty, serveRequests, welcomeCatch, bringEvolution}

	// afterNewEntry follows each entry that joins the Pokédex, caught or raised.
	afterNewEntry = []func(d *draft, entry int){noticeFirsts, noticeBadge, noticeTrails, noticeWin}
)

// adventureRules is the long game: a farm pays for the balls, until every entry is caught.
type adventureRules struct{}

func (adventureRules) scored() bool                        { return false }
func (adventureRules) actions() []Action                   { return adventureActions }
func (adventureRules) balls() []capture.Ball               { return capture.Balls() }
func (adventureRules) habitats() []dex.Habitat             { return dex.Habitats() }
func (adventureRules) catchFigure(species dex.Species) int { return species.AdventureRate() }
func (adventureRules) afterThrow() []throwReaction         { return afterAdventureThrow }

func (adventureRules) begin(s *State) {
	f := farm.New()
	s.Adventure = &AdventureState{Day: 1, Farm: f, HuntsLeft: BaseHunts, MoneyByDay: []farm.Money{f.Money}}
}

func (adventureRules) validate(g Game) error {
	if g.Adventure == nil {
		return errors.New("an Adventure has a farm")
	}
	if m := g.Meeting; m != nil && !m.possible() {
		return errors.New("the creature in the meeting has an impossible HP or status")
	}
	if err := g.Bag.validateCounts(MaxBallsOfOneKind); err != nil {
		return err
	}
	return g.Adventure.validate(g)
}

func welcomeCatch(d *draft, t throw) {
	if t.caught && !t.wasKnown {
		d.welcome(t.entry)
	}
}

func (d *draft) welcome(entry int) {
	for _, react := range afterNewEntry {
		react(d, entry)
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
}

// clone shares the farm's properties, which package farm never changes in place.
func (a *AdventureState) clone() *AdventureState {
	if a = clonePointer(a); a != nil {
		a.MoneyByDay = slices.Clone(a.MoneyByDay)
		a.Win = clonePointer(a.Win)
		a.Perks, a.Tracked, a.Story = slices.Clone(a.Perks), slices.Clone(a.Tracked), slices.Clone(a.Story)
	}
	return a
}

// generous bounds a number that later versions may tune.
const generous = 1_000

func (a *AdventureState) validate(g Game) error {
	switch {
	case a.Day < 1 || !allCounts(a.Day, a.Repeats, a.ShopOpens, a.Bankruptcies, a.Claimed) || a.ShopOpens > a.Day+generous:
		return errors.New("the day, or a count that goes with it, is out of range")
	case a.HuntsLeft < 0 || a.HuntsLeft > generous:
		return fmt.Errorf("no day has %d hunts left", a.HuntsLeft)
	case len(a.MoneyByDay) < 1 || len(a.MoneyByDay) > min(a.Day, generous) ||
		slices.Min(a.MoneyByDay) < 0 || slices.Max(a.MoneyByDay) > farm.MaxMoney:
		return errors.New("the record of money by day is out of range")
	}
	for _, validate := range []func(Game) error{
		a.Win.validate, validateHelpers, a.Stores.validate, validateRaised, a.Requests.validate, validatePerks, validateTracked, validateStory,
	} {
		if err := validate(g); err != nil {
			return err
		}
	}
	return a.Farm.Validate()
}
