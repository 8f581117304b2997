package db

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
)

// testdata/schema-1.db was written by the first version, and every later one
// must open it whole. Never write it anew: add a file for each new schema.
const (
	fixtureDevice Device = "x5qz2z264capsq7i6awt65ijzu"
	fixtureCode          = "MBJT-5YYQ-RE3B-YEHG-42W6"
	fixtureDex    DexID  = "536w7bjtqtvb"
)

func openFixture(t *testing.T, name string) *Store {
	t.Helper()
	folder := t.TempDir()
	check(t, os.WriteFile(filepath.Join(folder, FileName), must(os.ReadFile("testdata/"+name))(t), 0o600))
	return openIn(t, folder)
}

func diceAt(t *testing.T, text string) (dice game.Dice) {
	t.Helper()
	check(t, dice.UnmarshalText([]byte(text)))
	return dice
}

func TestSchema1KeepsItsSafari(t *testing.T) {
	s := openFixture(t, "schema-1.db")
	g := must(s.Game(t.Context(), fixtureDevice, "sjs6bhvufcyk"))(t)
	expectEqual(t, game.State{
		Trainer: "Zoë 🌾 李", Mode: game.Safari, Seed: "fixture", Turn: 5,
		Dice:    diceAt(t, "cGNnOhuMQRT0iELjUgzc3ozKwVs="),
		Bag:     game.Bag{capture.Poke: 9, capture.Great: 10, capture.Ultra: 9},
		Totals:  game.Totals{Seen: 3, Throws: 2},
		Meeting: &game.Meeting{Entry: 113},
		Last:    &game.Record{Move: game.Move{Action: game.Hunt}, Events: []game.Event{{Kind: game.EventMet, Entry: 113, New: true}}},
	}, g.State)
	expectEqual(t, "Tangela", g.Dex.At(g.Meeting.Entry).Name)
	expectEqual(t, []game.JournalLine{{Turn: 5, Text: "You met Tangela."}}, must(s.Journal(t.Context(), g, 1))(t))
	expectWhole(t, s, fixtureDevice, obeyCoach(t, s, fixtureDevice, g, 3))
}

func TestSchema1KeepsItsAdventure(t *testing.T) {
	s := openFixture(t, "schema-1.db")
	g := must(s.Game(t.Context(), fixtureDevice, "gjdk4c236cym"))(t)
	worker := func(kind farm.WorkerKind, x int) farm.Worker {
		return farm.Worker{Kind: kind, At: farm.Cell{X: x, Y: 1}, Age: 2}
	}
	expectEqual(t, game.State{
		Trainer: "Ada", Mode: game.Adventure, Seed: "fixture", Turn: 12,
		Dice:   diceAt(t, "cGNnOrznx3p130YwfcY4zcKQ0jk="),
		Bag:    game.Bag{capture.Poke: 10, capture.Great: 10, capture.Ultra: 8},
		Caught: dex.Set{}.With(1).With(2),
		Totals: game.Totals{Seen: 2, Caught: 2, Throws: 2},
		Adventure: &game.AdventureState{
			Day: 3, HuntsLeft: 3, MoneyByDay: []farm.Money{200, 63, 76},
			Farm: farm.Farm{Money: 76, Properties: []farm.Property{{
				Kind: farm.Cattlefarm, Level: 1, KeepStocked: true, Helper: &farm.Helper{ID: 1, Percent: 18},
				Workers: []farm.Worker{worker(farm.Feeder, 1), worker(farm.Feeder, 2), worker(farm.Cow, 3), worker(farm.Cow, 4)},
			}}},
		},
		Last: &game.Record{Move: game.Move{Action: game.EndDay}, Events: []game.Event{{
			Kind: game.EventDayEnded, Day: 2,
			Ledger: &farm.Ledger{Rewards: []farm.Reward{{Kind: farm.Cattlefarm, Amount: 20, Helper: 3}}, Salaries: 10},
		}}},
	}, g.State)
	expectEqual(t, []game.Tally{{}, {Entry: 1, Seen: 1, Caught: 1}, {Entry: 2, Seen: 1, Caught: 1}}, must(s.Tallies(t.Context(), g))(t))
	expectWhole(t, s, fixtureDevice, obeyCoach(t, s, fixtureDevice, g, 10))
}

func TestSchema1KeepsItsUploadAndRecoveryCode(t *testing.T) {
	s, device := openFixture(t, "schema-1.db"), NewDevice()
	check(t, s.Recover(t.Context(), device, BringAlong, fixtureCode))
	expectEqual(t, 2, len(must(s.Games(t.Context(), device))(t)))
	expectEqual(t, DexInfo{ID: fixtureDex, Version: VersionID(fixtureDex), Kind: Own, Name: "Moss", Entries: 3, ShareToken: "glunvvgobtjn57v6hpqvaks5pf"},
		must(s.FindDex(t.Context(), device, fixtureDex))(t))
	expectEqual(t, dex.Species{Number: 2, Name: "Cindermouse", Types: []string{"Fire"}, CatchPercent: 80, CaptureRate: 204, Home: dex.Peaks},
		must(s.Dex(t.Context(), VersionID(fixtureDex)))(t).At(1))
	expectEqual(t, "3\n1 Mossling Grass 90\n2 Cindermouse Fire 80\n3 Puddlepup Water 70\n",
		string(must(s.UploadedFile(t.Context(), device, fixtureDex))(t)))
	expectEqual(t, "Classic text, UTF-8", must(s.OriginOf(t.Context(), device, fixtureDex))(t).Reading.Format)
}
