package game_test

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// A recorded game was played by a release, and is never written anew. Its first
// line is a recordedSetup. Each other line is a move, a tab, and its result.
const recordedGames = "testdata/recorded"

type recordedSetup struct {
	Mode    game.Mode     `json:"mode"`
	Seed    string        `json:"seed"`
	Dex     string        `json:"dex,omitempty"`     // a built-in one, or else
	Species []dex.Species `json:"species,omitempty"` // these
}

type recordedMove struct {
	game.Move
	Confirmed bool `json:"confirmed,omitempty"`
}

func (s recordedSetup) start(t *testing.T) game.Game {
	t.Helper()
	setup := game.Setup{Trainer: "Tess", Mode: s.Mode, Seed: s.Seed}
	var err error
	switch s.Dex {
	case "kanto":
		setup.Dex = dex.Kanto()
	case "national":
		setup.Dex = dex.National()
	default:
		if setup.Dex, err = dex.New(s.Species); err != nil {
			t.Fatal(err)
		}
	}
	g, err := game.New(setup)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// play makes the move, and tells its result as a recording does.
func (m recordedMove) play(t *testing.T, g game.Game) (game.Game, string) {
	t.Helper()
	m.Move.Confirmed = m.Confirmed
	next, _, err := g.Play(m.Move)
	if err != nil {
		return next, "refused " + string(refusal.CauseOf(err))
	}
	state := asReleased(t, next.State)
	var result []string
	for _, event := range state.Last.Events {
		result = append(result, event.Kind)
	}
	if next.Adventure != nil && next.Adventure.Day != g.Adventure.Day {
		result = append(result, fmt.Sprintf("(day %d, %s, specials %v)", next.Adventure.Day, next.Adventure.Farm.Money, next.Specials()))
	}
	return next, fmt.Sprintf("%s #%.4x", strings.Join(result, " "), sha256.Sum256(asJSON(t, state)))
}

// releasedState has the fields that a save had when the games were recorded, so
// that later versions may add fields and events, and may change none of these.
type releasedState struct {
	Turn    int
	Dice    string
	Bag     map[string]int
	Caught  string
	Totals  releasedTotals
	Over    bool
	Meeting *struct {
		Entry, HP int
		MaxHP     int `json:"max_hp"`
		Status    string
	}
	Adventure *releasedAdventure
	Trek      json.RawMessage `json:",omitempty"` // the map, the steps and the score
	Last      struct{ Events []releasedEvent }
}

type releasedTotals struct{ Seen, Caught, Throws int }

type releasedAdventure struct {
	Day, Repeats, Bankruptcies int
	HuntsLeft                  int   `json:"hunts_left"`
	ShopOpens                  int   `json:"shop_opens"`
	MoneyByDay                 []int `json:"money_by_day"`
	Win                        *struct {
		Day, Bankruptcies int
		Totals            releasedTotals
	}
	Farm struct {
		Money      int
		Properties []struct {
			Kind, At       string
			Level          int
			KeepStocked    bool `json:"keep_stocked"`
			DismissedToday bool `json:"dismissed_today"`
			Helper         *struct{ ID, Percent int }
			Workers        []struct {
				Kind, At string
				Age      int
			}
		}
	}
}

type releasedEvent struct {
	Kind, Ball, Outcome, Property, Worker, At string
	Day, Entry, HP, Quantity, Level, Money    int
	ShopOpens                                 int `json:"shop_opens"`
	New, On                                   bool
	Ledger                                    *struct {
		Salaries, Died, Replaced, Restocking int
		Bankrupt                             bool
		Rewards                              []struct {
			Kind, At       string
			Amount, Helper int
		}
	}
}

var (
	releasedActions = strings.Fields(`hunt throw weaken lull leave quit buy build hire upgrade dismiss demolish helper
		restock end-day skip-ahead bankrupt step`)
	releasedEvents = strings.Fields(`met threw caught fled left weakened lulled bought built hired upgraded dismissed
		demolished helper-set restock-set day-ended stopped-for-cows stopped-for-risk bankrupt won out-of-balls quit bonus trek-ended`)
)

func asReleased(t *testing.T, state game.State) (released releasedState) {
	t.Helper()
	fromJSON(t, string(asJSON(t, state)), &released)
	released.Last.Events = slices.DeleteFunc(released.Last.Events, func(e releasedEvent) bool { return !slices.Contains(releasedEvents, e.Kind) })
	return released
}

func asJSON[T any](t *testing.T, value T) []byte {
	t.Helper()
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return text
}

func fromJSON[T any](t *testing.T, text string, value *T) {
	t.Helper()
	if err := json.Unmarshal([]byte(text), value); err != nil {
		t.Fatal(err)
	}
}

func recordings(t *testing.T) map[string][]string {
	t.Helper()
	paths, _ := filepath.Glob(recordedGames + "/*.txt")
	linesOf := map[string][]string{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		linesOf[filepath.Base(path)] = strings.Split(strings.TrimSpace(strings.ReplaceAll(string(text), "\r", "")), "\n")
	}
	return linesOf
}

func TestRecordedGamesReplayToTheSameResult(t *testing.T) {
	for name, lines := range recordings(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var setup recordedSetup
			fromJSON(t, lines[0], &setup)
			g := setup.start(t)
			for i, line := range lines[1:] {
				var move recordedMove
				moveText, want, _ := strings.Cut(line, "\t")
				fromJSON(t, moveText, &move)
				var got string
				if g, got = move.play(t, g); got != want {
					t.Fatalf("line %d: %s\n got %s\nwant %s\nstate %s", i+2, moveText, got, want, asJSON(t, g.State))
				}
			}
			if err := g.Validate(); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestRecordedGamesCoverEveryActionEventAndRefusal(t *testing.T) {
	found := map[string]bool{}
	for _, lines := range recordings(t) {
		for _, line := range lines[1:] {
			var move recordedMove
			moveText, result, _ := strings.Cut(line, "\t")
			fromJSON(t, moveText, &move)
			words := strings.Fields(result)
			found["action "+string(move.Action)] = found["action "+string(move.Action)] || words[0] != "refused"
			for _, word := range words {
				found["result "+word] = true
			}
		}
	}
	causes := strings.Fields("bad-input not-now no-money no-stock no-room unconfirmed")
	for kind, names := range map[string][]string{"action ": releasedActions, "result ": slices.Concat(releasedEvents, causes)} {
		for _, name := range names {
			if !found[kind+name] {
				t.Errorf("no recorded game has the %s%s", kind, name)
			}
		}
	}
}
