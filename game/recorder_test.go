package game_test

import (
	"bytes"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/coach"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
)

var record = flag.Bool("record", false, "play and write the recorded games that have no file yet")

var inventedSpecies = []dex.Species{
	{Number: 1, Name: "Mossling", Types: []string{"Grass"}, CatchPercent: 100, CaptureRate: 255, BaseHP: 20},
	{Number: 2, Name: "Glimmer", Types: []string{"Light"}, CatchPercent: 0, CaptureRate: 0},
	{Number: 2, Name: "Glimmer", Form: "Dusk", Types: []string{"Shadow", "Light"}, CatchPercent: 70, CaptureRate: 30},
	{Number: 3, Name: "Bellow", Types: []string{"Sound"}, CatchPercent: 35, CaptureRate: 90, BaseHP: 900},
}

// recordingPlan is a player who obeys the coach, but for a whim now and then.
type recordingPlan struct {
	recordedSetup
	whimOneIn, moves int
	opening          []game.Move
}

// neglect lets a cow die in a skipped week, which neither the coach nor a whim does.
var neglect = []game.Move{
	{Action: game.Build, Property: farm.Cattlefarm},
	{Action: game.Hire, Worker: farm.Feeder, Quantity: 1},
	{Action: game.Hire, Worker: farm.Cow, Quantity: 1},
	{Action: game.SkipAhead},
	{Action: game.SkipAhead},
}

func TestRecordGames(t *testing.T) {
	if !*record {
		t.Skip("run with -record, on a release")
	}
	for _, plan := range []recordingPlan{
		{recordedSetup{game.Safari, "safari-kanto", "kanto", nil}, 2, 200, nil},
		{recordedSetup{game.Safari, "safari-national", "national", nil}, 2, 200, nil},
		{recordedSetup{game.Safari, "safari-invented", "", inventedSpecies}, 2, 200, nil},
		{recordedSetup{game.Safari, "safari-quit", "kanto", nil}, 3, 25, nil},
		{recordedSetup{game.Trek, "trek-kanto", "kanto", nil}, 2, 60, nil},
		{recordedSetup{game.Trek, "trek-national", "national", nil}, 2, 60, nil},
		{recordedSetup{game.Trek, "trek-invented", "", inventedSpecies}, 2, 60, nil},
		{recordedSetup{game.Trek, "trek-single", "", inventedSpecies[:1]}, 2, 60, nil},
		{recordedSetup{game.Adventure, "adventure-kanto", "kanto", nil}, 12, 2200, nil},
		{recordedSetup{game.Adventure, "adventure-national", "national", nil}, 8, 1200, nil},
		{recordedSetup{game.Adventure, "adventure-invented", "", inventedSpecies}, 4, 500, neglect},
		{recordedSetup{game.Adventure, "adventure-reckless", "kanto", nil}, 1, 1200, nil},
	} {
		path := recordedGames + "/" + plan.Seed + ".txt"
		if _, err := os.Stat(path); err == nil {
			continue
		}
		if err := os.WriteFile(path, plan.record(t), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func (plan recordingPlan) record(t *testing.T) []byte {
	var file bytes.Buffer
	fmt.Fprintf(&file, "%s\n", asJSON(t, plan.recordedSetup))
	g, dice := plan.start(t), new(game.NewDice("whims "+plan.Seed)).Rand()
	play := func(move recordedMove) {
		var result string
		g, result = move.play(t, g)
		fmt.Fprintf(&file, "%s\t%s\n", asJSON(t, move), result)
	}
	for _, move := range plan.opening {
		play(recordedMove{move, true})
	}
	for i := 0; i < plan.moves && !g.Over; i++ {
		if dice.IntN(plan.whimOneIn) == 0 {
			play(whim(g, dice, plan.whimOneIn == 1))
		} else {
			play(recordedMove{coach.Advise(g).Move, true})
		}
	}
	play(recordedMove{game.Move{Action: game.Quit}, false})
	play(recordedMove{game.Move{Action: game.Quit}, true})
	play(recordedMove{game.Move{Action: game.Hunt}, false})
	return file.Bytes()
}

func oneOf[T any](dice *rand.Rand, options ...T) T { return options[dice.IntN(len(options))] }

// whim is any move but quitting. Only the reckless tear the farm down.
func whim(g game.Game, dice *rand.Rand, reckless bool) recordedMove {
	at := farm.Cell{X: dice.IntN(farm.MapSize + 1), Y: dice.IntN(farm.MapSize)}
	if g.Adventure != nil && len(g.Adventure.Farm.Properties) > 0 && dice.IntN(5) > 0 {
		corner := oneOf(dice, g.Adventure.Farm.Properties...).At
		at = farm.Cell{X: corner.X + 1 + dice.IntN(3), Y: corner.Y + 1}
	}
	ball := oneOf(dice, oneOf(dice, capture.Balls()...), oneOf(dice, game.Safari.Balls()...))
	throw := game.Move{Action: game.Throw, Ball: ball, BuyIfOut: dice.IntN(2) == 0}
	hire := game.Move{Action: game.Hire, Worker: oneOf(dice, farm.WorkerKinds()...).Kind, At: at, Quantity: dice.IntN(4)}
	move := oneOf(dice, throw, throw, hire, hire, hire,
		game.Move{Action: game.Hunt, Habitat: oneOf(dice, append(dex.Habitats(), dex.Anywhere, "moon")...)},
		game.Move{Action: oneOf(dice, game.Weaken, game.Lull, game.Leave)},
		game.Move{Action: game.Buy, Ball: ball, Quantity: oneOf(dice, 0, 1, 1, 2, 10_000)},
		game.Move{Action: game.Build, Property: oneOf(dice, farm.PropertyKinds()...).Kind, At: at},
		game.Move{Action: oneOf(dice, game.Upgrade, game.Dismiss), At: at},
		game.Move{Action: game.SetHelper, At: at, Entry: dice.IntN(min(g.Dex.Len(), 30)+2) - 1},
		game.Move{Action: game.Restock, At: at, On: dice.IntN(2) == 0},
		game.Move{Action: oneOf(dice, game.EndDay, game.SkipAhead)},
	)
	switch {
	case g.Trek != nil && dice.IntN(8) > 0:
		move = game.Move{Action: game.Step, Lane: dice.IntN(4), Ball: oneOf(dice, append(g.Trek.Map.Balls(), ball)...)}
	case g.Adventure == nil && dice.IntN(4) > 0:
		move = throw
	case reckless && dice.IntN(40) == 0:
		move = oneOf(dice, game.Move{Action: game.Bankrupt}, game.Move{Action: game.Demolish, At: at})
	}
	return recordedMove{move, dice.IntN(4) > 0}
}
