package handlers

import (
	"net/http"
	"strings"
	"testing"
)

// shinyFirst is a seed whose first meeting is shiny.
const shinyFirst = "seed=shiny+124"

func (v *visitor) collected() string {
	return v.get("/trainer").expect(http.StatusOK).text("#collected")
}

func TestTheCollectionOutlivesGamesAndFollowsThePlayer(t *testing.T) {
	s := newSite(t, Config{})
	laptop, phone := s.visitor(t), s.visitor(t)
	if got := laptop.collected(); got != "0" {
		t.Errorf("a visitor has %s", got)
	}
	oddish := "dex=" + laptop.sureCatches("Oddish")
	e := laptop.safari(oddish).throwUntil(1, bestFirst)
	e.get(e.game+"/hunt").says("#news", "New to your collection")
	if again := laptop.safari(oddish).throwUntil(1, bestFirst); again.get(again.game + "/hunt").has("#news") {
		t.Error("a second game's Oddish is new too")
	}
	laptop.safari("dex="+laptop.sureCatches("Mossling")).throwUntil(1, bestFirst)
	laptop.post(e.game+"/delete", "confirm=yes").follow()

	s.setClock(t, "2026-07-01T12:00:00Z")
	shiny := phone.safari(shinyFirst+"&dex="+phone.sureCatches("oddish")).throwUntil(1, bestFirst)
	phone.get(shiny.game+"/hunt").says(".nameplate", "Shiny").says("#news", "new shiny")
	phone.get(shiny.game+"/pokedex/1").says(".entry-card", "Shiny")
	phone.join(phone.host("dex="+phone.sureCatches("Togepi")), "Ann").throwUntil(1, bestFirst)
	phone.signInAs(laptop)
	laptop.get("/trainer").says("#collected", "2").says("#shinies", "1").
		says("#kanto .gallery", "Oddish").says("#kanto .shiny", "Shiny").says("#kanto .gallery", "15 Jun 2026").says("#johto .gallery", "Togepi")
	laptop.get("/").says("#collected", "2")

	laptop.get("/account/delete").says("#question", "2 collected species").press("button.danger")
	if got := phone.collected(); got != "0" {
		t.Errorf("%s are left after deleting everything", got)
	}
}

func TestAnImportedGameAddsNothingToTheCard(t *testing.T) {
	here, there := newVisitor(t), newVisitor(t)
	played := here.safari("").throwUntil(10, bestFirst)
	imported := there.playing(there.upload("/games/import", here.export(played.game), ""))
	imported.throws = played.throws
	if imported.throwUntil(30, bestFirst); here.collected() == "0" || there.collected() != "0" || there.get("/trainer").has("#records li") {
		t.Errorf("the player has %s, and the importer %s", here.collected(), there.collected())
	}
}

func TestOnlyABetterResultIsANewRecord(t *testing.T) {
	v := newVisitor(t)
	sure := "dex=" + v.sureCatches("Tuft")
	v.safari(sure).throwUntil(2, bestFirst).quit().summary().says("#news", "best score")
	if v.safari(sure).throwUntil(2, bestFirst).quit().summary().has("#news") {
		t.Error("an equal score is a record")
	}
	v.safari(sure).throwUntil(30, bestFirst)
	if v.get("/trainer").says("[data-feat=score]", "90").has("[data-feat=skill]") {
		t.Error("a skill with nothing at stake is a record")
	}
	skill := v.safari("").throwUntil(30, bestFirst).summary().says("#news", "best skill").text("#skill")
	v.get("/trainer").says("[data-feat=skill] strong", skill)

	for _, c := range []struct {
		days   int
		record bool
	}{{3, true}, {4, false}, {2, true}} {
		path := v.start("mode=adventure&" + sure)
		for range c.days - 1 {
			v.move(path, "end-day", "")
		}
		v.move(path, "hunt", "")
		if won := v.move(path, "throw", "ball=ultra").follow(); !won.has("#win") || strings.Contains(won.text("#news"), "fastest win") != c.record {
			t.Errorf("a win on day %d says %q", c.days, won.text("#news"))
		}
	}
	v.get("/trainer").says("[data-feat=win] strong", "2 days")
}

func TestTheStartPageTellsGamesOfOneNameApart(t *testing.T) {
	v := newVisitor(t)
	first := v.safari("")
	v.safari("").quit()
	page := v.get("/").says("#games li:last-child b", "Tess’s Safari (2)")
	if got := page.Find("#games li:first-child a").AttrOr("href", ""); got != first.game+"/hunt" {
		t.Errorf("the game under way is not first: %s", got)
	}
}
