package capture

import (
	"strings"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// Ball is a kind of ball.
type Ball string

// The fourteen balls.
const (
	Poke   Ball = "poke"
	Great  Ball = "great"
	Ultra  Ball = "ultra"
	Master Ball = "master"
	Safari Ball = "safari"
	Sport  Ball = "sport"
	Lure   Ball = "lure"
	Net    Ball = "net"
	Dusk   Ball = "dusk"
	Dive   Ball = "dive"
	Moon   Ball = "moon"
	Fast   Ball = "fast"
	Quick  Ball = "quick"
	Love   Ball = "love"
)

type ballRow struct {
	ball       Ball
	name       string
	multiplier Multiplier
}

var ballTable = []ballRow{
	{Poke, "Poké Ball", 2},
	{Great, "Great Ball", 3},
	{Ultra, "Ultra Ball", 4},
	{Master, "Master Ball", 510},
	{Safari, "Safari Ball", 3},
	{Sport, "Sport Ball", 3},
	{Lure, "Lure Ball", 6},
	{Net, "Net Ball", 6},
	{Dusk, "Dusk Ball", 7},
	{Dive, "Dive Ball", 7},
	{Moon, "Moon Ball", 8},
	{Fast, "Fast Ball", 8},
	{Quick, "Quick Ball", 10},
	{Love, "Love Ball", 16},
}

// Balls lists every ball.
func Balls() []Ball {
	balls := make([]Ball, len(ballTable))
	for i, row := range ballTable {
		balls[i] = row.ball
	}
	return balls
}

// parseBall reads a ball as people write it: "ultra", "Ultra Ball", "Poké".
func parseBall(text string) (Ball, error) {
	if ball := Ball(strings.TrimSuffix(dex.Fold(text), "ball")); ball.Valid() {
		return ball, nil
	}
	return "", unknownBall(text)
}

// Valid reports whether there is such a ball.
func (b Ball) Valid() bool { return b.row().name != "" }

// Name is the ball as players see it, such as "Poké Ball".
func (b Ball) Name() string { return b.row().name }

// Count is so many of the ball, as in "an Ultra Ball" or "3 Ultra Balls".
func (b Ball) Count(n int) message.Message {
	return message.New("ball."+message.Key(b), message.Count(n))
}

// Multiplier is the ball's factor in the formula.
func (b Ball) Multiplier() Multiplier { return b.row().multiplier }

func (b Ball) row() ballRow {
	for _, row := range ballTable {
		if row.ball == b {
			return row
		}
	}
	return ballRow{}
}

func unknownBall(text string) error {
	names := make([]string, len(ballTable))
	for i, row := range ballTable {
		names[i] = string(row.ball)
	}
	return refusal.New(refusal.BadInput, "capture.unknown-ball", message.Text("Balls", strings.Join(names, ", ")), message.Quoted("Text", text))
}
