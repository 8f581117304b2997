package handlers

import (
	"net/http"
	"strings"
	"testing"
)

// shinyFirst is a seed whose first meeting is shiny.
const shinyFirst = "seed=shiny+124"

func (v *visitor) collected() string {
	return v.Get("/trainer").Expect(http.StatusOK).Text("#collected")
}

func TestTheCollectionOutlivesGamesAndFollowsThePlayer(t *testing.T) {
	s := newSite(t, Config{})
	laptop, phone := s.visitor(t), s.visitor(t)
	if got := laptop.collected(); got != "0" {
		t.Errorf("a visitor has %s", got)
	}
	oddish := "dex=" + laptop.sureCatches("Oddish")
	e := laptop.safari(oddish).throwUntil(1, bestFirst)
	e.Get(e.game+"/hunt").Says("#news", "New to your collection")
	if again := laptop.safari(oddish).throwUntil(1, bestFirst); again.Get(again.game + "/hunt").Has("#news") {
		t.Error("a second game's Oddish is new too")
	}
	laptop.safari("dex="+laptop.sureCatches("Mossling")).throwUntil(1, bestFirst)
	laptop.Post(e.game+"/delete", "confirm=yes").Follow()

	s.setClock(t, "2026-07-01T12:00:00Z")
	shiny := phone.safari(shinyFirst+"&dex="+phone.sureCatches("oddish")).throwUntil(1, bestFirst)
	phone.Get(shiny.game+"/hunt").Says(".nameplate", "Shiny").Says("#news", "new shiny")
	phone.Get(shiny.game+"/pokedex/1").Says(".entry-card", "Shiny")
	phone.join(phone.host("dex="+phone.sureCatches("Togepi")), "Ann").throwUntil(1, bestFirst)
	phone.signInAs(laptop)
	laptop.Get("/trainer").Says("#collected", "2").Says("#shinies", "1").Says(
		"#kanto .gallery", "Oddish").Says(
		"#kanto .shiny", "Shiny").Says(
		"#kanto .gallery", "15 Jun 2026").Says(
		"#johto .gallery", "Togepi")

	laptop.Get("/").Says("#collected", "2")

	laptop.Get("/account/delete").Says("#question", "2 collected species").Press("button.danger")
	if got := phone.collected(); got != "0" {
		t.Errorf("%s are left after deleting everything", got)
	}
}

func TestAnImportedGameAddsNothingToTheCard(t *testing.T) {
	here, there := newVisitor(t), newVisitor(t)
	played := here.safari("").throwUntil(10, bestFirst)
	imported := there.playing(there.Upload("/games/import", here.export(played.game), ""))
	imported.throws = played.throws
	if imported.throwUntil(30, bestFirst); here.collected() == "0" || there.collected() != "0" || there.Get("/trainer").Has("#records li") {
		t.Errorf("the player has %s, and the importer %s", here.collected(), there.collected())
	}
}

func TestOnlyABetterResultIsANewRecord(t *testing.T) {
	v := newVisitor(t)
	sure := "dex=" + v.sureCatches("Tuft")
	v.safari(sure).throwUntil(2, bestFirst).quit().summary().Says("#news", "best score")
	if v.safari(sure).throwUntil(2, bestFirst).quit().summary().Has("#news") {
		t.Error("an equal score is a record")
	}
	v.safari(sure).throwUntil(30, bestFirst)
	if v.Get("/trainer").Says("[data-feat=score]", "90").Has("[data-feat=skill]") {
		t.Error("a skill with nothing at stake is a record")
	}
	skill := v.safari("").throwUntil(30, bestFirst).summary().Says("#news", "best skill").Text("#skill")
	v.Get("/trainer").Says("[data-feat=skill] strong", skill)

	for _, c := range []struct {
		days   int
		record bool
	}{{3, true}, {4, false}, {2, true}} {
		path := v.start("mode=adventure&" + sure)
		for range c.days - 1 {
			v.move(path, "end-day", "")
		}
		v.move(path, "hunt", "")
		if won := v.move(path, "throw", "ball=ultra").Follow(); !won.Has("#win") || strings.Contains(won.Text("#news"), "fastest win") != c.record {
			t.Errorf("a win on day %d says %q", c.days, won.Text("#news"))
		}
	}
	v.Get("/trainer").Says("[data-feat=win] strong", "2 days")
}

func TestTheStartPageTellsGamesOfOneNameApart(t *testing.T) {
	v := newVisitor(t)
	first := v.safari("")
	v.safari("").quit()
	page := v.Get("/").Says("#games li:last-child b", "Tess’s Safari (2)")
	if got := page.Find("#games li:first-child a").AttrOr("href", ""); got != first.game+"/hunt" {
		t.Errorf("the game under way is not first: %s", got)
	}
}
