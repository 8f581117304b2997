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
		page := v.get(path + "/hunt")
		for want.Adventure.Day < 14 {
			move := coach.Advise(want).Move
			if want, _, err = want.Play(move); err != nil {
				t.Fatal(err)
			}
			page = pressAdvised(t, v, page, path)
			assertEveryFormHasTurn(t, page.expect(http.StatusOK), want.Turn)
			if page.text("#money") != want.Adventure.Farm.Money.String() || page.text("#day") != strconv.Itoa(want.Adventure.Day) {
				t.Fatalf("after %+v the page shows %s on day %s", move, page.text("#money"), page.text("#day"))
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
	page := v.get(path + "/farm?cell=3,2")
	if cells := page.Find(".map button").Length(); cells != 256 || page.Find(".map button:not([tabindex])").Length() != 1 {
		t.Errorf("%d cells, or not one tab stop", cells)
	}
	page = page.press("#build-cattlefarm").says("#panel-title", "Cattlefarm at 3, 2").press("#hire-feeder").press("#hire-cow").
		says("#money", "$85").says("#forecast", "income $10, salaries $5").says(".staff", "8 days left").
		press("#end-day").says("#money", "$90").says("#ledger", "Ledger for day 1: +$5").
		press("#skip-ahead").press("#confirm").says("#day", "9").says("#ledger", "1 cow died, 0 replaced").
		press("#restock").says("#panel", "Keep stocked: on").
		press(".staff button").says("#result", "Dismissed a Feeder").says("#panel", "hire again tomorrow").
		press("#demolish").says("#question", "Demolish the Cattlefarm at 3, 2?").press("#confirm").says("#panel-title", "Ground at 3, 2")
	page.says("[data-builds=farmland] .warning", "still needs $150").
		press("#bankrupt").press("#confirm").says("#money", "$200").says("#day", "10")
	v.get(path+"/shop").says("#closed", "closed until day 17")
	v.get(path+"/farm?view=list").press("#build-typed").says(".properties", "Farmland at 0, 0")
}

func TestTheHuntPageTellsOfCowsDying(t *testing.T) {
	v := newVisitor(t)
	path := v.start("mode=adventure")
	v.get(path + "/farm").press("#place-cattlefarm").press("#hire-cow-2").press("#skip-ahead").press("#confirm")
	v.get(path+"/hunt").says(".warning", "2 cows die tonight on the Cattlefarm at 0, 0").press("#end-day").says("#result", "2 cows died.")
}

func TestBadMovesGet422AndChangeNothing(t *testing.T) {
	v := newVisitor(t)
	path := v.start("mode=adventure")
	v.move(path, "build", "kind=farmland&x=0&y=0").expect(http.StatusSeeOther)
	before := v.export(path)
	refused := func(action, fields, want string) {
		t.Helper()
		v.move(path, action, fields).expect(http.StatusUnprocessableEntity).says("#notice", want)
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
	refused("build", "kind=cattlefarm&x=4&y=4", "That overlaps the Farmland at 0, 0.")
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

func TestOfTwoPurchasesAtOnceOneGoesThrough(t *testing.T) {
	v := newVisitor(t)
	path := v.start("mode=adventure")
	var statuses [2]int
	var purchases sync.WaitGroup
	for i := range statuses {
		purchases.Go(func() { statuses[i] = v.post(path+"/moves/buy", "turn=0&ball=poke&quantity="+strconv.Itoa(i+1)).Code })
	}
	purchases.Wait()
	g := v.saved(path)
	if statuses[0]+statuses[1] != http.StatusSeeOther+http.StatusConflict || int(g.Adventure.Farm.Money)+100*g.Bag["poke"] != 1200 || g.Turn != 1 {
		t.Errorf("got %v, %s and %v", statuses, g.Adventure.Farm.Money, g.Bag)
	}
}

func TestWinningAPokedexOfOne(t *testing.T) {
	v := newVisitor(t)
	path := v.start("mode=adventure&dex=" + strings.TrimPrefix(v.upload("/dexes", "1\n1 Tuft Grass 100", "").location(), "/dexes/"))
	page := v.get(path + "/hunt")
	if habitats := page.text(".habitats b"); habitats != "ForestAnywhere" {
		t.Errorf("offered %s", habitats)
	}
	page = page.press("#hunt").press("#throw-ultra").says("#win", "The Pokédex is complete!")
	page.press("#hunt").says(".nameplate", "Bounty $200")
	v.get(path+"/summary").says("#win .figures", "Day1Throws1Catch rate100.00%Bankruptcies0")
}
