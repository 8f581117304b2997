// Package coach chooses the "what next" line. Its advice is a way to play well,
// not a rule, and may get better in later versions.
package coach

import (
	"math"
	"slices"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/message"
)

// Advice is the next thing to do.
type Advice struct {
	Move    game.Move // one that Game.Check allows; the zero Move when the game is over
	Message message.Message
}

func newAdvice(move game.Move, key message.Key, values ...message.Value) Advice {
	return Advice{Move: move, Message: message.Message{Key: key, Values: values}}
}

// Advise says what to do next.
func Advise(g game.Game) Advice {
	if g.Over {
		return newAdvice(game.Move{}, "next.over")
	}
	return advisers[g.Mode](g)
}

var advisers = map[game.Mode]func(game.Game) Advice{game.Safari: adviseSafari, game.Adventure: standardPlan.advise, game.Trek: adviseTrek}

func adviseSafari(g game.Game) Advice {
	if g.Meeting == nil {
		return newAdvice(game.Move{Action: game.Hunt}, "next.safari-hunt", message.Count(g.Bag.Total()))
	}
	balls := g.Mode.Balls()
	weakest := balls[slices.IndexFunc(balls, func(ball capture.Ball) bool { return g.Bag[ball] > 0 })]
	return newAdvice(game.Move{Action: game.Throw, Ball: weakest}, "next.safari-throw")
}

// adviseTrek gives no hint: its move is just straight on, with the weakest ball.
func adviseTrek(g game.Game) Advice {
	balls := g.Trek.Map.Balls()
	weakest := balls[slices.IndexFunc(balls, func(ball capture.Ball) bool { return g.Bag[ball] > 0 })]
	return newAdvice(game.Move{Action: game.Step, Lane: g.TrekPosition().Lane, Ball: weakest}, "next.trek-step")
}

// Button is a few words for a button that makes an advised move.
func Button(g game.Game, move game.Move) message.Message {
	switch action := move.Action; {
	case action == game.Hunt && move.Bait:
		return message.New("button.bait", habitatName(move.Habitat))
	case action == game.Hunt && move.Habitat != dex.Anywhere:
		return message.New("button.hunt-in", habitatName(move.Habitat))
	case action == game.Hunt && len(g.Habitats()) > 0:
		return message.New("button.hunt-anywhere")
	case action == game.Build:
		return message.New("button.build", message.Nested("Kind", move.Property.Name()), message.Money("Price", move.Property.Rules().Price))
	case action == game.Hire:
		price := move.Worker.Rules().Price * farm.Money(move.Quantity)
		return message.New("button.hire", message.Nested("Workers", move.Worker.Count(move.Quantity)), message.Money("Price", price))
	case action == game.Staff:
		_, price := propertyAt(g, move).Staffed(move.Quantity)
		return message.New("button.staff", message.Count(move.Quantity), message.Money("Price", price))
	case action == game.Upgrade:
		p := propertyAt(g, move)
		return message.New("button.upgrade", message.Number("Level", p.Level+move.Levels), message.Money("Price", p.UpgradePrice(move.Levels)))
	case action == game.Dismiss:
		w, _ := propertyAt(g, move).WorkerAt(move.At)
		return message.New("button.dismiss", message.Nested("Worker", w.Kind.Count(1)))
	case action == game.SetHelper:
		return message.New("button.helper", name(g, move.Entry))
	case action == game.Evolve:
		return message.New("button.evolve", name(g, propertyAt(g, move).Helper.ID))
	case action == game.Claim:
		return message.New("button.claim", message.Nested("Pay", g.Pay(g.Adventure.Requests[move.Request]).Message()))
	case action == game.TakePerk:
		return message.New("button.perk", message.Nested("Perk", move.Perk.Name()))
	}
	return message.New("action." + message.Key(move.Action))
}

func propertyAt(g game.Game, move game.Move) farm.Property {
	p, _ := g.Adventure.Farm.PropertyAt(move.At)
	return p
}

// The values that many messages have.

func name(g game.Game, entry int) message.Value { return message.Nested("Name", g.Dex.Name(entry)) }
func habitatName(h dex.Habitat) message.Value   { return message.Nested("Habitat", h.Name()) }
func gainADay(dollars float64) message.Value    { return message.Money("Gain", int(math.Round(dollars))) }

func place(g game.Game, p farm.Property) message.Value {
	return message.Nested("Place", g.Adventure.Farm.Label(p))
}
