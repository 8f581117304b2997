package coach

import (
	"flag"
	"slices"
	"testing"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
)

var compare = flag.Bool("compare", false, "play the long comparisons of parts, farms, perks and Pokédex sizes")

func skipUnlessComparing(t *testing.T) {
	t.Helper()
	if !*compare {
		t.Skip("this takes a while: add -compare")
	}
}

func without(action game.Action) plan {
	pl := standardPlan
	pl.without = []game.Action{action}
	return pl
}

func TestEachPartEarnsItsPlace(t *testing.T) {
	skipUnlessComparing(t)
	whole := standardPlan.play(t, dex.Kanto(), seeds)
	noBait := standardPlan
	noBait.noBait = true
	for part, pl := range map[string]plan{
		"evolution": without(game.Evolve), "bait": noBait, "requests": without(game.Claim), "perks": without(game.ChoosePerk),
	} {
		all := pl.play(t, dex.Kanto(), seeds)
		t.Logf("without %s: %s", part, all)
		if 100*all.median(days) < 105*whole.median(days) {
			t.Errorf("leaving out %s is not 5%% slower than %d days", part, whole.median(days))
		}
	}
	all := without(game.Trail).play(t, dex.Kanto(), seeds)
	t.Logf("without trails: %s", all)
	if 2*all.median(lastFour) < 3*whole.median(lastFour) {
		t.Errorf("leaving out trails does not cost half as many moves again as %d", whole.median(lastFour))
	}
}

func TestThreeFarmsFinishCloseTogether(t *testing.T) {
	skipUnlessComparing(t)
	ranch, orchard := standardPlan, standardPlan
	ranch.cattlefarms, ranch.settledLevel, ranch.pickers = 3, 3, 6
	ranch.prefers = []game.Perk{game.Rancher, game.EarlyRiser, game.Forager, game.Herder} // it has money, and lacks hunts
	orchard.cattlefarms, orchard.pickers = 1, 3
	var medians []int
	for _, pl := range []plan{ranch, standardPlan, orchard} {
		all := pl.play(t, dex.Kanto(), seeds)
		t.Logf("%d Cattlefarms, %d Employees in ten: %s", pl.cattlefarms, pl.pickers, all)
		medians = append(medians, all.median(days))
	}
	if 100*slices.Max(medians) > 115*slices.Min(medians) {
		t.Errorf("%v are more than 15%% apart", medians)
	}
}

// At each badge, the game is played out once with each perk on offer. The best
// pick is the one that wins on the earliest day, and then in the fewest moves.
func TestNoPerkIsAlwaysOrNeverTheBestPick(t *testing.T) {
	skipUnlessComparing(t)
	offered, best := map[game.Perk]int{}, map[game.Perk]int{}
	for seed := range seeds {
		for g := newGame(t, dex.Kanto(), seed); !g.Won(); g = obey(t, g) {
			if Advise(g).Move.Action == game.ChoosePerk {
				best[bestPick(t, g)]++
				for _, perk := range g.PerksOnOffer() {
					offered[perk]++
				}
			}
		}
	}
	for _, perk := range favourites {
		t.Logf("%-14s best in %2d%% of %d offers", perk.Name(), 100*best[perk]/offered[perk], offered[perk])
		if best[perk] == 0 || best[perk] == offered[perk] {
			t.Errorf("%s is no choice", perk.Name())
		}
	}
}

func bestPick(t *testing.T, g game.Game) game.Perk {
	t.Helper()
	var chosen game.Perk
	var fastest []int
	for _, perk := range g.PerksOnOffer() {
		picked, _, _ := g.Play(game.Move{Action: game.ChoosePerk, Perk: perk})
		r := standardPlan.finish(t, picked)
		if result := []int{days(r), moves(r)}; fastest == nil || slices.Compare(result, fastest) < 0 {
			chosen, fastest = perk, result
		}
	}
	return chosen
}

func TestObeyingEarnsSilverAtAnySize(t *testing.T) {
	skipUnlessComparing(t)
	for _, entries := range []int{10, 30, 75, 151, 251, 493, 1025} {
		d, err := dex.New(dex.National().Species()[:entries])
		if err != nil {
			t.Fatal(err)
		}
		all := standardPlan.play(t, d, 9)
		gold, silver := game.MedalDays(entries)
		t.Logf("%d entries, gold by day %d, silver by day %d: %s", entries, gold, silver, all)
		if medal := game.MedalFor(entries, all.median(days)); medal != game.Silver {
			t.Errorf("%d entries: %s", entries, medal)
		}
	}
}
