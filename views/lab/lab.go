package lab

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/internal/forms"
	"github.com/tallgrass/tallgrass/views/ui"
)

// Throws is how many throws the Lab's long run makes.
const Throws = 10_000

// maxSpeciesListed is the largest Pokédex that the Lab offers as a list; a larger one is searched.
const maxSpeciesListed = 1_100

// View is what the Catch Lab shows.
type View struct {
	Fields  capture.Fields
	Attempt capture.Attempt // holds what could be read of Fields
	Errors  []string
	Note    string // why the numbers have no species

	Dexes []ui.DexChoice
	DexID string
	Dex   *dex.Dex
	Entry int    // the species that the numbers are for, or game.NoEntry
	Find  string // what was typed to find it, in a Pokédex too large for a list

	NextSeed string
	Thrown   capture.Outcome         // after "Throw one"
	Outcomes map[capture.Outcome]int // after the long run
}

// speciesName is "" for typed numbers.
func (lab View) speciesName(ctx context.Context) string {
	if lab.Entry == game.NoEntry {
		return ""
	}
	return ui.Say(ctx, lab.Dex.Name(lab.Entry))
}

// answered lets the next request tell what was changed since this answer.
func (lab View) answered() []forms.Field {
	return []forms.Field{
		{Name: "listed", Value: lab.DexID},
		{Name: "was_entry", Value: forms.EntryValue(lab.Entry)},
		{Name: "was_rate", Value: lab.Fields.Rate},
		{Name: "was_max_hp", Value: lab.Fields.MaxHP},
		{Name: "was_hp", Value: lab.Fields.HP},
	}
}

// subject says what the odds are for.
func (lab View) subject() message.Message {
	a := lab.Attempt
	return message.New("lab.subject", message.Number("Rate", a.Rate), message.Grouped("HP", a.HP), message.Grouped("MaxHP", a.MaxHP), message.Nested("Status", midLine(a.Status)))
}

// midLine is a status's name where it does not begin a line.
func midLine(status capture.Status) message.Message {
	return message.New("lab.status." + message.Key(cmp.Or(status, "none")))
}

func (lab View) caughtInAll() message.Value {
	return message.Count(lab.Outcomes[capture.Caught] + lab.Outcomes[capture.CriticalCatch])
}

type rankedBall struct {
	ball capture.Ball
	odds capture.Odds
}

// oddsOf is for attempts that vary a valid one within its limits.
func oddsOf(attempt capture.Attempt) capture.Odds {
	odds, _ := attempt.Odds()
	return odds
}

// ranking puts the best chance first, and the cheaper of equals.
func ranking(attempt capture.Attempt) []rankedBall {
	var ranked []rankedBall
	for _, attempt.Ball = range capture.Balls() {
		ranked = append(ranked, rankedBall{attempt.Ball, oddsOf(attempt)})
	}
	slices.SortStableFunc(ranked, func(a, b rankedBall) int {
		return cmp.Or(cmp.Compare(b.odds.Catch(), a.odds.Catch()), cmp.Compare(game.Price(a.ball), game.Price(b.ball)))
	})
	return ranked
}

// bestValue is the ball whose catch costs the least, or "" if none can catch.
func bestValue(ranked []rankedBall) capture.Ball {
	best := slices.MinFunc(ranked, func(a, b rankedBall) int { return cmp.Compare(a.costOfACatch(), b.costOfACatch()) })
	return ui.Choose(best.odds.Catch() == 0, "", best.ball)
}

// costOfACatch is infinite for a ball that never catches.
func (r rankedBall) costOfACatch() float64 {
	return float64(game.Price(r.ball)) / r.odds.Catch().Float()
}

// figures are the price, the throws expected, those for 50% and for 95%, and the expected cost.
func (r rankedBall) figures(ctx context.Context) []string {
	price, chance, never := ui.Money(ctx, game.Price(r.ball)), r.odds.Catch(), ui.T(ctx, "lab.never")
	if chance == 0 {
		return []string{price, never, never, never, ui.T(ctx, "lab.no-catch")}
	}
	expected, cost := ui.Figure(ctx, fmt.Sprintf("%.2f", 1/chance.Float())), ui.Money(ctx, farm.Money(math.Round(r.costOfACatch())))
	return []string{price, expected, ui.Number(ctx, chance.ThrowsFor(0.5)), ui.Number(ctx, chance.ThrowsFor(0.95)), cost}
}

type barPart struct {
	outcome  capture.Outcome
	x, width string
}

func barParts(ctx context.Context, odds capture.Odds) (parts []barPart, description string) {
	var before capture.Chance
	var spoken []message.Message
	for _, outcome := range capture.Outcomes() {
		if chance := odds.Chance(outcome); chance > 0 {
			parts = append(parts, barPart{outcome, before.Percent(2), chance.Percent(2)})
			spoken = append(spoken, message.New("lab.outcome-chance", message.Nested("Outcome", outcome.Name()), message.Figure("Chance", chance.String())))
			before += chance
		}
	}
	return parts, ui.Say(ctx, message.Of(message.Nested("", spoken...)))
}

// The chart's plot, in tenths of a unit so that points can be whole numbers.
const plotWidth, plotHeight = 3000, 1600

type curve struct {
	multiplier capture.Multiplier
	statuses   []message.Message
	points     string
	low, full  capture.Chance // at 1 HP and at full HP
}

// curves has a line for each multiplier: statuses that share one share a line.
func curves(attempt capture.Attempt) []curve {
	var all []curve
	for _, attempt.Status = range append(capture.Statuses(), capture.Healthy) {
		if last := len(all) - 1; last >= 0 && all[last].multiplier == attempt.Status.Multiplier() {
			all[last].statuses = append(all[last].statuses, midLine(attempt.Status))
			continue
		}
		c := curve{multiplier: attempt.Status.Multiplier(), statuses: []message.Message{attempt.Status.Name()}}
		const steps = 60
		var points []byte
		for step := range steps + 1 {
			attempt.HP = 1 + (attempt.MaxHP-1)*step/steps
			x, y := plotPoint(attempt)
			points = ui.AppendPoint(points, x, y)
			if c.full = oddsOf(attempt).Catch(); step == 0 {
				c.low = c.full
			}
		}
		c.points = string(points)
		all = append(all, c)
	}
	return all
}

func plotPoint(attempt capture.Attempt) (x, y int) {
	return plotWidth * (attempt.HP - 1) / max(attempt.MaxHP-1, 1), int(math.Round(plotHeight * (1 - oddsOf(attempt).Catch().Float())))
}
