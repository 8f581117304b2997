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

var multipliers = map[Ball]Multiplier{
	Poke: 2, Great: 3, Ultra: 4, Master: 510,
	Safari: 3, Sport: 3, Lure: 6, Net: 6, Dusk: 7, Dive: 7, Moon: 8, Fast: 8, Quick: 10, Love: 16,
}

// Balls lists every ball.
func Balls() []Ball {
	return []Ball{Poke, Great, Ultra, Master, Safari, Sport, Lure, Net, Dusk, Dive, Moon, Fast, Quick, Love}
}

// parseBall reads a ball as people write it: "ultra", "Ultra Ball", "Poké".
func parseBall(text string) (Ball, error) {
	if ball := Ball(strings.TrimSuffix(dex.Fold(text), "ball")); ball.Valid() {
		return ball, nil
	}
	var names []string
	for _, ball := range Balls() {
		names = append(names, string(ball))
	}
	return "", refusal.New(refusal.BadInput, "capture.unknown-ball", message.Text("Balls", strings.Join(names, ", ")), message.Quoted("Text", text))
}

// Valid reports whether there is such a ball.
func (b Ball) Valid() bool { return multipliers[b] != 0 }

// Count is so many of the ball, as in "an Ultra Ball" or "3 Ultra Balls".
func (b Ball) Count(n int) message.Message {
	return message.New("ball."+message.Key(b), message.Count(n))
}

// Multiplier is the ball's factor in the formula.
func (b Ball) Multiplier() Multiplier { return multipliers[b] }

// Name is the ball as players see it, such as "Poké Ball".
func (b Ball) Name() message.Message { return message.New("ball-name." + message.Key(b)) }
