package handlers

import (
	"log/slog"
	"net/http"
	"net/url"
	"os"
	"strconv"
	"strings"
	"testing"
)

func exportedAdventure(f *testing.F) string {
	file, err := os.ReadFile("../game/savefile/testdata/format-1.json")
	if err != nil {
		f.Fatal(err)
	}
	return string(file)
}

// fuzzSite serves a fuzz target, which may not log through its F.
func fuzzSite(f *testing.F) testSite { return newSite(f, Config{Log: slog.New(slog.DiscardHandler)}) }

func assertEveryPageOpens(v *visitor, path string) {
	for _, page := range []string{"hunt", "farm?cell=1,1", "shop", "pokedex", "pokedex/1", "inventory", "types", "journal", "summary", "export"} {
		if status := v.Get(path + "/" + page).Code; status >= http.StatusInternalServerError {
			v.T.Fatalf("%s gives %d", page, status)
		}
	}
}

func FuzzImport(f *testing.F) {
	f.Add(exportedAdventure(f))
	s := fuzzSite(f)
	f.Add(func() string {
		v := s.visitor(f)
		return v.export(v.start("mode=safari&dex=" + strings.TrimPrefix(v.Upload("/dexes", "1\n1 Tuft Grass 50", "").Location(), "/dexes/")))
	}())
	f.Fuzz(func(t *testing.T, file string) {
		v := s.visitor(t)
		imported := v.Upload("/games/import", file, "")
		if imported.Code == http.StatusUnprocessableEntity {
			return
		}
		path := strings.TrimSuffix(imported.Location(), "/hunt")
		assertEveryPageOpens(v, path)
		for _, action := range []string{"throw", "skip-ahead", "hunt"} {
			if status := v.move(path, action, "ball=great&confirm=yes").Code; status >= http.StatusInternalServerError {
				t.Fatalf("%s gives %d", action, status)
			}
		}
	})
}

func FuzzMove(f *testing.F) {
	actions := strings.Fields("hunt throw weaken lull leave quit buy build hire upgrade dismiss demolish helper restock end-day skip-ahead bankrupt")
	for i := range actions {
		f.Add(uint8(i), "great", "cow", "1", "1", "1", "2", "lake", "yes", "")
	}
	file, s := exportedAdventure(f), fuzzSite(f)
	f.Fuzz(func(t *testing.T, action uint8, ball, kind, x, y, quantity, entry, habitat, yes, rest string) {
		v := s.visitor(t)
		path := strings.TrimSuffix(v.Upload("/games/import", file, "").Location(), "/hunt")
		before := v.export(path)
		fields := url.Values{
			"ball": {ball}, "kind": {kind}, "x": {x}, "y": {y}, "quantity": {quantity}, "entry": {entry}, "habitat": {habitat},
			"on": {yes}, "buy": {yes}, "confirm": {yes}, "from": {habitat}, "turn": {strconv.Itoa(v.saved(path).Turn)},
		}
		status := v.Post(path+"/moves/"+actions[int(action)%len(actions)], rest+"&"+fields.Encode()).Code
		if status >= http.StatusInternalServerError || (status == http.StatusSeeOther) == (v.export(path) == before) {
			t.Fatalf("status %d does not fit what became of the game", status)
		}
		v.saved(path)
		assertEveryPageOpens(v, path)
	})
}
