package game_test

import (
	"fmt"
	"log"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/internal/locale"
)

func Example() {
	g, err := game.New(game.Setup{Trainer: "Tess", Mode: game.Safari, Seed: "example", Dex: dex.Kanto()})
	if err != nil {
		log.Fatal(err)
	}
	if g, _, err = g.Play(game.Move{Action: game.Hunt}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(locale.English.Text(g.JournalLine().Message(g.Dex)))
	for _, ball := range g.BallsAtHand() {
		fmt.Println(locale.English.Text(ball.Name()), g.Chance(*g.Meeting, ball))
	}
	fmt.Println(locale.English.Error(g.Check(game.Move{Action: game.Hunt})))

	if g, _, err = g.Play(game.Move{Action: game.Throw, Ball: capture.Ultra}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(locale.English.Text(g.JournalLine().Message(g.Dex)))
	// Output:
	// You met Rhydon.
	// Poké Ball 16%
	// Great Ball 36%
	// Ultra Ball 56%
	// Rhydon is still waiting. Throw a ball first.
	// You threw an Ultra Ball. Caught Rhydon, new to your Pokédex!
}
