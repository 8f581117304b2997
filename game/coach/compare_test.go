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
		"evolution": without(game.Evolve), "bait": noBait, "requests": without(game.Claim), "perks": without(game.TakePerk),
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
	ranch.cattlefarms, ranch.settledLevel = 3, 3
	orchard.cattlefarms = 1
	var medians []int
	for _, pl := range []plan{ranch, standardPlan, orchard} {
		all := pl.play(t, dex.Kanto(), seeds)
		t.Logf("%d Cattlefarms: %s", pl.cattlefarms, all)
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
			if Advise(g).Move.Action == game.TakePerk {
				best[bestPick(t, g)]++
				for _, perk := range g.PerksOnOffer() {
					offered[perk]++
				}
			}
		}
	}
	for _, perk := range slices.DeleteFunc(game.Perks(), game.Perk.Weak) {
		t.Logf("%-14s best in %2d%% of %d offers", perk, 100*best[perk]/offered[perk], offered[perk])
		if best[perk] == 0 || best[perk] == offered[perk] {
			t.Errorf("%s is no choice", perk)
		}
	}
}

// meansWithOnly is how long a win takes if the first badge brings this perk, and the others nothing.
func meansWithOnly(t *testing.T, pl plan, perk game.Perk) (meanDays, meanMoves float64) {
	t.Helper()
	const games = 200
	pl.without = []game.Action{game.TakePerk}
	for seed := range games {
		g := newGame(t, dex.Kanto(), seed)
		for g.PerksOnOffer() == nil {
			g, _, _ = g.Play(pl.advise(g).Move)
		}
		g.Adventure.Perks = []game.Perk{perk}
		r := pl.finish(t, g)
		meanDays, meanMoves = meanDays+float64(days(r))/games, meanMoves+float64(moves(r))/games
	}
	return meanDays, meanMoves
}

// Against a perk that does nothing, a perk helps if it saves either bot a third of a day,
// or a twentieth of its moves without costing that third.
func TestOnlyPerksThatHelpAreOffered(t *testing.T) {
	skipUnlessComparing(t)
	helps := map[game.Perk]bool{}
	for name, pl := range map[string]plan{"Next": standardPlan, "gold": goldPlan} {
		plainDays, plainMoves := meansWithOnly(t, pl, "nothing")
		t.Logf("%s: nothing takes %.1f days and %.0f moves", name, plainDays, plainMoves)
		for _, perk := range game.Perks() {
			meanDays, meanMoves := meansWithOnly(t, pl, perk)
			savedDays, savedMoves := plainDays-meanDays, plainMoves-meanMoves
			t.Logf("%s: %s saves %.2f days and %.0f moves", name, perk, savedDays, savedMoves)
			helps[perk] = helps[perk] || savedDays >= 1.0/3 || savedMoves >= plainMoves/20 && savedDays > -1.0/3
		}
	}
	for perk, helped := range helps {
		if helped == perk.Weak() {
			t.Errorf("%s helps: %t, and is marked as weak: %t", perk, helped, perk.Weak())
		}
	}
}

func bestPick(t *testing.T, g game.Game) game.Perk {
	t.Helper()
	var chosen game.Perk
	var fastest []int
	for _, perk := range g.PerksOnOffer() {
		picked, _, _ := g.Play(game.Move{Action: game.TakePerk, Perk: perk})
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
