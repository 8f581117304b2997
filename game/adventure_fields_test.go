package game

import (
	"slices"
	"testing"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/internal/locale"
)

var (
	buildField = Move{Action: Build, Property: farm.Farmland}
)

func TestFieldsYieldRiceForDollarsAndABerryForEachEmployeeInWork(t *testing.T) {
	g := after(t, catching(t, rich(t, smallWorld(t)), oak), buildField, Move{Action: SetHelper, Entry: oak},
		Move{Action: Hire, Worker: farm.Employee, Quantity: 2}, Move{Action: Hire, Worker: farm.Farmer, Quantity: 1})
	var dollars farm.Money
	for range 9 {
		g = after(t, g, endDay)
		ended, _ := g.LastEvent(EventDayEnded)
		dollars += ended.Ledger.Income()
	}
	if want := (Crops{Rice: int(dollars), Berries: 10}); g.Adventure.Stores != want || dollars == 0 {
		t.Errorf("got %v, want %v", g.Adventure.Stores, want)
	}
	if stores := after(t, g, Move{Action: Bankrupt}).Adventure.Stores; stores != (Crops{}) {
		t.Errorf("bankruptcy left %v", stores)
	}
}

func TestAHelperEvolvesAfterThreeDaysOnAField(t *testing.T) {
	g := after(t, catching(t, rich(t, smallWorld(t)), sprout), buildField, Move{Action: SetHelper, Entry: sprout}, endDay, endDay)
	evolve := Move{Action: Evolve, Entry: fern}
	assertRefused(t, g, evolve, "must work a day more")
	g = after(t, g, endDay)
	g.Adventure.Stores.Rice = 36
	assertRefused(t, g, evolve, "takes 37 rice, and you are 1 rice short")
	g.Adventure.Stores.Rice = 40
	assertRefused(t, g, Move{Action: Evolve, Entry: oak}, "does not evolve into")
	assertRefused(t, catching(t, g, fern), evolve, "already")
	if !slices.Equal(g.Evolutions(sprout), []int{fern, reed}) {
		t.Errorf("it could become %v", g.Evolutions(sprout))
	}

	next := after(t, g, evolve)
	field := next.Adventure.Farm.Properties[0]
	daysLeft, _ := next.Growing(field)
	if !next.Caught.Has(fern) || !next.Raised(fern) || next.Totals != g.Totals || next.Adventure.Stores.Rice != 3 ||
		field.Helper.ID != fern || daysLeft != GrowingDays || next.Validate() != nil {
		t.Errorf("got %s", saved(t, next))
	}
	if !after(t, catching(t, g, reed, oak, comet), evolve).Won() {
		t.Error("an evolution did not win the game")
	}
}

func TestOnlyAHerdersHelpersGrowOnCattlefarms(t *testing.T) {
	g := after(t, catching(t, rich(t, smallWorld(t)), sprout),
		Move{Action: Build, Property: farm.Cattlefarm}, Move{Action: SetHelper, Entry: sprout}, Move{Action: SkipAhead})
	g.Adventure.Stores.Rice = 99
	assertRefused(t, g, Move{Action: Evolve, Entry: fern}, "only on Farmland")
	after(t, with(g, Herder), Move{Action: Evolve, Entry: fern})
}

func TestBaitMeetsSomethingUncaughtAndAsleep(t *testing.T) {
	g := catching(t, rich(t, smallWorld(t)), sprout, fern, reed)
	bait := Move{Action: Hunt, Habitat: dex.Meadow, Bait: true}
	assertRefused(t, g, bait, "takes 4 berries")
	g.Adventure.Stores.Berries, g.Adventure.HuntsLeft = 80, 30
	dice := g.Dice
	for range 20 {
		if g = after(t, g, bait); g.Caught.Has(g.Meeting.Entry) || g.Meeting.Status != capture.Asleep {
			t.Fatalf("met %+v", g.Meeting)
		}
	}
	if a := g.Adventure; a.Stores.Berries != 0 || a.HuntsLeft != 10 || g.Dice != dice {
		t.Errorf("got %s", saved(t, g))
	}
	assertRefused(t, catching(t, g, oak, comet), bait, "Nothing is missing")
	assertRefused(t, start(t, Safari, "", dex.Kanto()), Move{Action: Hunt, Bait: true}, "belongs to Adventure")
}

func TestCropsAreWrittenLikeOtherAmounts(t *testing.T) {
	for crops, want := range map[Crops]string{
		{Rice: 23_612, Berries: 2_039}: "23,612 rice and 2,039 berries",
		{Berries: 1}:                   "1 berry",
		{}:                             "0 rice",
	} {
		if got := locale.English.Text(crops.Message()); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
