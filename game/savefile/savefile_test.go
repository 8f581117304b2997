package savefile_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/coach"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/game/savefile"
	"github.com/tallgrass/tallgrass/internal/locale"
)

// fixture was exported in format 1. Every later version must open it as it is.
const fixture = "testdata/format-1.json"

func played(t testing.TB, g game.Game, moves int) savefile.File {
	t.Helper()
	file := savefile.File{DexName: "Hedgerow"}
	tallies := map[int]game.Tally{}
	for range moves {
		var events []game.Event
		var err error
		if g, events, err = g.Play(coach.Advise(g).Move); err != nil {
			t.Fatal(err)
		}
		for _, event := range events {
			if added, counts := event.Tally(); counts {
				sum := tallies[added.Entry]
				tallies[added.Entry] = game.Tally{Entry: added.Entry, Seen: sum.Seen + added.Seen, Caught: sum.Caught + added.Caught}
			}
		}
		file.Journal = append(file.Journal, g.JournalLine())
	}
	for _, entry := range slices.Sorted(maps.Keys(tallies)) {
		file.Tallies = append(file.Tallies, tallies[entry])
	}
	file.Game = g
	return file
}

func written(t testing.TB, file savefile.File) string {
	t.Helper()
	var text strings.Builder
	if err := file.Write(&text, locale.English.Text); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func readFixture(t testing.TB) []byte {
	t.Helper()
	data, err := os.ReadFile(fixture)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestAGameSurvivesTheTripAndRollsTheSame(t *testing.T) {
	for mode, moves := range map[game.Mode]int{game.Safari: 21, game.Adventure: 200} {
		g, err := game.New(game.Setup{Trainer: "Zoë 🌾 李", Mode: mode, Seed: "trip", Dex: dex.Kanto()})
		if err != nil {
			t.Fatal(err)
		}
		file := played(t, g, moves)
		read, err := readBytes([]byte("\uFEFF" + written(t, file)))
		if err != nil || read.Game.Trainer != "Zoë 🌾 李" || written(t, read) != written(t, file) {
			t.Fatalf("%s came back changed: %v", mode, err)
		}
		if written(t, played(t, read.Game, 20)) != written(t, played(t, file.Game, 20)) {
			t.Errorf("%s went on with other rolls", mode)
		}
	}
}

func TestFormatOneOpensWhole(t *testing.T) {
	data := readFixture(t)
	file, err := readBytes(data)
	if err != nil {
		t.Fatal(err)
	}
	gained := regexp.MustCompile(`(,"legend":true)?,"habitat":"\w+"}`)
	if gained.ReplaceAllString(written(t, file), "}") != string(data) {
		t.Error("something was lost in opening it")
	}
	if !file.Game.Dex.At(7).IsLegend() {
		t.Error("the entry with a capture rate of 3 is no legend")
	}
	g := file.Game
	for _, action := range []game.Action{game.EndDay, game.Hunt} {
		if g, _, err = g.Play(game.Move{Action: action}); err != nil {
			t.Fatal(err)
		}
	}
	if want := (game.Meeting{Entry: 3, MaxHP: 79, HP: 76, Status: "burned"}); *g.Meeting != want || g.Adventure.Farm.Money != 1399 {
		t.Errorf("it went on with other rolls: %+v and %d", *g.Meeting, g.Adventure.Farm.Money)
	}
}

func TestASaveThatAnEditorMadeUTF16Opens(t *testing.T) {
	g, err := game.New(game.Setup{Trainer: "Zoë 🌾 李", Mode: game.Safari, Seed: "editor", Dex: dex.Kanto()})
	if err != nil {
		t.Fatal(err)
	}
	text := written(t, played(t, g, 4))
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		data, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().Bytes([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		if read, err := readBytes(data); err != nil || written(t, read) != text {
			t.Errorf("with the mark %x it came back changed: %v", data[:2], err)
		}
	}
}

func TestBadFilesAreRefusedWithTheCause(t *testing.T) {
	good := string(readFixture(t))
	edited := func(edit func(*savefile.File)) string {
		file, err := readBytes([]byte(good))
		if err != nil {
			t.Fatal(err)
		}
		edit(&file)
		return written(t, file)
	}
	for want, text := range map[string]string{
		"is not counted as seen":   edited(func(f *savefile.File) { f.Tallies[0].Seen, f.Tallies[7].Seen = f.Tallies[0].Seen+f.Tallies[7].Seen, 0 }),
		"take more than":           edited(func(f *savefile.File) { f.Game.Turn = 5 }),
		"is empty":                 " ",
		"cut off":                  good[:len(good)/2],
		"not a saved Tallgrass":    `{"party": []}`,
		"is not a saved":           "\x89PNG",
		"is damaged":               strings.Replace(good, ":", "=", 1),
		"no longer UTF-8":          strings.Replace(good, `"trainer":"`, "\"trainer\":\"Zo\xeb ", 1),
		"newer Tallgrass":          strings.Replace(good, `"version":1`, `"version":2`, 1),
		`turn" cannot hold`:        strings.Replace(good, `"turn":`, `"turn":"x","was":`, 1),
		"far too large":            strings.Replace(good, `"tallies":[`, `"tallies":[`+strings.Repeat("{},", dex.MaxEntries), 1),
		"overlaps Cattlefarm 1":    edited(func(f *savefile.File) { f.Game.Adventure.Farm.Properties[1].At.X = 2 }),
		"holds -1 Poké Balls":      edited(func(f *savefile.File) { f.Game.Bag["poke"] = -1 }),
		"more were caught":         edited(func(f *savefile.File) { f.Game.Totals.Seen = 1 }),
		"cannot have been caught":  edited(func(f *savefile.File) { f.Tallies[0].Caught = 999 }),
		"do not add up":            edited(func(f *savefile.File) { f.Tallies = f.Tallies[1:] }),
		"last move is damaged":     edited(func(f *savefile.File) { f.Game.Last.Events[0].Entry = 999 }),
		"journal's line for turn":  edited(func(f *savefile.File) { f.Journal[0].Turn = 9999 }),
		"an Adventure has a farm":  edited(func(f *savefile.File) { f.Game.Adventure = nil }),
		"Pokédex's name is empty":  edited(func(f *savefile.File) { f.DexName = "" }),
		"levels run from 1 to 12":  edited(func(f *savefile.File) { f.Game.Adventure.Farm.Properties[0].Level = 70 }),
		"the Pokédex does not hav": edited(func(f *savefile.File) { f.Game.Meeting = &game.Meeting{Entry: -1} }),
	} {
		_, err := readBytes([]byte(text))
		if refusal.CauseOf(err) != refusal.BadInput || !strings.Contains(locale.English.Error(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(readFixture(f))
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := readBytes(data)
		if err != nil {
			if refusal.CauseOf(err) == "" {
				t.Fatalf("%v is no refusal", err)
			}
			return
		}
		if _, err := readBytes([]byte(written(t, file))); err != nil {
			t.Fatalf("what was opened cannot be opened again: %v", err)
		}
	})
}

func TestRaisedEntriesSurviveAnExport(t *testing.T) {
	g, err := game.New(game.Setup{Trainer: "Tess", Mode: game.Adventure, Seed: "raised", Dex: dex.Kanto()})
	if err != nil {
		t.Fatal(err)
	}
	file := played(t, g, 480)
	text := written(t, file)
	read, err := readBytes([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	if raised := read.Game.Adventure.Raised; raised.Len() == 0 || !raised.Equal(file.Game.Adventure.Raised) || written(t, read) != text {
		t.Errorf("%d of %d raised entries came back", raised.Len(), file.Game.Adventure.Raised.Len())
	}
}

func TestAnExportHasTheJournalInWordsAndAsEvents(t *testing.T) {
	g, err := game.New(game.Setup{Trainer: "Tess", Mode: game.Adventure, Seed: "journal", Dex: dex.Kanto()})
	if err != nil {
		t.Fatal(err)
	}
	file := played(t, g, 60)
	text := written(t, file)
	read, err := readBytes([]byte(text))
	if err != nil || !strings.Contains(text, `"text":"You met `) || !strings.Contains(text, `"text":"Day 1 ended: income $`) {
		t.Fatalf("%v, in %.2000s", err, text)
	}
	for i, line := range read.Journal {
		if !reflect.DeepEqual(line.Events, file.Journal[i].Events) || len(line.Events) == 0 {
			t.Errorf("turn %d came back as %+v", line.Turn, line.Events)
		}
	}
	for _, event := range []game.Event{
		{Kind: "danced"}, {Kind: game.EventMet, Entry: 151}, {Kind: game.EventDayEnded}, {Kind: game.EventBought, Ball: "beach"},
		{Kind: game.EventHired}, {Kind: game.EventPerkChosen}, {Kind: game.EventBadge, Habitat: "moon"},
	} {
		bad, _ := json.Marshal(event)
		_, err := readBytes([]byte(strings.Replace(text, `.","events":[`, `.","events":[`+string(bad)+",", 1)))
		if err == nil || !strings.Contains(locale.English.Error(err), "journal's line") {
			t.Errorf("with %s: got %v", bad, err)
		}
	}
}

func TestASafariFromBeforeScoresGetsOneOnOpening(t *testing.T) {
	g, err := game.New(game.Setup{Trainer: "Tess", Mode: game.Safari, Seed: "old", Dex: dex.Kanto()})
	if err != nil {
		t.Fatal(err)
	}
	file := played(t, g, 30)
	want := file.Game.Score()
	file.Game.Safari = game.SafariState{}
	if read, err := readBytes([]byte(written(t, file))); err != nil || want == 0 || read.Game.Score() != want {
		t.Errorf("got %d and %v, want %d", read.Game.Score(), err, want)
	}
}

func readBytes(data []byte) (savefile.File, error) {
	return savefile.ReadFrom(bytes.NewReader(data), int64(len(data)))
}
