package handlers

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game/dexfile"
)

const builtInDexes = 10

func TestABadFileComesBackAndItsRowsCanBeSkipped(t *testing.T) {
	const file = "3\r\n1 Mr. Tuft grass 45%\r\n2 Drip WATER 3q3\r\n3 Ember Fire 140\r\n"
	v := newVisitor(t)
	v.Post("/dexes", "text=+").Expect(http.StatusUnprocessableEntity).Says("#errors", "Choose a file")
	v.Upload("/dexes", "", "").Expect(http.StatusUnprocessableEntity).Says("#errors", "empty")
	v.Upload("/dexes", dexfile.Sample, "scale=furlongs").Expect(http.StatusUnprocessableEntity).Says("#errors", "furlongs")
	v.Upload("/dexes", strings.Repeat(" ", int(dexBody.limit)), "").Expect(http.StatusRequestEntityTooLarge).Says("#errors", "16 MB")
	v.Post("/dexes", "text="+url.QueryEscape(file)).Expect(http.StatusUnprocessableEntity).Says("#text", "2 Drip WATER 3q3")
	page := v.Upload("/dexes", file, "").Expect(http.StatusUnprocessableEntity).Says("#errors", "Line 3").Says("#errors", "3q3").Says("#errors", "Line 4")
	if page.Header().Get("Set-Cookie") != "" || page.Find("#dexes li").Length() != builtInDexes {
		t.Error("a bad file stored something")
	}
	page.Press("#skip-rows").Says("h1", "my creatures 1 entry").Says("#entries", "Mr. Tuft").Says("#entries", "45%").Says("#warnings", "3q3")
}

func TestAReadingCanBeCorrectedWithoutHarmingGames(t *testing.T) {
	v := newVisitor(t)
	first := v.Upload("/dexes", "name,nickname,type,catch\nTuft,Tufty,Grass,51\n", "").Location()
	v.Get(first).Says("#reading", "a guess").Says("#entries", "51%")
	game := v.start("mode=safari&dex=" + strings.TrimPrefix(first, "/dexes/"))

	v.Post(first+"/reading", "column_name=99").Expect(http.StatusUnprocessableEntity).Says("#entries", "Tuft")
	v.Post(first+"/reading", "column_name=1&scale=255").Follow().Says("#entries", "Tufty").Says("#entries", "20% · rate 51").Press(
		"#read-again").
		Says(
			"#entries", "Tufty").Says(
		"#entries", "rate 51")

	if v.saved(game).Dex.At(0).Name != "Tuft" || v.Get("/dexes").Find("#dexes li").Length() != builtInDexes+1 {
		t.Error("the game's Pokédex changed, or the old reading is still listed")
	}
}

func TestSharingRenamingAndDeleting(t *testing.T) {
	s := newSite(t, Config{})
	owner, friend := s.visitor(t), s.visitor(t)
	path := owner.Upload("/dexes", owner.Get("/dexes/sample.txt").Body.String(), "").Location()
	owner.Post(path+"/name", "name=+").Expect(http.StatusUnprocessableEntity).Says("#notice", "name is empty")
	link := owner.Post(path+"/name", "name=Hedgerow").Follow().Press("#share").Find("#share-link").AttrOr("value", "")
	link = strings.TrimPrefix(link, "http://tallgrass.home")

	shared := friend.Get(link).Expect(http.StatusOK).Says("h1", "Hedgerow")
	if shared.Has("#delete-dex") || strings.Contains(shared.Body.String(), path) {
		t.Error("the shared page offers what is the owner's")
	}
	game := friend.start("mode=safari&dex=" + shared.Find("[name=dex]").AttrOr("value", ""))
	owner.Get(path).Press("#delete-dex").Press("button.danger")
	friend.Get(link).Expect(http.StatusNotFound)
	owner.Get(path).Expect(http.StatusNotFound)
	friend.move(game, "hunt", "").Follow()
	friend.Post(game+"/again", "").Follow()
}

func TestDownloadsReadBackAndKeepFormulasAsText(t *testing.T) {
	v := newVisitor(t)
	path := v.Upload("/dexes", `[{"number": 7, "name": "=1+1", "types": ["Ice", "Dark"], "capture_rate": 200}]`, "").Location()
	csv := v.Get(path + "/pokedex.csv").Body.String()
	if !strings.Contains(csv, "'=1+1") || v.Upload("/dexes", csv, "").Follow().Text("#entries") != v.Get(path).Text("#entries") {
		t.Errorf("the CSV does not read back, or holds a formula: %s", csv)
	}
	v.Upload("/dexes", v.Get(path+"/pokedex.txt").Body.String(), "").Follow().Says("#entries", "=1+1").Says("#entries", "#007 · 78%")
	game := v.start("mode=safari&dex=" + strings.TrimPrefix(path, "/dexes/"))
	v.move(game, "hunt", "")
	if got := v.Get(game + "/statistics.csv").Body.String(); got != "\uFEFFNumber,Name,Seen,Caught\n7,'=1+1,1,0\n" {
		t.Errorf("got %q", got)
	}
}

func TestOnlyFiftyErrorsAreListed(t *testing.T) {
	file := "60\n"
	for number := range 60 {
		file += fmt.Sprintf("%d Tuft Grass 10%d1\n", number, number)
	}
	page := newVisitor(t).Upload("/dexes", file, "").Says("#notice", "60 problems")
	if listed := page.Find("#errors li").Length(); listed != 50 {
		t.Errorf("%d are listed", listed)
	}
}

func TestARefusedCorrectionOrNameKeepsWhatWasTyped(t *testing.T) {
	v := newVisitor(t)
	preview := v.Upload("/dexes", "name,type,catch\nTuft,Grass,51\n", "").Follow()
	for _, typed := range []string{"column_name=-1&scale=255", "column_name=1&column_type1=1&scale=fraction"} {
		kept := preview.PressWith("#read-again", typed).Expect(http.StatusUnprocessableEntity).FieldsOf("#read-again")
		want, _ := url.ParseQuery(typed)
		for name := range want {
			if kept.Get(name) != want.Get(name) {
				t.Errorf("after %s, %s is %q", typed, name, kept.Get(name))
			}
		}
	}
	long := strings.Repeat("n", 300)
	if got := preview.PressWith("#rename", "name="+long).Expect(http.StatusUnprocessableEntity).FieldsOf("#rename").Get("name"); got != long {
		t.Errorf("the name is %q", got)
	}
}

func TestADeadShareLinkSaysThatSharingHasStopped(t *testing.T) {
	s := newSite(t, Config{})
	shared := s.visitor(t).Upload("/dexes", dexfile.Sample, "").Follow().Press("#share")
	link := strings.TrimPrefix(shared.Find("#share-link").AttrOr("value", ""), "http://tallgrass.home")
	guest := s.visitor(t)
	oldTab := guest.Get(link)
	shared.Press("#unshare")
	for _, path := range []string{link, link + "/pokedex.csv"} {
		if guest.Get(path).Expect(http.StatusNotFound).Says("#notice", "stopped sharing").Has("main a[href^='/account']") {
			t.Error("the guest is told to sign in")
		}
	}
	oldTab.PressWith("#start", "trainer=Gus&mode=safari").Says("#notice", "sharing has stopped")
}
