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
	v.post("/dexes", "text=+").expect(http.StatusUnprocessableEntity).says("#errors", "Choose a file")
	v.upload("/dexes", "", "").expect(http.StatusUnprocessableEntity).says("#errors", "empty")
	v.upload("/dexes", dexfile.Sample, "scale=furlongs").expect(http.StatusUnprocessableEntity).says("#errors", "furlongs")
	v.upload("/dexes", strings.Repeat(" ", int(dexBody.limit)), "").expect(http.StatusRequestEntityTooLarge).says("#errors", "16 MB")
	v.post("/dexes", "text="+url.QueryEscape(file)).expect(http.StatusUnprocessableEntity).says("#text", "2 Drip WATER 3q3")
	page := v.upload("/dexes", file, "").expect(http.StatusUnprocessableEntity).says("#errors", "Line 3").says("#errors", "3q3").says("#errors", "Line 4")
	if page.Header().Get("Set-Cookie") != "" || page.Find("#dexes li").Length() != builtInDexes {
		t.Error("a bad file stored something")
	}
	page.press("#skip-rows").says("h1", "my creatures 1 entry").says("#entries", "Mr. Tuft").says("#entries", "45%").says("#warnings", "3q3")
}

func TestAReadingCanBeCorrectedWithoutHarmingGames(t *testing.T) {
	v := newVisitor(t)
	first := v.upload("/dexes", "name,nickname,type,catch\nTuft,Tufty,Grass,51\n", "").location()
	v.get(first).says("#reading", "a guess").says("#entries", "51%")
	game := v.start("mode=safari&dex=" + strings.TrimPrefix(first, "/dexes/"))

	v.post(first+"/reading", "column_name=99").expect(http.StatusUnprocessableEntity).says("#entries", "Tuft")
	v.post(first+"/reading", "column_name=1&scale=255").follow().says("#entries", "Tufty").says("#entries", "20% · rate 51").
		press("#read-again").says("#entries", "Tufty").says("#entries", "rate 51")
	if v.saved(game).Dex.At(0).Name != "Tuft" || v.get("/dexes").Find("#dexes li").Length() != builtInDexes+1 {
		t.Error("the game's Pokédex changed, or the old reading is still listed")
	}
}

func TestSharingRenamingAndDeleting(t *testing.T) {
	s := newSite(t, Config{})
	owner, friend := s.visitor(t), s.visitor(t)
	path := owner.upload("/dexes", owner.get("/dexes/sample.txt").Body.String(), "").location()
	owner.post(path+"/name", "name=+").expect(http.StatusUnprocessableEntity).says("#notice", "name is empty")
	link := owner.post(path+"/name", "name=Hedgerow").follow().press("#share").Find("#share-link").AttrOr("value", "")
	link = strings.TrimPrefix(link, "http://tallgrass.home")

	shared := friend.get(link).expect(http.StatusOK).says("h1", "Hedgerow")
	if shared.has("#delete-dex") || strings.Contains(shared.Body.String(), path) {
		t.Error("the shared page offers what is the owner's")
	}
	game := friend.start("mode=safari&dex=" + shared.Find("[name=dex]").AttrOr("value", ""))
	owner.get(path).press("#delete-dex").press("button.danger")
	friend.get(link).expect(http.StatusNotFound)
	owner.get(path).expect(http.StatusNotFound)
	friend.move(game, "hunt", "").follow()
	friend.post(game+"/again", "").follow()
}

func TestDownloadsReadBackAndKeepFormulasAsText(t *testing.T) {
	v := newVisitor(t)
	path := v.upload("/dexes", `[{"number": 7, "name": "=1+1", "types": ["Ice", "Dark"], "capture_rate": 200}]`, "").location()
	csv := v.get(path + "/pokedex.csv").Body.String()
	if !strings.Contains(csv, "'=1+1") || v.upload("/dexes", csv, "").follow().text("#entries") != v.get(path).text("#entries") {
		t.Errorf("the CSV does not read back, or holds a formula: %s", csv)
	}
	v.upload("/dexes", v.get(path+"/pokedex.txt").Body.String(), "").follow().says("#entries", "=1+1").says("#entries", "#007 · 78%")
	game := v.start("mode=safari&dex=" + strings.TrimPrefix(path, "/dexes/"))
	v.move(game, "hunt", "")
	if got := v.get(game + "/statistics.csv").Body.String(); got != "\uFEFFNumber,Name,Seen,Caught\n7,'=1+1,1,0\n" {
		t.Errorf("got %q", got)
	}
}

func TestOnlyFiftyErrorsAreListed(t *testing.T) {
	file := "60\n"
	for number := range 60 {
		file += fmt.Sprintf("%d Tuft Grass 10%d1\n", number, number)
	}
	page := newVisitor(t).upload("/dexes", file, "").says("#notice", "60 problems")
	if listed := page.Find("#errors li").Length(); listed != 50 {
		t.Errorf("%d are listed", listed)
	}
}

func TestARefusedCorrectionOrNameKeepsWhatWasTyped(t *testing.T) {
	v := newVisitor(t)
	preview := v.upload("/dexes", "name,type,catch\nTuft,Grass,51\n", "").follow()
	for _, typed := range []string{"column_name=-1&scale=255", "column_name=1&column_type1=1&scale=fraction"} {
		kept := preview.pressWith("#read-again", typed).expect(http.StatusUnprocessableEntity).fieldsOf("#read-again")
		want, _ := url.ParseQuery(typed)
		for name := range want {
			if kept.Get(name) != want.Get(name) {
				t.Errorf("after %s, %s is %q", typed, name, kept.Get(name))
			}
		}
	}
	long := strings.Repeat("n", 300)
	if got := preview.pressWith("#rename", "name="+long).expect(http.StatusUnprocessableEntity).fieldsOf("#rename").Get("name"); got != long {
		t.Errorf("the name is %q", got)
	}
}

func TestADeadShareLinkSaysThatSharingHasStopped(t *testing.T) {
	s := newSite(t, Config{})
	shared := s.visitor(t).upload("/dexes", dexfile.Sample, "").follow().press("#share")
	link := strings.TrimPrefix(shared.Find("#share-link").AttrOr("value", ""), "http://tallgrass.home")
	guest := s.visitor(t)
	oldTab := guest.get(link)
	shared.press("#unshare")
	for _, path := range []string{link, link + "/pokedex.csv"} {
		if guest.get(path).expect(http.StatusNotFound).says("#notice", "stopped sharing").has("main a[href^='/account']") {
			t.Error("the guest is told to sign in")
		}
	}
	oldTab.pressWith("#start", "trainer=Gus&mode=safari").says("#notice", "sharing has stopped")
}
