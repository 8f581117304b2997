package main

import (
	"slices"
	"strconv"
	"testing"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/coach"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/game/savefile"
	"github.com/tallgrass/tallgrass/internal/forms"
	"github.com/tallgrass/tallgrass/views/play"
)

// strategy chooses a move, and the place that it is made from.
type strategy func(game.Game) (game.Move, play.Place)

func obeyCoach(g game.Game) (game.Move, play.Place) {
	return coach.Advise(g).Move, play.Place{Page: play.HuntPage}
}

// tendFarm works on its last field. It ends the day with every other move, and between those replaces a worker.
func tendFarm(g game.Game) (game.Move, play.Place) {
	field := g.Adventure.Farm.Properties[len(g.Adventure.Farm.Properties)-1]
	place := play.Place{Page: play.FarmPage, Selected: lastChanged(field)}
	switch {
	case g.Last.Move.Action != game.EndDay:
		return game.Move{Action: game.EndDay}, place
	case field.FreePlaces() > 0:
		return game.Move{Action: game.Hire, Worker: farm.Farmer, At: *place.Selected, Quantity: 1}, place
	}
	return game.Move{Action: game.Dismiss, At: field.Workers[0].At}, place
}

// lastChanged is the cell that tendFarm's moves leave selected: the empty one, or else the newest worker's.
func lastChanged(field farm.Property) *farm.Cell {
	side := field.Kind.Rules().Size - 2
	for i := range side * side {
		cell := farm.Cell{X: field.At.X + 1 + i%side, Y: field.At.Y + 1 + i/side}
		if _, taken := field.WorkerAt(cell); !taken {
			return &cell
		}
	}
	return &field.Workers[len(field.Workers)-1].At
}

// step is a move worked out beforehand, which the seed makes possible.
type step struct {
	action game.Action
	from   play.Place
	form   string
	after  game.Game
}

// next fills in the fields that the page's own form has. A question is answered at once.
func (choose strategy) next(g game.Game) (step, error) {
	move, place := choose(g)
	move.Careful = g.Offers(game.Buy)
	after, _, err := g.Play(move)
	if refusal.CauseOf(err) == refusal.Unconfirmed {
		move.Confirmed = true
		after, _, err = g.Play(move)
	}
	form := forms.Values(slices.Concat(place.Fields(move.Action), forms.EncodeMove(move))...)
	form.Set("turn", strconv.Itoa(g.Turn))
	return step{move.Action, place, form.Encode(), after}, err
}

func (choose strategy) plan(tb testing.TB, g game.Game, moves int) []step {
	tb.Helper()
	var steps []step
	for len(steps) < moves && !g.Over {
		next := must(choose.next(g))(tb)
		steps, g = append(steps, next), next.after
	}
	return steps
}

// fullFarm is an Adventure that has made a catch every day until the given one.
// Its map holds a Cattlefarm and eight Farmlands at the top level, with all 88 places taken.
func fullFarm(tb testing.TB, day int) savefile.File {
	tb.Helper()
	g := must(game.New(game.Setup{Trainer: "Red", Mode: game.Adventure, Seed: "farm", Dex: dex.Kanto()}))(tb)
	g.Adventure.Farm.Money, g.Bag[capture.Master] = 10_000_000, day
	file := savefile.File{DexName: "Kanto", Tallies: make([]game.Tally, g.Dex.Len())}
	for entry := range file.Tallies {
		file.Tallies[entry].Entry = entry
	}
	makeMove := func(move game.Move) {
		move.Confirmed = true
		next, events, err := g.Play(move)
		check(tb, err)
		g = next
		file.Journal = append(file.Journal, g.JournalLine())
		for _, event := range events {
			tally, counts := event.Tally()
			if !counts {
				continue
			}
			file.Tallies[tally.Entry].Seen += tally.Seen
			file.Tallies[tally.Entry].Caught += tally.Caught
		}
	}
	for kind := farm.Cattlefarm; ; kind = farm.Farmland {
		site, found := g.Adventure.Farm.FreeSite(kind)
		if !found {
			break
		}
		makeMove(game.Move{Action: game.Build, Property: kind, At: site})
		for range farm.MaxLevel - 1 {
			makeMove(game.Move{Action: game.Upgrade, At: site})
		}
		for place := range kind.Rules().MaxPlaces {
			makeMove(game.Move{Action: game.Hire, Worker: kind.Takes()[place%len(kind.Takes())].Kind, At: site, Quantity: 1})
		}
		if kind.HasLivestock() {
			makeMove(game.Move{Action: game.Restock, At: site, On: true})
		}
	}
	for g.Adventure.Day < day {
		makeMove(game.Move{Action: game.Hunt})
		makeMove(game.Move{Action: game.Throw, Ball: capture.Master})
		makeMove(game.Move{Action: game.EndDay})
	}
	file.Game, file.Journal = g, file.Journal[max(0, len(file.Journal)-game.MaxJournalLines):]
	return file
}
