package main

import (
	"fmt"
	"net/url"
	"strconv"
	"testing"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/coach"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/savefile"
	"github.com/tallgrass/tallgrass/views"
)

// strategy chooses a move, and the page that it is made from.
type strategy func(game.Game) (game.Move, views.Page)

func obeyCoach(g game.Game) (game.Move, views.Page) { return coach.Advise(g).Move, views.HuntPage }

// tendFarm ends the day with every other move, and between those replaces a worker.
func tendFarm(g game.Game) (game.Move, views.Page) {
	field := g.Adventure.Farm.Properties[len(g.Adventure.Farm.Properties)-1]
	switch {
	case g.Last.Move.Action != game.EndDay:
		return game.Move{Action: game.EndDay}, views.FarmPage
	case field.FreePlaces() > 0:
		return game.Move{Action: game.Hire, Worker: farm.Farmer, At: field.At, Quantity: 1}, views.FarmPage
	}
	return game.Move{Action: game.Dismiss, At: field.Workers[0].At}, views.FarmPage
}

// step is a move worked out beforehand, which the seed makes possible.
type step struct {
	action game.Action
	form   string
	after  game.Game
}

func (choose strategy) next(g game.Game) (step, error) {
	move, page := choose(g)
	move.Confirmed = true
	after, _, err := g.Play(move)
	form := formOf(move)
	form.Set("turn", strconv.Itoa(g.Turn))
	form.Set("from", string(page))
	return step{move.Action, form.Encode(), after}, err
}

func (choose strategy) plan(tb testing.TB, g game.Game, moves int) []step {
	tb.Helper()
	steps := make([]step, moves)
	for i := range steps {
		steps[i] = must(choose.next(g))(tb)
		g = steps[i].after
	}
	return steps
}

func formOf(move game.Move) url.Values {
	form := url.Values{"confirm": {"yes"}}
	add := func(wanted bool, name string, value any) {
		if wanted {
			form.Set(name, fmt.Sprint(value))
		}
	}
	add(move.Habitat != dex.Anywhere, "habitat", string(move.Habitat))
	add(move.Ball != "", "ball", string(move.Ball))
	add(move.BuyIfOut, "buy", "yes")
	add(move.Quantity > 0, "quantity", move.Quantity)
	add(move.Property != "", "kind", string(move.Property))
	add(move.Worker != "", "kind", string(move.Worker))
	add(views.NamesACell(move.Action), "x", move.At.X)
	add(views.NamesACell(move.Action), "y", move.At.Y)
	add(move.Action == game.SetHelper, "entry", move.Entry+1)
	add(move.On, "on", "yes")
	return form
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
	play := func(move game.Move) {
		move.Confirmed = true
		next, events, err := g.Play(move)
		check(tb, err)
		g = next
		file.Journal = append(file.Journal, g.LastLine())
		for _, event := range events {
			tally, _ := event.Tally()
			file.Tallies[tally.Entry].Seen += tally.Seen
			file.Tallies[tally.Entry].Caught += tally.Caught
		}
	}
	for kind := farm.Cattlefarm; ; kind = farm.Farmland {
		site, found := g.Adventure.Farm.FreeSite(kind)
		if !found {
			break
		}
		play(game.Move{Action: game.Build, Property: kind, At: site})
		for range farm.MaxLevel - 1 {
			play(game.Move{Action: game.Upgrade, At: site})
		}
		for place := range kind.Rules().MaxPlaces {
			play(game.Move{Action: game.Hire, Worker: kind.Takes()[place%len(kind.Takes())].Kind, At: site, Quantity: 1})
		}
		if kind.HasLivestock() {
			play(game.Move{Action: game.Restock, At: site, On: true})
		}
	}
	for g.Adventure.Day < day {
		play(game.Move{Action: game.Hunt})
		play(game.Move{Action: game.Throw, Ball: capture.Master})
		play(game.Move{Action: game.EndDay})
	}
	file.Game, file.Journal = g, file.Journal[max(0, len(file.Journal)-game.MaxJournalLines):]
	return file
}
