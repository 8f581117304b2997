package handlers

import (
	"net/http"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/coach"
	"github.com/tallgrass/tallgrass/game/dex"
)

// The pages' own forms must lead to the very game that the rules give.
func TestPressingWhatThePagesAdviseMatchesTheRules(t *testing.T) {
	withAndWithoutHTMX(t, func(t *testing.T, v *visitor) {
		want, err := game.New(game.Setup{Trainer: "Tess", Mode: game.Adventure, Seed: "test", Dex: dex.Kanto()})
		if err != nil {
			t.Fatal(err)
		}
		path := v.start("mode=adventure")
		page := v.Get(path + "/hunt")
		for want.Adventure.Day < 14 {
			move := coach.Advise(want).Move
			if want, _, err = want.Play(move); err != nil {
				t.Fatal(err)
			}
			page = pressAdvised(t, v, page, path)
			assertEveryFormHasTurn(t, page.Expect(http.StatusOK), want.Turn)
			if page.Text("#money") != want.Adventure.Farm.Money.String() || page.Text("#day") != strconv.Itoa(want.Adventure.Day) {
				t.Fatalf("after %+v the page shows %s on day %s", move, page.Text("#money"), page.Text("#day"))
			}
		}
		if got := v.saved(path); got.Dice != want.Dice || got.Totals != want.Totals {
			t.Errorf("got %+v, want %+v", got.Totals, want.Totals)
		}
	})
}

func TestRunningAFarmByItsButtons(t *testing.T) {
	v := newVisitor(t)
	path := v.start("mode=adventure")
	page := v.Get(path + "/farm?cell=3,2")
	if cells := page.Find(".map button").Length(); cells != 256 || page.Find(".map button:not([tabindex])").Length() != 1 {
		t.Errorf("%d cells, or not one tab stop", cells)
	}
	page = page.Press("#build-cattlefarm").Says("#panel-title", "Cattlefarm 1").Press("#hire-feeder").Press("#hire-cow").Says(
		"#money", "$85").Says(
		"#forecast", "income $10, salaries $5").Says(
		".staff", "8 days left").Press(

		"#end-day").
		Says(

			"#money", "$90").Says(

		"#ledger", "Ledger for day 1: +$5").Press(

		"#skip-ahead").Press(

		"#confirm").
		Says(

			"#day", "9").Says(

		"#ledger", "1 cow died, 0 replaced").Press(

		"#restock").
		Says(

			"#panel", "Keep stocked: on").Press(

		".staff button").
		Says(

			"#result", "Dismissed a Feeder").Says(

		"#panel", "hire again tomorrow").Press(

		"#demolish").
		Says(

			"#question", "Demolish Cattlefarm 1?").Press(

		"#confirm").
		Says(

			"#panel-title", "Ground at 3, 2")

	page.Says("[data-builds=farmland] .warning", "still needs $150").Press(
		"#bankrupt").Press(
		"#confirm").
		Says(
			"#money", "$200").Says(
		"#day", "10")

	v.Get(path+"/shop").Says("#closed", "closed until day 17")
	v.Get(path+"/farm?view=list").Press("#build-typed").Says(".properties", "Farmland 1")
}

func TestTheHuntPageTellsOfCowsDying(t *testing.T) {
	v := newVisitor(t)
	path := v.start("mode=adventure")
	v.Get(path + "/farm").Press("#place-cattlefarm").Press("#hire-cow").Press("#hire-cow").Press("#skip-ahead").Press("#confirm")
	v.Get(path+"/hunt").Says(".warning", "2 cows die tonight on Cattlefarm 1").Press("#end-day").Says("#result", "2 cows died.")
}

func TestBadMovesGet422AndChangeNothing(t *testing.T) {
	v := newVisitor(t)
	path := v.start("mode=adventure")
	v.move(path, "build", "kind=farmland&x=0&y=0").Expect(http.StatusSeeOther)
	before := v.export(path)
	refused := func(action, fields, want string) {
		t.Helper()
		v.move(path, action, fields).Expect(http.StatusUnprocessableEntity).Says("#notice", want)
	}
	for quantity, want := range map[string]string{
		"-1": "1 or more", "0": "1 or more", "1.5": "whole number", "": "is missing", "9223372036854775807": "room for", "9223372036854775808": "digits",
	} {
		refused("buy", "ball=poke&quantity="+quantity, want)
		refused("hire", "kind=farmer&x=0&y=0&quantity="+quantity, want)
	}
	refused("buy", "ball=poke&quantity=2", "You need $50 more.")
	refused("buy", "ball=safari&quantity=1", "not on sale today")
	refused("build", "kind=farmland&x=16&y=0", "off the map")
	refused("build", "kind=cattlefarm&x=4&y=4", "That overlaps Farmland 1.")
	refused("build", "kind=castle&x=8&y=8", "no kind of property")
	refused("hire", "kind=cow&x=1&y=1", "A Cow cannot work on Farmland.")
	refused("helper", "x=1&y=1&entry=25", "You have not caught Pikachu.")
	refused("helper", "x=1&y=1&entry=152", "entries 1 to 151")
	refused("restock", "x=1&y=1&on=maybe", "yes or no")
	refused("hunt", "habitat=moon", "no habitat")
	if v.export(path) != before {
		t.Error("a refused move changed the game")
	}
}

func TestConcurrent_OfTwoPurchasesAtOnceOneGoesThrough(t *testing.T) {
	v := newVisitor(t)
	path := v.start("mode=adventure")
	var statuses [2]int
	var purchases sync.WaitGroup
	for i := range statuses {
		purchases.Go(func() { statuses[i] = v.Post(path+"/moves/buy", "turn=0&ball=poke&quantity="+strconv.Itoa(i+1)).Code })
	}
	purchases.Wait()
	g := v.saved(path)
	if statuses[0]+statuses[1] != http.StatusSeeOther+http.StatusConflict || int(g.Adventure.Farm.Money)+100*g.Bag["poke"] != 1200 || g.Turn != 1 {
		t.Errorf("got %v, %s and %v", statuses, g.Adventure.Farm.Money, g.Bag)
	}
}

func TestWinningAPokedexOfOne(t *testing.T) {
	v := newVisitor(t)
	path := v.start("mode=adventure&dex=" + strings.TrimPrefix(v.Upload("/dexes", "1\n1 Tuft Grass 100", "").Location(), "/dexes/"))
	page := v.Get(path + "/hunt")
	if habitats := page.Text(".habitats b"); habitats != "ForestAnywhere" {
		t.Errorf("offered %s", habitats)
	}
	page = page.Press("#hunt").Press("#throw-ultra").Says("#win", "The Pokédex is complete!")
	page.Press("#hunt").Says(".nameplate", "Bounty $200")
	v.Get(path+"/summary").Says("#win .figures", "Day1Throws1Catch rate100.00%Bankruptcies0")
}
