package main

import (
	"errors"
	"fmt"
	"slices"
	"sync"
	"testing"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/trek"
)

// Each benchmark does a fixed amount of work: run them with -benchtime=1x.
// docs/performance.md explains the figures.

func BenchmarkSafari(b *testing.B) { againstYardstick(b, safariLoad(b)) }

// All the players have an attempt at one open challenge, so every throw moves them on its board.
func BenchmarkChallenge(b *testing.B) {
	var attempt opening
	l := newLoad(b, obeyCoach, func(int) opening { return attempt })
	attempt = newChallenge(b, l.server, l.data)
	againstYardstick(b, l)
}

// Each player walks a map of their own, so every tenth step has one to solve.
func BenchmarkTrekAgainstSafari(b *testing.B) {
	loadOf := func(mode game.Mode) *load {
		return newLoad(b, obeyCoach, func(seed int) opening { return newGame(b, db.Kanto, dex.Kanto(), mode, seed) })
	}
	compare(b, loadOf(game.Trek), loadOf(game.Safari))
}

func BenchmarkLanguagesAgainstEnglish(b *testing.B) {
	for _, language := range []string{"de-AT,de;q=0.9,en;q=0.8", "ja,en;q=0.9"} {
		for name, loadOf := range map[string]func(*testing.B) *load{"safari": safariLoad, "farm": func(b *testing.B) *load { return farmLoad(b, 100) }} {
			b.Run(language[:2]+"/"+name, func(b *testing.B) {
				foreign := loadOf(b)
				foreign.language = language
				compare(b, foreign, loadOf(b))
			})
		}
	}
}

// All have taken a step, and then all finish, so that every map is solved.
func BenchmarkMemoryWith1000Treks(b *testing.B) {
	server := startWeb(b, b.TempDir(), noRateLimits)
	players := make([]*player, 1_000)
	for i := range players {
		players[i] = newPlayer(b, server, game.Trek, i)
		check(b, players[i].obeyCoach(1))
	}
	for _, p := range players {
		check(b, p.obeyCoach(trek.Rows-1))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(server.megabytes(b, "VmHWM"), "peak-RSS-MB")
}

func BenchmarkFullFarm(b *testing.B) { againstYardstick(b, farmLoad(b, 100)) }

func BenchmarkDay1000AgainstDay30(b *testing.B) { compare(b, farmLoad(b, 1000), farmLoad(b, 30)) }

func BenchmarkEntries15000Against1500(b *testing.B) {
	for _, mode := range []game.Mode{game.Safari, game.Adventure} {
		b.Run(string(mode), func(b *testing.B) { compare(b, dexLoad(b, mode, 15_000), dexLoad(b, mode, 1_500)) })
	}
}

// Each player starts a game, opens it and makes four moves. Half of them have a full farm.
func BenchmarkMemoryAfter10000Players(b *testing.B) {
	const players, moves = 10_000, 4
	// All come from one address, far faster than new players may.
	server := startWeb(b, b.TempDir(), noRateLimits)
	farm := importedGame(b, fullFarm(b, 30))
	farming := strategy(tendFarm).plan(b, farm.game, moves)
	for first := 0; first < players; first += playersAtOnce {
		failures := make([]error, min(playersAtOnce, players-first))
		var playing sync.WaitGroup
		for i := range failures {
			opening, steps := farm, farming
			if i%2 == 0 {
				opening = newGame(b, db.Kanto, dex.Kanto(), game.Safari, first+i)
				steps = strategy(obeyCoach).plan(b, opening.game, moves)
			}
			playing.Go(func() {
				p, err := opening.join(server)
				if err == nil {
					err = p.playAll(steps).err
				}
				failures[i] = err
			})
		}
		playing.Wait()
		check(b, errors.Join(failures...))
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(server.megabytes(b, "VmRSS"), "RSS-MB")
	b.ReportMetric(server.megabytes(b, "VmHWM"), "peak-RSS-MB")
}

func safariLoad(b *testing.B) *load {
	return newLoad(b, obeyCoach, func(seed int) opening { return newGame(b, db.Kanto, dex.Kanto(), game.Safari, seed) })
}

func farmLoad(b *testing.B, day int) *load {
	farm := importedGame(b, fullFarm(b, day))
	return newLoad(b, tendFarm, func(int) opening { return farm })
}

func dexLoad(b *testing.B, mode game.Mode, entries int) *load {
	species := make([]dex.Species, entries)
	for i := range species {
		species[i] = dex.National().At(i % dex.National().Len())
		species[i].Number, species[i].Name = i+1, fmt.Sprint(species[i].Name, " ", i+1)
	}
	d := must(dex.New(species))(b)
	var id db.DexID
	l := newLoad(b, obeyCoach, func(seed int) opening { return newGame(b, id, d, mode, seed) })
	store := must(db.Open(b.Context(), l.data))(b)
	id = must(store.ImportDex(b.Context(), "Large", db.Upload{Dex: d}))(b)
	check(b, store.Close())
	return l
}

// againstYardstick alternates between the two, so that a busy moment of the machine slows both.
func againstYardstick(b *testing.B, l *load) {
	cmd := command(b)
	cmd.Env = append(cmd.Env, roleVariable+"="+yardstickRole)
	yardstick := start(b, cmd)
	var bare measures
	for range rounds {
		players, plans := l.round(b)
		for i, p := range players {
			p.moveTo(yardstick)
			// Four times the requests, since they pass so much faster.
			plans[i] = slices.Repeat(plans[i], 4)
		}
		bare.add(b, yardstick, players, plans)
	}
	l.report(b)
	b.ReportMetric(bare.perSecond(), "yardstick/s")
	b.ReportMetric(l.perSecond()/bare.perSecond(), "share")
}

func compare(b *testing.B, heavy, light *load) {
	for range rounds {
		heavy.round(b)
		light.round(b)
	}
	heavy.report(b)
	b.ReportMetric(light.perSecond()/heavy.perSecond(), "time-ratio")
	b.ReportMetric(heavy.cpu.Seconds()/light.cpu.Seconds()*float64(len(light.waits))/float64(len(heavy.waits)), "cpu-ratio")
}
