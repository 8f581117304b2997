package views

import (
	"slices"
	"strconv"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
)

// onStage is the entry that the hunt page shows: the one being met, or the one
// that the last move saw off.
func (p *Play) onStage() (entry int, present bool) {
	if p.Meeting != nil {
		return p.Meeting.Entry, true
	}
	for _, kind := range []game.EventKind{game.EventThrew, game.EventFled} {
		if event, happened := p.LastEvent(kind); happened {
			return event.Entry, true
		}
	}
	return 0, false
}

// ending is what became of the creature on stage, for the style sheet.
func (p *Play) ending() string {
	if caught, ok := p.LastEvent(game.EventCaught); ok {
		return choose(caught.New, "new", "caught")
	}
	return choose(p.Meeting == nil, "fled", "stays")
}

// wasNew holds through a playback, where a vanishing badge would give the catch away.
func (p *Play) wasNew(entry int) bool { return !p.Caught.Has(entry) || p.ending() == "new" }

// hasResult reports whether the last move did something to a creature.
func (p *Play) hasResult() bool {
	return p.Last != nil && slices.Contains([]game.Action{game.Throw, game.Weaken, game.Lull, game.Leave}, p.Last.Move.Action)
}

func (p *Play) huntTitle() string {
	if entry, present := p.onStage(); present {
		return p.Dex.At(entry).Label()
	}
	return "Hunt"
}

type ballChoice struct {
	ball    capture.Ball
	key     string
	stock   string
	chance  string
	why     string
	advised bool
}

func (p *Play) ballChoices() []ballChoice {
	balls := p.Mode.Balls()
	if p.Adventure != nil {
		onSale := append(game.Staples(), p.Specials()...)
		balls = slices.DeleteFunc(balls, func(ball capture.Ball) bool {
			_, inBag := p.Bag[ball]
			return !inBag && !slices.Contains(onSale, ball)
		})
	}
	choices := make([]ballChoice, len(balls))
	for i, ball := range balls {
		choice := ballChoice{
			ball:    ball,
			key:     choose(i < 9, strconv.Itoa(i+1), ""),
			stock:   thousands(p.Bag[ball]) + " left",
			why:     p.why(game.Move{Action: game.Throw, Ball: ball, BuyIfOut: true}),
			advised: p.Advice.Move.Ball == ball,
		}
		if p.Adventure == nil {
			choice.chance = strconv.Itoa(game.SafariChance(p.Dex.At(p.Meeting.Entry), ball)) + "%"
		} else {
			choice.chance = p.Odds(*p.Meeting, ball).Catch().String()
		}
		switch {
		case p.Bag[ball] > 0:
		case p.Adventure == nil:
			choice.stock = choice.why
		case choice.why == "":
			choice.stock = "Buy one for " + game.Price(ball).String()
		default:
			choice.stock = "Costs " + game.Price(ball).String() + ". " + choice.why
		}
		choices[i] = choice
	}
	return choices
}

type tactic struct {
	action       game.Action
	name, key    string
	effect, risk string
}

func (p *Play) tactics() []tactic {
	risk := oneIn(game.TacticFleeOneIn) + " it flees"
	return []tactic{
		{game.Weaken, "Weaken", "W", "to " + strconv.Itoa(p.Meeting.Weakened().HP) + " HP", risk},
		{game.Lull, "Lull", "L", choose(p.Meeting.Status == capture.Frozen, "for no gain", "to sleep"), risk},
		{game.Leave, "Leave", "X", "it in peace", "no risk"},
	}
}

// nextHabitat is where "Hunt" goes: back to the last place while it has more to find.
func (p *Play) nextHabitat() dex.Habitat {
	if entry, present := p.onStage(); present {
		if habitat := p.Dex.At(entry).Habitat(); p.Missing(habitat) > 0 {
			return habitat
		}
	}
	if p.Advice.Move.Action == game.Hunt {
		return p.Advice.Move.Habitat
	}
	return dex.Anywhere
}

func huntLabel(habitat dex.Habitat) string {
	return choose(habitat == dex.Anywhere, "Hunt anywhere", "Hunt in the "+habitat.Name())
}

func (p *Play) habitats() []dex.Habitat {
	lived := slices.DeleteFunc(dex.Habitats(), func(h dex.Habitat) bool { return p.Dex.In(h).Len() == 0 })
	return append(lived, dex.Anywhere)
}

func (p *Play) guarantee() string {
	switch left := game.RepeatsBeforeNew - p.Adventure.Repeats; {
	case p.Adventure.Win != nil:
		return "Every entry is caught, so every catch now pays a bounty."
	case left <= 0:
		return "Guaranteed: your next hunt meets something you have not caught, if that place has any."
	case left < game.RepeatsBeforeNew:
		return "Meet " + count(left, "more repeat", "more repeats") + ", and the hunt after is sure to find a new species."
	}
	return "Catching a repeat pays a bounty. After " + strconv.Itoa(game.RepeatsBeforeNew) + " repeats in a row, a new species is guaranteed."
}
