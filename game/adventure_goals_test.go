package game

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/request"
	"github.com/tallgrass/tallgrass/internal/locale"
)

func with(g Game, perk Perk) Game {
	u := newUpdate(g)
	u.Adventure.Perks = append(u.Adventure.Perks, perk)
	return u.Game
}

func TestThreeRequestsAreOpenFromDayFourForFiveDays(t *testing.T) {
	g := after(t, start(t, Adventure, "", dex.Kanto()), endDay, endDay)
	if g.Adventure.Requests != (Board{}) {
		t.Fatalf("day 3 has %v", g.Adventure.Requests)
	}
	g = after(t, g, endDay)
	first := g.Adventure.Requests
	if slices.ContainsFunc(first[:], request.Request.IsGap) {
		t.Fatalf("day 4 has %v", first)
	}
	g.Adventure.Requests[0].Done = first[0].Need
	first = g.Adventure.Requests
	if g = after(t, g, endDay, endDay, endDay, endDay); g.Adventure.Requests != first {
		t.Errorf("day 8 has %v", g.Adventure.Requests)
	}
	if board := after(t, g, endDay).Adventure.Requests; board[0] != first[0] || board[1].LastDay != 13 || board[2].LastDay != 13 {
		t.Errorf("on day 9 the met one should wait, and the others be new: %+v", board)
	}
}

func TestRequestsAskOnlyForWhatThePlayerCanDo(t *testing.T) {
	for seed := range 30 {
		g := start(t, Adventure, strconv.Itoa(seed), dex.Kanto())
		for _, r := range after(t, g, Move{Action: SkipAhead}).Adventure.Requests {
			if r.IsDelivery() || r.Kind == request.WithBall && g.Bag[r.Ball] == 0 && Price(r.Ball) > farm.StartingMoney {
				t.Errorf("with no farm: %v", r)
			}
		}
		g.Bag = Bag{}
		if board := after(t, g, Move{Action: Bankrupt}, endDay, endDay).Adventure.Requests; board != (Board{}) {
			t.Errorf("with no balls and no shop: %v", board)
		}
	}
}

func TestCatchesServeRequestsAndAClaimPaysOnce(t *testing.T) {
	g := rich(t, smallWorld(t))
	g.Adventure.Requests = Board{
		{Kind: request.OfType, Type: "Normal", Habitat: dex.Meadow, Need: 2, Pay: request.Pay{Money: 70}},
		{Kind: request.Untouched, Need: 1, Pay: request.Pay{Ball: capture.Love, Balls: 2}},
		{Kind: request.WithBall, Ball: capture.Poke, Need: 1},
	}
	g = after(t, with(facing(g, sprout), GentleHand), Move{Action: Weaken}, Move{Action: Throw, Ball: capture.Master})
	for place := range g.Adventure.Requests {
		assertRefused(t, g, Move{Action: Claim, Request: place}, "not met")
	}
	g = catching(t, g, fern)
	assertRefused(t, g, Move{Action: Claim, Request: 2}, "not met")
	paid := after(t, g, Move{Action: Claim}, Move{Action: Claim, Request: 1})
	if paid.Adventure.Farm.Money != g.Adventure.Farm.Money+70 || paid.Bag[capture.Love] != 2 {
		t.Errorf("got %s", saved(t, paid))
	}
	assertRefused(t, paid, Move{Action: Claim}, "no request there")
	assertRefused(t, paid, Move{Action: Claim, Request: 3}, "1 to 3")
	g.Bag[capture.Love] = MaxBallsOfOneKind - 1
	assertRefused(t, g, Move{Action: Claim, Request: 1}, "no room")
}

func TestHalfAHabitatEarnsABadgeAndOnePerkOfThree(t *testing.T) {
	g := catching(t, rich(t, smallWorld(t)), sprout, fern)
	assertRefused(t, g, Move{Action: TakePerk, Perk: Angler}, "comes with a badge")
	g = catching(t, g, reed)
	offer := g.PerksOnOffer()
	if badge, _ := g.LastEvent(EventBadge); badge.Habitat != dex.Meadow || len(offer) != 3 {
		t.Fatalf("got %+v and %v", g.Last, offer)
	}
	other := slices.IndexFunc(Perks(), func(p Perk) bool { return !slices.Contains(offer, p) })
	assertRefused(t, g, Move{Action: TakePerk, Perk: Perks()[other]}, "not on offer")
	if g = after(t, g, Move{Action: TakePerk, Perk: offer[1]}); !g.HasPerk(offer[1]) || g.PerksOnOffer() != nil {
		t.Errorf("got %s", saved(t, g))
	}
}

func TestNoPerkIsOfferedThatThePokedexHasNoUseFor(t *testing.T) {
	for seed := range 50 {
		g := catching(t, start(t, Adventure, strconv.Itoa(seed), dexOfRates(t, 255, 255)), 0)
		if offer := g.PerksOnOffer(); slices.ContainsFunc(offer, func(p Perk) bool { return p == Tracker || p == Herder || p == Matchmaker }) {
			t.Fatalf("got %v", offer)
		}
	}
}

func TestEachPerkDoesWhatItSays(t *testing.T) {
	price := func(ball capture.Ball) func(Game) int {
		return func(g Game) int {
			if !slices.Contains(g.OnSale(), ball) {
				return 0
			}
			return int(g.Price(ball))
		}
	}
	g := facing(rich(t, smallWorld(t)), sprout)
	g.Adventure.Farm.Properties = []farm.Property{{Kind: farm.Cattlefarm, Level: 8}, {Kind: farm.Cattlefarm, Level: 7, At: farm.Cell{X: 6}}}
	cases := map[Perk]struct {
		measure func(Game) int
		want    int
	}{
		Angler:       {price(capture.Dive), 625},
		NightOwl:     {price(capture.Moon), 750},
		Sprinter:     {price(capture.Quick), 1000},
		Warden:       {price(capture.Sport), 100},
		Regular:      {price(capture.Ultra), 360},
		LightStep:    {func(g Game) int { return g.FleeOneIn(*g.Meeting, Throw) }, 0},
		GentleHand:   {func(g Game) int { return g.FleeOneIn(*g.Meeting, Weaken) }, 0},
		Tracker:      {Game.Patience, 10},
		EarlyRiser:   {Game.HuntsTomorrow, 5},
		Rancher:      {Game.HuntsTomorrow, 4},
		Forager:      {func(g Game) int { return g.BaitPrice().Berries }, 2},
		GreenThumb:   {func(g Game) int { return g.riceFor(10) }, 15},
		BountyHunter: {func(g Game) int { return int(g.Bounty(g.Dex.At(sprout))) }, 400},
		Neighbour:    {func(g Game) int { return g.Pay(request.Request{Pay: request.Pay{Balls: 3}}).Balls }, 6},
		Matchmaker: {func(g Game) int {
			g.Bag = Bag{capture.Love: 1}
			return after(t, g, Move{Action: Throw, Ball: capture.Love}).Caught.Len()
		}, 2},
	}
	for _, perk := range Perks() {
		c, found := cases[perk]
		if !found && perk != Herder || !strings.HasSuffix(locale.English.Text(perk.Effect()), ".") || strings.HasPrefix(locale.English.Text(perk.Effect()), "perk.") {
			t.Errorf("%s has no case, or no row", perk)
		} else if found && (c.measure(with(g, perk)) != c.want || c.measure(g) == c.want) {
			t.Errorf("%s: %d with it and %d without, want %d", perk, c.measure(with(g, perk)), c.measure(g), c.want)
		}
	}
	weakened := after(t, with(with(g, LightStep), GentleHand), Move{Action: Weaken})
	if n := weakened.FleeOneIn(*weakened.Meeting, Throw); n != MissFleeOneIn {
		t.Errorf("a later throw scares one time in %d", n)
	}
}

func TestALegendStaysForSixActionsAndKeepsItsHurts(t *testing.T) {
	follow := Move{Action: Trail, Entry: comet}
	g := catching(t, rich(t, smallWorld(t)), sprout, fern, reed)
	assertRefused(t, g, follow, "opens once all of the Meadow")
	assertRefused(t, g, Move{Action: Trail, Entry: oak}, "no legend")
	g = catching(t, g, oak)
	if _, opened := g.LastEvent(EventTrailsOpened); !opened {
		t.Errorf("got %+v", g.Last)
	}
	miss := Move{Action: Throw, Ball: capture.Poke}
	g = after(t, g, follow, miss, miss, miss, Move{Action: Weaken}, miss, Move{Action: Lull})
	if _, withdrew := g.LastEvent(EventWithdrew); !withdrew || g.Meeting != nil {
		t.Fatalf("got %+v", g.Last)
	}
	g = after(t, g, follow)
	if want := (Meeting{Entry: comet, MaxHP: 79, HP: 19, Status: capture.Asleep, Patience: 6}); *g.Meeting != want || g.Adventure.HuntsLeft != 1 {
		t.Errorf("got %+v, with %d hunts left", g.Meeting, g.Adventure.HuntsLeft)
	}
	g = after(t, g, Move{Action: Throw, Ball: capture.Master, BuyIfOut: true})
	var story []MilestoneKind
	for _, m := range g.Adventure.Story {
		story = append(story, m.Kind)
	}
	if !g.Won() || len(g.Adventure.Tracked) > 0 || !slices.Equal(story, []MilestoneKind{FirstCatch, BadgeEarned, FirstLegend, LastEntry}) {
		t.Errorf("got %s", saved(t, g))
	}
}

func TestALegendCanBeRaisedWhileItWaitsOnItsTrail(t *testing.T) {
	species := dexOfRates(t, 255, 3).Species()
	species[1].EvolvesFrom = 1
	d, err := dex.New(species)
	if err != nil {
		t.Fatal(err)
	}
	g := after(t, catching(t, rich(t, d), 0), buildField, Move{Action: SetHelper}, Move{Action: SkipAhead})
	g.Adventure.Stores.Rice = 99
	g = after(t, g, Move{Action: Trail, Entry: 1}, Move{Action: Weaken}, Move{Action: Evolve, Entry: 1}, Move{Action: Lull})
	if err := g.Validate(); err != nil || !g.Won() {
		t.Errorf("%v in %s", err, saved(t, g))
	}
}

func TestMedalsFollowThePokedexsSize(t *testing.T) {
	for _, c := range []struct {
		entries, day int
		want         Medal
	}{{1, 1, Gold}, {1, 2, Silver}, {151, 19, Gold}, {151, 20, Silver}, {151, 30, Silver}, {151, 31, Bronze}, {1025, 99, Gold}} {
		if got := MedalFor(c.entries, c.day); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}

func TestImpossibleProgressIsRefused(t *testing.T) {
	for name, damage := range map[string]func(*AdventureState){
		"rice":    func(a *AdventureState) { a.Stores.Rice = -1 },
		"raised":  func(a *AdventureState) { a.Raised = a.Raised.With(oak) },
		"request": func(a *AdventureState) { a.Requests[1] = request.Request{Kind: request.Rice, Need: -5} },
		"prize": func(a *AdventureState) {
			a.Requests[1] = request.Request{Kind: request.Rice, Need: 5, Pay: request.Pay{Balls: 1}}
		},
		"perk":      func(a *AdventureState) { a.Perks = []Perk{Angler, Angler} },
		"tracked":   func(a *AdventureState) { a.Tracked = []Meeting{{Entry: comet, MaxHP: 9}} },
		"milestone": func(a *AdventureState) { a.Story[0].Entry = 99 },
	} {
		g := catching(t, rich(t, smallWorld(t)), sprout)
		if damage(g.Adventure); g.Validate() == nil {
			t.Errorf("a damaged %s passed", name)
		}
	}
}
