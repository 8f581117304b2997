package game

import (
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/request"
)

// assertSame holds one move to the plain moves that it stands for: both are refused, or both leave
// the same game, dice included. Only the count of moves and the record of the last one differ.
func assertSame(t *rapid.T, g Game, shortcut Move, plain []Move) {
	shortcut.Confirmed = true
	want, allowed := g, len(plain) > 0
	for _, move := range plain {
		var err error
		want, _, err = want.Play(move)
		allowed = allowed && err == nil
	}
	if err := g.Check(shortcut); (err == nil) != allowed {
		t.Fatalf("%+v: got %v, but %+v are allowed: %t", shortcut, err, plain, allowed)
	}
	got := step(t, g, shortcut)
	if got.Turn, got.Last = want.Turn, want.Last; allowed && saved(t, got) != saved(t, want) {
		t.Fatalf("%+v left\n%s\nand %+v left\n%s", shortcut, saved(t, got), plain, saved(t, want))
	}
}

// anyProperty is a game with one property at 0, 0, at any level, with any workers and money.
func anyProperty(t *rapid.T) (Game, farm.Property) {
	g := start(t, Adventure, "farm", dexOfRates(t, 255))
	g.Adventure.Farm.Money = farm.MaxMoney
	kind := rapid.SampledFrom(farm.PropertyKinds()).Draw(t, "kind").Kind
	g = after(t, g, Move{Action: Build, Property: kind})
	for range rapid.IntRange(0, 20).Draw(t, "moves") {
		g, _, _ = g.Play(rapid.SampledFrom([]Move{
			{Action: Upgrade}, {Action: EndDay}, {Action: Dismiss, At: farm.Cell{X: 2, Y: 1}},
			{Action: Hire, Worker: kind.Takes()[0].Kind, Quantity: 1}, {Action: Hire, Worker: kind.Takes()[1].Kind, Quantity: 1},
		}).Draw(t, "move"))
	}
	g.Adventure.Farm.Money = rapid.SampledFrom([]farm.Money{100_000, 500, 100, 30, 0}).Draw(t, "money")
	return g, g.Adventure.Farm.Properties[0]
}

func TestSeveralLevelsAreSoManyUpgrades(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		g, p := anyProperty(t)
		levels := rapid.IntRange(1, farm.MaxLevel).Draw(t, "levels")
		move := Move{Action: Upgrade, Levels: levels}
		assertSame(t, g, move, slices.Repeat([]Move{{Action: Upgrade}}, levels))
		if (g.Check(move) == nil) != (levels <= p.MostLevels(g.Adventure.Farm.Money)) {
			t.Fatalf("the most levels are said to be %d", p.MostLevels(g.Adventure.Farm.Money))
		}
	})
}

func TestStaffingIsSoManyHiresAtThePriceShown(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		g, p := anyProperty(t)
		quantity := rapid.IntRange(0, 8).Draw(t, "quantity")
		first, second := p.Kind.Takes()[0].Kind, p.Kind.Takes()[1].Kind
		counts := map[farm.WorkerKind]int{}
		for range quantity { // each is of the kind that there is less of
			if p.Count(first)+counts[first] < p.Count(second)+counts[second] {
				counts[first]++
			} else {
				counts[second]++
			}
		}
		hires := func(kind farm.WorkerKind) []Move {
			return slices.Repeat([]Move{{Action: Hire, Worker: kind, Quantity: 1}}, counts[kind])
		}
		move := Move{Action: Staff, Quantity: quantity}
		assertSame(t, g, move, slices.Concat(hires(first), hires(second)))
		_, price := p.Staffed(quantity)
		if next, _, err := g.Play(move); err == nil && g.Adventure.Farm.Money-next.Adventure.Farm.Money != price {
			t.Fatalf("it did not cost %s", price)
		}
	})
}

func TestClaimingAllIsEachClaimThatIsAllowed(t *testing.T) {
	t.Parallel()
	balls := request.Pay{Ball: capture.Net, Balls: 2}
	requests := []request.Request{
		{}, {Kind: request.Untouched, Need: 1, Pay: balls}, {Kind: request.Untouched, Need: 1, Done: 1, Pay: balls},
		{Kind: request.Rice, Need: 20, Pay: balls}, {Kind: request.Berries, Need: 4, Pay: request.Pay{Money: 48}},
	}
	rapid.Check(t, func(t *rapid.T) {
		g := start(t, Adventure, "board", dexOfRates(t, 255))
		g.Adventure.Requests = Board(rapid.SliceOfN(rapid.SampledFrom(requests), 3, 3).Draw(t, "board"))
		g.Adventure.Stores = Crops{rapid.IntRange(0, 50).Draw(t, "rice"), rapid.IntRange(0, 9).Draw(t, "berries")}
		g.Bag[capture.Net] = rapid.SampledFrom([]int{0, MaxBallsOfOneKind - 3}).Draw(t, "balls")
		var claims []Move
		for place, later := 0, g; place < len(g.Adventure.Requests); place++ {
			if claim := (Move{Action: Claim, Request: place}); later.Check(claim) == nil {
				claims, later = append(claims, claim), after(t, later, claim)
			}
		}
		assertSame(t, g, Move{Action: ClaimAll}, claims)
	})
}

func TestRepeatedWeakeningIsSoManyWeakens(t *testing.T) {
	t.Parallel()
	several := 0
	rapid.Check(t, func(t *rapid.T) {
		g := facing(start(t, Adventure, rapid.StringN(0, 9, -1).Draw(t, "seed"), smallWorld(t)), rapid.IntRange(sprout, comet).Draw(t, "entry"))
		g.Meeting.HP, g.Meeting.Patience = 81-rapid.IntRange(1, 80).Draw(t, "lost"), rapid.IntRange(0, LegendPatience).Draw(t, "patience")
		g.Adventure.Perks = rapid.SampledFrom([][]Perk{nil, {GentleHand}}).Draw(t, "perks")
		times, weakened := g.Weakening(*g.Meeting)
		move := Move{Action: Weaken, Repeat: true}
		assertSame(t, g, move, slices.Repeat([]Move{{Action: Weaken}}, times))
		if next, _, err := g.Play(move); err == nil && next.Meeting != nil && next.Meeting.HP != weakened.HP {
			t.Fatalf("it has %d HP, and %d were promised", next.Meeting.HP, weakened.HP)
		}
		if times > 1 {
			several++
		}
	})
	if several == 0 {
		t.Error("it never weakened twice")
	}
}

func TestWeakeningStopsWhenLowOrAtAWaste(t *testing.T) {
	for name, c := range map[string]struct {
		meeting Meeting
		perks   []Perk
		want    int
	}{
		"a second would risk more than it adds": {Meeting{Entry: oak, HP: 80}, nil, 1},
		"no risk":                               {Meeting{Entry: oak, HP: 80}, []Perk{GentleHand}, 2},
		"low after one":                         {Meeting{Entry: oak, HP: 32}, []Perk{GentleHand}, 1},
		"a sure catch after one":                {Meeting{Entry: sprout, HP: 80, Status: capture.Asleep}, []Perk{GentleHand}, 1},
		"a trail":                               {Meeting{Entry: comet, HP: 80, Patience: 3}, nil, 2},
		"a trail's last action is for a throw":  {Meeting{Entry: comet, HP: 80, Patience: 2}, nil, 1},
	} {
		g := start(t, Adventure, "weak", smallWorld(t))
		g.Adventure.Perks, c.meeting.MaxHP = c.perks, 80
		if got, _ := g.Weakening(c.meeting); got != c.want {
			t.Errorf("%s: %d times, want %d", name, got, c.want)
		}
	}
}

func TestOnlyTheOlderPerkMoveIsOfferedWeakPerks(t *testing.T) {
	t.Parallel()
	everything := dex.Kanto().In(dex.Anywhere).Members()
	olderOffers := map[Perk]bool{}
	for seed := range 20 {
		g := start(t, Adventure, strconv.Itoa(seed), dex.Kanto())
		g.Caught = everything
		for range g.Badges() {
			offer := g.PerksOnOffer()
			if len(offer) != perksOnOffer || slices.ContainsFunc(offer, Perk.Weak) {
				t.Fatalf("seed %d offers %v", seed, offer)
			}
			for _, perk := range g.perkOffer(ChoosePerk) {
				olderOffers[perk] = true
				chosen := after(t, g, Move{Action: ChoosePerk, Perk: perk})
				taken, _, err := g.Play(Move{Action: TakePerk, Perk: perk})
				if taken.Last = chosen.Last; perk.Weak() != (err != nil) || err == nil && saved(t, taken) != saved(t, chosen) {
					t.Fatalf("seed %d: taking %s is not choosing it: %v", seed, perk, err)
				}
			}
			g = after(t, g, Move{Action: TakePerk, Perk: offer[0]})
		}
	}
	if len(olderOffers) != len(perkDeck) {
		t.Errorf("ChoosePerk was offered only %v", olderOffers)
	}
}

func TestPropertiesAreNumberedAndOldEventsKeepTheirCells(t *testing.T) {
	g := after(t, start(t, Adventure, "names", dexOfRates(t, 255)), buildField,
		Move{Action: Build, Property: farm.Cattlefarm, At: farm.Cell{Y: 6}}, Move{Action: Build, Property: farm.Farmland, At: farm.Cell{X: 5}})
	if got := lastWords(after(t, g, Move{Action: Demolish, At: farm.Cell{X: 5}})); got != "Demolished Farmland 2." {
		t.Errorf("got %q", got)
	}
	if g.Last.Events[0].Number = 0; lastWords(g) != "Built Farmland at 5, 0 for $50." {
		t.Errorf("got %q", lastWords(g))
	}
}
