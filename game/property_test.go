package game

import (
	"encoding/json"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/refusal"
)

func moves(actions []Action, balls []capture.Ball) *rapid.Generator[Move] {
	coordinate := rapid.SampledFrom([]int{0, 1, 2, 5, 6, 7, 10, 11, 15, 16, -1})
	return rapid.Custom(func(t *rapid.T) Move {
		return Move{
			Action:    rapid.SampledFrom(actions).Draw(t, "action"),
			Ball:      rapid.SampledFrom(balls).Draw(t, "ball"),
			BuyIfOut:  rapid.Bool().Draw(t, "buy"),
			Quantity:  rapid.SampledFrom([]int{1, 2, 3, 9989, 0, -1, math.MaxInt}).Draw(t, "quantity"),
			Property:  rapid.SampledFrom(farm.PropertyKinds()).Draw(t, "property").Kind,
			Worker:    rapid.SampledFrom(farm.WorkerKinds()).Draw(t, "worker").Kind,
			At:        farm.Cell{X: coordinate.Draw(t, "x"), Y: coordinate.Draw(t, "y")},
			Entry:     rapid.IntRange(-2, 4).Draw(t, "entry"),
			On:        rapid.Bool().Draw(t, "on"),
			Bait:      rapid.IntRange(0, 3).Draw(t, "bait") == 3,
			Request:   rapid.IntRange(-1, 3).Draw(t, "request"),
			Perk:      rapid.SampledFrom(append(Perks(), "none")).Draw(t, "perk"),
			Levels:    rapid.SampledFrom([]int{0, 1, 3, 12, -1, math.MaxInt}).Draw(t, "levels"),
			Repeat:    rapid.Bool().Draw(t, "repeat"),
			Confirmed: true,
		}
	})
}

// step makes a move, and checks what holds of every move in every mode.
func step(t *rapid.T, g Game, move Move) Game {
	before := saved(t, g)
	next, events, err := g.Play(move)
	if saved(t, g) != before {
		t.Fatal("the move changed its input")
	}
	if (err == nil) != (g.Check(move) == nil) {
		t.Fatalf("Play and Check disagree: %v", err)
	}
	if err != nil {
		if refusal.CauseOf(err) == "" || saved(t, next) != before {
			t.Fatalf("%v is no refusal, or changed the game", err)
		}
		return next
	}
	reloaded := Game{Dex: g.Dex}
	if err := json.Unmarshal([]byte(before), &reloaded.State); err != nil {
		t.Fatal(err)
	}
	if saved(t, after(t, reloaded, move)) != saved(t, next) {
		t.Fatal("the move went otherwise after saving and loading")
	}
	if err := next.Validate(); err != nil || next.Turn != g.Turn+1 || len(events) == 0 || !next.IsResend(g.Turn, move) {
		t.Fatalf("%v in %s", err, saved(t, next))
	}
	return next
}

func TestRandomSafaris(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.StringN(0, 9, -1).Draw(t, "seed")
		g, twin := start(t, Safari, seed, dex.Kanto()), start(t, Safari, seed, dex.Kanto())
		for _, move := range rapid.SliceOfN(moves([]Action{Hunt, Throw, Throw, Lull}, capture.Balls()[:4]), 50, 200).Draw(t, "moves") {
			g = step(t, g, move)
			twin, _, _ = twin.Play(move)
			if g.Bag.Total()+g.Totals.Throws != 30 || g.Totals.Caught > g.Totals.Seen {
				t.Fatalf("got %s", saved(t, g))
			}
		}
		if saved(t, g) != saved(t, twin) {
			t.Fatal("the same seed and moves gave another game")
		}
	})
}

func TestRandomAdventures(t *testing.T) {
	actions := slices.DeleteFunc(slices.Clone(adventureActions), func(a Action) bool { return a == Quit })
	actions = append([]Action{Hire, Build, Hire, Throw, Hunt, Upgrade}, actions...)
	rapid.Check(t, func(t *rapid.T) {
		g := start(t, Adventure, rapid.StringN(0, 9, -1).Draw(t, "seed"), dexOfRates(t, 255, 120, 0))
		g.Adventure.Farm.Money = rapid.SampledFrom([]farm.Money{200, 5000, farm.MaxMoney}).Draw(t, "money")
		for _, move := range rapid.SliceOfN(moves(actions, capture.Balls()), 50, 150).Draw(t, "moves") {
			g = step(t, g, move)
			assertNoOverlap(t, g.Adventure.Farm)
		}
		// There is always a way forward: start again, wait for the shop, buy and throw.
		after(t, g, Move{Action: Bankrupt}, Move{Action: SkipAhead}, hunt, Move{Action: Throw, Ball: capture.Poke, BuyIfOut: true})
	})
}

// Random moves alone would seldom get as far as an evolution or a trail, so this
// starts from a working farm, and mixes them with moves that are allowed.
func TestRandomAdventuresGiveNothingForFree(t *testing.T) {
	made := map[Action]bool{}
	rapid.Check(t, func(t *rapid.T) {
		g := after(t, start(t, Adventure, rapid.StringN(0, 9, -1).Draw(t, "seed"), smallWorld(t)), buildField)
		g.Adventure.Farm.Money, g.Adventure.Stores = 9_000, Crops{Rice: 40, Berries: 9}
		g = after(t, g, Move{Action: Hire, Worker: farm.Employee, Quantity: 3})
		for range 80 {
			move := moves(newActions, capture.Balls()).Draw(t, "wild move")
			if allowed := allowedMoves(g); rapid.IntRange(0, 4).Draw(t, "tame") > 0 {
				move = rapid.SampledFrom(allowed).Draw(t, "move")
			}
			next := step(t, g, move)
			if next.Turn > g.Turn {
				assertAccountedFor(t, g, next)
				made[move.Action] = true
			}
			g = next
		}
		after(t, g, Move{Action: Bankrupt}, Move{Action: SkipAhead}, hunt, Move{Action: Throw, Ball: capture.Poke, BuyIfOut: true})
	})
	for _, action := range newActions {
		if !made[action] {
			t.Errorf("no game made the move %s", action)
		}
	}
}

var newActions = []Action{Hunt, Evolve, Claim, ClaimAll, ChoosePerk, TakePerk, Trail}

func allowedMoves(g Game) []Move {
	candidates := []Move{
		{Action: EndDay, Confirmed: true}, {Action: Lull}, {Action: Weaken}, {Action: ClaimAll},
		{Action: Throw, Ball: capture.Ultra, BuyIfOut: true}, {Action: Throw, Ball: capture.Love, BuyIfOut: true},
	}
	if g.Meeting == nil {
		candidates = append(candidates, hunt, Move{Action: Hunt, Bait: true})
		for i := range g.Dex.Len() {
			candidates = append(candidates, Move{Action: Evolve, Entry: i}, Move{Action: Trail, Entry: i}, Move{Action: Claim, Request: i})
		}
		for _, entry := range g.IdleGrowers(1) {
			candidates = append(candidates, Move{Action: SetHelper, Entry: entry})
		}
		for _, perk := range g.PerksOnOffer() {
			candidates = append(candidates, Move{Action: ChoosePerk, Perk: perk}, Move{Action: TakePerk, Perk: perk})
		}
	}
	return slices.DeleteFunc(candidates, func(move Move) bool { return g.Check(move) != nil })
}

// assertAccountedFor holds the money and the stores to what the events tell.
func assertAccountedFor(t *rapid.T, before, after Game) {
	money, stores := before.Adventure.Farm.Money, before.Adventure.Stores
	for _, e := range after.Last.Events {
		switch e.Kind {
		case EventCaught:
			money += e.Money
		case EventDayEnded:
			money += e.Ledger.Net()
		case EventHarvested:
			if most := before.BestHarvest(); most.canPay(e.Crops) != nil {
				t.Fatalf("the harvest was %v, of at most %v", e.Crops, most)
			}
			stores = stores.Plus(e.Crops)
		case EventClaimed:
			money, stores = money+e.Request.Pay.Money, stores.minus(Delivery(e.Request))
			if after.Check(after.Last.Move) == nil {
				t.Fatal("a request can be claimed twice")
			}
		case EventBankrupt:
			money, stores = farm.StartingMoney, Crops{}
		default:
			money, stores = money-e.Money, stores.minus(e.Crops)
		}
	}
	if a := after.Adventure; a.Farm.Money != money || a.Stores != stores {
		t.Fatalf("%+v left %s and %v, want %s and %v", after.Last, a.Farm.Money, a.Stores, money, stores)
	}
}

func assertNoOverlap(t *rapid.T, f farm.Farm) {
	covered := map[farm.Cell]bool{}
	for _, p := range f.Properties {
		size := p.Kind.Rules().Size
		for i := range size * size {
			cell := farm.Cell{X: p.At.X + i%size, Y: p.At.Y + i/size}
			if covered[cell] || !cell.OnMap() {
				t.Fatalf("%v covers %s", p, cell)
			}
			covered[cell] = true
		}
	}
}
