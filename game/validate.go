package game

import (
	"errors"
	"fmt"
	"slices"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
)

// maxCount keeps a save's counters far from overflow, and far beyond any real game.
const maxCount = 1_000_000_000

// Validate reports the first thing about the game that no play could lead to.
// A State from outside must pass it before anything else is called. Numbers that
// a later version might tune get wide ranges, so that old saves go on opening.
func (g Game) Validate() error {
	if err := (Setup{Trainer: g.Trainer, Mode: g.Mode, Seed: g.Seed, Dex: g.Dex}).validate(); err != nil {
		return err
	}
	if (g.Mode == Adventure) != (g.Adventure != nil) {
		return errors.New("an Adventure has a farm, and a Safari has none")
	}
	for _, validate := range []func() error{g.validateTotals, g.validateBag, g.validateMeeting, g.validateAdventure, g.validateLast} {
		if err := validate(); err != nil {
			return err
		}
	}
	return nil
}

func (g Game) validateTotals() error {
	t := g.Totals
	switch {
	case g.Dice == Dice{}:
		return errors.New("the state of the dice is missing")
	case !allCounts(g.Turn, t.Seen, t.Caught, t.Throws):
		return errors.New("the turn or a total is negative or far too large")
	case t.Caught > t.Seen:
		return fmt.Errorf("more were caught (%d) than seen (%d)", t.Caught, t.Seen)
	case g.Meeting != nil && t.Caught == t.Seen:
		return errors.New("the creature in the meeting was never seen")
	case t.Seen > g.Turn-t.Throws:
		return fmt.Errorf("%d meetings and %d throws take more than %d turns", t.Seen, t.Throws, g.Turn)
	case g.Mode == Safari && (t.Seen < t.Throws || t.Seen > t.Throws+1 || !g.Over && (t.Seen > t.Throws) != (g.Meeting != nil)):
		return fmt.Errorf("a Safari has one throw at each meeting, not %d at %d", t.Throws, t.Seen)
	case t.Caught > t.Throws:
		return fmt.Errorf("more were caught (%d) than balls were thrown (%d)", t.Caught, t.Throws)
	case g.Caught.CountWithout(g.Dex.In(dex.Anywhere).Members()) > 0:
		return errors.New("an entry is marked as caught that the Pokédex does not have")
	case g.Caught.Len() > t.Caught:
		return fmt.Errorf("%d entries are marked as caught, with only %d catches", g.Caught.Len(), t.Caught)
	}
	return nil
}

func (g Game) validateBag() error {
	if g.Bag == nil {
		return errors.New("the bag is missing")
	}
	limit := MaxBallsOfOneKind
	if g.Mode == Safari {
		limit = StartingBalls
	}
	for ball, count := range g.Bag {
		if !slices.Contains(g.Mode.Balls(), ball) {
			return fmt.Errorf("the bag holds an unknown ball, %.40q", ball)
		}
		if count < 0 || count > limit {
			return fmt.Errorf("the bag holds %d %ss, and must hold 0 to %d", count, ball.Name(), limit)
		}
	}
	if g.Mode == Adventure {
		return nil
	}
	left, start := g.Bag.Total(), StartingBalls*len(safariBalls)
	if left+g.Totals.Throws != start {
		return fmt.Errorf("%d balls left and %d thrown do not make a Safari's %d", left, g.Totals.Throws, start)
	}
	if left == 0 && !g.Over {
		return errors.New("a Safari with no balls left must be over")
	}
	return nil
}

func (g Game) validateMeeting() error {
	m := g.Meeting
	switch {
	case m == nil:
		return nil
	case g.Over:
		return errors.New("a game that is over has a meeting")
	case !g.Dex.Has(m.Entry):
		return errors.New("the meeting is with an entry that the Pokédex does not have")
	case g.Mode == Safari && *m != Meeting{Entry: m.Entry}:
		return errors.New("a Safari's meeting has no HP or status")
	case g.Mode == Adventure && (m.MaxHP > capture.HPLimit || m.HP < 1 || m.HP > m.MaxHP || !m.Status.Valid()):
		return errors.New("the creature in the meeting has an impossible HP or status")
	}
	return nil
}

func (g Game) validateAdventure() error {
	a := g.Adventure
	if a == nil {
		return nil
	}
	const generous = 1_000
	switch {
	case a.Day < 1 || !allCounts(a.Day, a.Repeats, a.ShopOpens, a.Bankruptcies) || a.ShopOpens > a.Day+generous:
		return errors.New("the day, or a count that goes with it, is out of range")
	case a.HuntsLeft < 0 || a.HuntsLeft > generous:
		return fmt.Errorf("no day has %d hunts left", a.HuntsLeft)
	case len(a.MoneyByDay) < 1 || len(a.MoneyByDay) > min(a.Day, generous) ||
		slices.Min(a.MoneyByDay) < 0 || slices.Max(a.MoneyByDay) > farm.MaxMoney:
		return errors.New("the record of money by day is out of range")
	case (a.Win != nil) != (g.Caught.Len() == g.Dex.Len()):
		return errors.New("a game is won when every entry is caught, and only then")
	case a.Win != nil && (a.Win.Day < 1 || a.Win.Day > a.Day || a.Win.Totals.Caught > a.Win.Totals.Seen ||
		!allCounts(a.Win.Bankruptcies, a.Win.Totals.Seen, a.Win.Totals.Caught, a.Win.Totals.Throws)):
		return errors.New("the record of the win is out of range")
	}
	for _, p := range a.Farm.Properties {
		if h := p.Helper; h != nil && (!g.Caught.Has(h.ID) || h.Percent < 0 || h.Percent > generous) {
			return fmt.Errorf("the helper at %s was not caught, or has an impossible bonus", p.At)
		}
	}
	return a.Farm.Validate()
}

func (g Game) validateLast() error {
	if g.Last == nil {
		return nil
	}
	damaged := errors.New("the record of the last move is damaged")
	if _, known := rules[g.Last.Move.Action]; !known || len(g.Last.Events) == 0 || len(g.Last.Events) > 2*MaxSkippedDays {
		return damaged
	}
	for _, e := range g.Last.Events {
		switch {
		case !g.Dex.Has(e.Entry),
			(e.Kind == EventDayEnded) != (e.Ledger != nil),
			e.Kind == EventThrew && (!slices.Contains(capture.Outcomes(), e.Outcome) || !e.Ball.Valid()),
			e.Kind == EventWon && (g.Adventure == nil || g.Adventure.Win == nil),
			e.Text(g.Dex) == "":
			return damaged
		}
	}
	return nil
}

func allCounts(values ...int) bool { return slices.Min(values) >= 0 && slices.Max(values) <= maxCount }
