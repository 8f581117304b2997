package game

import (
	"cmp"
	"maps"
	"slices"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/internal/score"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/request"
)

const (
	maxCount = 1_000_000_000 // keeps a save's counters far from overflow, and is far beyond any real game
	generous = 1_000         // bounds a number that later versions may tune
)

func allCounts(values ...int) bool { return slices.Min(values) >= 0 && slices.Max(values) <= maxCount }

// Validate reports the first thing about the game that no play could lead to.
// A State from outside must pass it before anything else is called. Numbers that
// a later version might tune get wide ranges, so that old saves go on opening.
func (g Game) Validate() error {
	if err := (Setup{Trainer: g.Trainer, Mode: g.Mode, Seed: g.Seed, Dex: g.Dex}).validate(); err != nil {
		return err
	}
	switch t := g.Totals; {
	case g.Dice == Dice{} || len(g.Rolls) > MaxSeedLength:
		return message.New("save.dice")
	case !allCounts(g.Turn, t.Seen, t.Caught, t.Throws):
		return message.New("save.totals")
	case t.Caught > min(t.Seen, t.Throws):
		return message.New("save.catches", message.Number("Caught", t.Caught), message.Number("Seen", t.Seen), message.Number("Throws", t.Throws))
	case g.Offers(Hunt) && t.Seen+t.Throws > g.Turn:
		return message.New("save.turn", message.Number("Turn", g.Turn))
	case g.Caught.CountWithout(g.Dex.In(dex.Anywhere).Members()) > 0:
		return message.New("save.caught-unknown")
	case g.Caught.CountWithout(g.adventure().Raised) > t.Caught:
		return message.New("save.caught-too-many")
	case g.Shinies.CountWithout(g.Caught) > 0 || g.adventure().Raised.CountWithout(g.Caught) > 0:
		return message.New("save.not-caught")
	case g.Meeting != nil && !g.Dex.Has(g.Meeting.Entry):
		return message.New("save.meeting-unknown")
	case g.Meeting != nil && (g.Over || t.Caught == t.Seen):
		return message.New("save.meeting")
	case g.Last != nil && (!g.Offers(g.Last.Move.Action) || len(g.Last.Events) == 0 || !g.ValidEvents(g.Last.Events)):
		return message.New("save.last-move")
	}
	return cmp.Or(g.validateBag(), g.Mode.rules().validate(g))
}

func (g Game) validateBag() error {
	if g.Bag == nil {
		return message.New("save.no-bag")
	}
	for ball, count := range g.Bag {
		if !slices.Contains(g.Mode.Balls(), ball) {
			return message.New("save.ball", message.Quoted("Ball", ball))
		}
		if count < 0 || count > MaxBallsOfOneKind {
			return message.New("save.balls", message.Number("Number", count), message.Nested("Ball", ball.Name()), message.Number("Max", MaxBallsOfOneKind))
		}
	}
	return nil
}

// ValidEvents reports whether events from outside can be worded and shown in this game.
func (g Game) ValidEvents(events []Event) bool {
	return !slices.ContainsFunc(events, func(e Event) bool { return !g.validEvent(e) })
}

func (g Game) validEvent(e Event) bool {
	valid := g.Dex.Has(e.Entry) && g.Dex.Has(e.From) && g.Dex.Has(e.Finds.Rarest)
	switch e.Kind {
	case EventThrew, EventBought:
		valid = valid && e.Ball.Valid() && (e.Kind == EventBought || slices.Contains(capture.Outcomes(), e.Outcome))
	case EventHired, EventDismissed:
		valid = valid && e.Worker.Rules().Kind != ""
	case EventDayEnded:
		valid = valid && e.Ledger != nil && g.Offers(EndDay)
	case EventRequestMet, EventClaimed:
		valid = valid && e.Request.Valid()
	case EventBadge, EventTrailsOpened:
		valid = valid && slices.Contains(g.Habitats(), e.Habitat)
	case EventPerkChosen:
		valid = valid && slices.Contains(Perks(), e.Perk)
	case EventBonus:
		valid = valid && g.Trek != nil && g.Trek.Map != nil && slices.Contains(g.Trek.Map.Bonuses[:], e.Bonus)
	case EventWon:
		valid = valid && g.Won()
	}
	return valid && e.Message(g.Dex).Key != ""
}

func (safariRules) validate(g Game) error {
	s, t, left := g.Safari, g.Totals, g.Bag.Total()
	switch {
	case g.Adventure != nil || g.Trek != nil:
		return message.New("save.safari-farm")
	case t.Seen < t.Throws || t.Seen > t.Throws+1 || !g.Over && (t.Seen > t.Throws) != (g.Meeting != nil):
		return message.New("save.safari-meetings", message.Number("Throws", t.Throws), message.Number("Seen", t.Seen))
	case left+t.Throws != SafariLength || max(g.Bag[capture.Poke], g.Bag[capture.Great], g.Bag[capture.Ultra]) > StartingBalls:
		return message.New("save.safari-balls")
	case left == 0 && !g.Over:
		return message.New("save.safari-not-over")
	case g.Meeting != nil && *g.Meeting != Meeting{Entry: g.Meeting.Entry}:
		return message.New("save.safari-hp")
	case s.Score < 0 || s.Score > t.Caught*score.Points(0):
		return message.New("save.score", message.Number("Score", s.Score))
	case len(s.Throws) > 0 && !g.followsFromThrows():
		return message.New("save.throws")
	}
	return nil
}

func (g Game) followsFromThrows() bool {
	if slices.ContainsFunc(g.Safari.Throws, func(t SafariThrow) bool { return !g.Dex.Has(t.Entry) || t.Caught && !g.Caught.Has(t.Entry) }) {
		return false
	}
	bag, totals, points := replay(g.Dex, g.Safari.Throws)
	return maps.Equal(bag, g.Bag) && totals.Caught == g.Totals.Caught && points == g.Safari.Score
}

func (adventureRules) validate(g Game) error {
	switch a := g.Adventure; {
	case a == nil || g.Trek != nil || g.Safari.Score != 0 || len(g.Safari.Throws) > 0:
		return message.New("save.adventure")
	case g.Meeting != nil && !g.Meeting.possible():
		return message.New("save.meeting-hp")
	case a.Day < 1 || !allCounts(a.Day, a.Repeats, a.ShopOpens, a.Bankruptcies, a.Claimed) || a.ShopOpens > a.Day+generous:
		return message.New("save.day")
	case a.HuntsLeft < 0 || a.HuntsLeft > generous:
		return message.New("save.hunts", message.Number("Hunts", a.HuntsLeft))
	case len(a.MoneyByDay) < 1 || len(a.MoneyByDay) > min(a.Day, generous) || slices.Min(a.MoneyByDay) < 0 || slices.Max(a.MoneyByDay) > farm.MaxMoney:
		return message.New("save.money-by-day")
	case g.Won() != (g.Caught.Len() == g.Dex.Len()):
		return message.New("save.won")
	case g.Won() && !a.Win.possibleBy(a.Day):
		return message.New("save.win")
	case min(a.Stores.Rice, a.Stores.Berries) < 0 || max(a.Stores.Rice, a.Stores.Berries) > maxStore:
		return message.New("save.stores")
	case slices.ContainsFunc(a.Farm.Properties, g.hasBadHelper):
		return message.New("save.helper")
	case slices.ContainsFunc(a.Requests[:], func(r request.Request) bool { return !r.Valid() || r.LastDay < 0 || r.LastDay > a.Day+generous }):
		return message.New("save.request")
	case len(a.Perks) > len(dex.Habitats()) || len(slices.DeleteFunc(Perks(), g.HasPerk))+len(a.Perks) != len(perkDeck):
		return message.New("save.perks")
	case slices.ContainsFunc(a.Tracked, func(m Meeting) bool { return !g.Dex.Has(m.Entry) || g.Caught.Has(m.Entry) || !m.possible() }):
		return message.New("save.trail")
	case !slices.Contains([]Action{"", Hunt, Trail}, a.LastHunt.Action) || !g.Dex.Has(a.LastHunt.Entry):
		return message.New("save.last-move")
	case !g.Dex.Has(a.Today.Rarest) || !allCounts(a.Today.New, a.Today.Badges) || len(a.Story) > generous || slices.ContainsFunc(a.Story, g.isBadMilestone):
		return message.New("save.story")
	}
	return g.Adventure.Farm.Validate()
}

func (m Meeting) possible() bool {
	return m.MaxHP <= capture.HPLimit && m.HP >= 1 && m.HP <= m.MaxHP && m.Status.Valid() && m.Patience >= 0 && m.Patience <= generous
}

func (w Win) possibleBy(day int) bool {
	t := w.Totals
	return w.Day >= 1 && w.Day <= day && t.Caught <= t.Seen && allCounts(w.Bankruptcies, w.Claimed, t.Seen, t.Caught, t.Throws)
}

func (g Game) hasBadHelper(p farm.Property) bool {
	h := p.Helper
	return h != nil && (!g.Caught.Has(h.ID) || h.Percent > generous || !allCounts(h.Percent, h.Days))
}

func (g Game) isBadMilestone(m Milestone) bool {
	return !g.Caught.Has(m.Entry) || m.Day < 1 || m.Day > g.Adventure.Day || m.Message(g.Dex).Key == ""
}
