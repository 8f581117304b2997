package game_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
)

// bot plays plainly, through the public moves alone.
type bot struct{ game.Game }

func (b *bot) try(move game.Move) bool {
	next, _, err := b.Play(move)
	b.Game = next
	return err == nil
}

func (b *bot) has(money farm.Money) bool {
	return b.Adventure.Farm.Money-b.Adventure.Farm.Reserve() >= money
}

func (b *bot) build(kind farm.PropertyKind) {
	if site, found := b.Adventure.Farm.FreeSite(kind); found {
		b.try(game.Move{Action: game.Build, Property: kind, At: site})
	}
}

func (b *bot) tendFarm() {
	switch cattle := b.Adventure.Farm.Count(farm.Cattlefarm); {
	case cattle == 0, cattle < 3 && b.has(600):
		b.build(farm.Cattlefarm)
	case cattle == 3 && b.has(600):
		b.build(farm.Farmland)
	}
	for i := range b.Adventure.Farm.Properties {
		for b.improve(b.Adventure.Farm.Properties[i]) {
			continue
		}
	}
}

func (b *bot) improve(p farm.Property) bool {
	hire := func(kind farm.WorkerKind) bool {
		return b.try(game.Move{Action: game.Hire, Worker: kind, At: p.At, Quantity: 1})
	}
	switch feeders := p.Count(farm.Feeder); {
	case p.Kind == farm.Farmland:
		return !p.Worked() && hire(farm.Farmer)
	case !p.KeepStocked:
		return b.try(game.Move{Action: game.Restock, At: p.At, On: true})
	case p.Count(farm.Cow) < feeders:
		return hire(farm.Cow)
	case p.FreePlaces() >= 2 && (feeders < 2 || p.Level > 2) && b.has(45):
		return hire(farm.Feeder)
	case p.Helper == nil && len(b.IdleHelpers(1)) > 0:
		return b.try(game.Move{Action: game.SetHelper, At: p.At, Entry: b.IdleHelpers(1)[0]})
	}
	return int(p.UpgradePrice(1)) < 30*b.Missing(dex.Anywhere) && b.has(p.UpgradePrice(1)) && b.try(game.Move{Action: game.Upgrade, At: p.At})
}

func (b *bot) hunt() bool {
	habitat := slices.MaxFunc(dex.Habitats(), func(x, y dex.Habitat) int { return b.Missing(x) - b.Missing(y) })
	if b.Adventure.Win != nil || !b.try(game.Move{Action: game.Hunt, Habitat: habitat}) {
		return false
	}
	for b.Meeting != nil && b.engage() {
		continue
	}
	return true
}

func (b *bot) engage() bool {
	throw := func(ball capture.Ball) bool {
		return (b.Bag[ball] > 0 || b.has(game.Price(ball)+100)) && b.try(game.Move{Action: game.Throw, Ball: ball, BuyIfOut: true})
	}
	chance := b.Odds(*b.Meeting, capture.Poke).Catch().Float()
	switch {
	case b.Caught.Has(b.Meeting.Entry):
		return chance > 0.4 && throw(capture.Poke)
	case chance < 0.1 && b.has(20_000) && throw(capture.Master):
		return true
	case chance < 0.5 && b.try(game.Move{Action: game.Lull}):
		return true
	case chance < 0.3 && b.Meeting.HP > b.Meeting.MaxHP/2 && b.try(game.Move{Action: game.Weaken}):
		return true
	}
	return chance < 0.7 && b.has(5000) && throw(capture.Ultra) || chance < 0.9 && b.has(2000) && throw(capture.Great) ||
		throw(capture.Poke) || throw(capture.Great) || throw(capture.Ultra)
}

func botWins(t *testing.T, d *dex.Dex, seeds int) (medianDays int) {
	t.Helper()
	var days, clicks []int
	for seed := range seeds {
		g, err := game.New(game.Setup{Trainer: "Bot", Mode: game.Adventure, Seed: strconv.Itoa(seed), Dex: d})
		if err != nil {
			t.Fatal(err)
		}
		b := bot{g}
		for b.Adventure.Win == nil {
			b.tendFarm()
			for b.hunt() {
				continue
			}
			if b.Adventure.Day > 1000 || b.Adventure.Win == nil && !b.try(game.Move{Action: game.EndDay}) {
				t.Fatalf("seed %d is stuck on day %d", seed, b.Adventure.Day)
			}
		}
		days, clicks = append(days, b.Adventure.Win.Day), append(clicks, b.Turn)
	}
	slices.Sort(days)
	slices.Sort(clicks)
	t.Logf("%d seeds: median %d days (%d to %d) and %d clicks", seeds, days[seeds/2], days[0], days[seeds-1], clicks[seeds/2])
	return days[seeds/2]
}

func TestAPlainBotFinishesKanto(t *testing.T) {
	if days := botWins(t, dex.Kanto(), 50); days < 50 || days > 80 {
		t.Errorf("it took %d days, and the rules say 61", days)
	}
}

func TestAPlainBotFinishesNational(t *testing.T) {
	if days := botWins(t, dex.National(), 3); days < 220 || days > 380 {
		t.Errorf("it took %d days, want about 300", days)
	}
}
