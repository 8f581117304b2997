package handlers

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game/dexfile"
)

func countGames(v *visitor) int { return v.get("/").Find("#games li").Length() }

func TestARecoveryCodeJoinsTwoDevices(t *testing.T) {
	s := newSite(t, Config{})
	laptop, phone, later := s.visitor(t), s.visitor(t), s.visitor(t)
	path := laptop.start("mode=adventure")
	if laptop.get(path + "/hunt").has("#recovery-tip") {
		t.Error("the code is mentioned with nothing to lose")
	}
	if !laptop.move(path, "end-day", "").follow().has("#recovery-tip") {
		t.Error("the code is not mentioned")
	}
	code := laptop.get("/account").press("#new-code").text("#recovery-code")
	if len(code) != 24 || laptop.get("/").has("#recovery-tip") {
		t.Errorf("got %q, or it is still mentioned", code)
	}

	phone.start("mode=safari")
	phone.post("/account/recover", "code=AAAA").expect(http.StatusUnprocessableEntity).says("#notice", "No player")
	sloppy := strings.NewReplacer("-", " ", "0", "o", "1", "l").Replace(strings.ToLower(code))
	phone.post("/account/recover", "code="+url.QueryEscape(sloppy)).follow()
	if countGames(phone) != 2 || countGames(laptop) != 2 {
		t.Error("the devices do not both have both games")
	}

	replaced := phone.get("/account").press("#new-code").says("#question", "stop working").press("button.danger").text("#recovery-code")
	later.post("/account/recover", "code="+code).expect(http.StatusUnprocessableEntity)
	later.post("/account/recover", "code="+replaced).follow()
	phone.get("/account").press("#sign-out").press("button.danger")
	if countGames(phone) != 0 || countGames(later) != 2 {
		t.Error("signing out did not leave just that device")
	}
	later.get("/account").press("#delete-all").press("button.danger")
	laptop.get(path + "/hunt").expect(http.StatusNotFound)
	phone.post("/account/recover", "code="+replaced).expect(http.StatusUnprocessableEntity)
	laptop.start("mode=safari")
}

func TestSigningInOnSomeoneElsesBrowserTakesNothingOfTheirs(t *testing.T) {
	s := newSite(t, Config{})
	shared, ownersPhone, guest := s.visitor(t), s.visitor(t), s.visitor(t)
	owners, guests := shared.start("mode=safari"), guest.start("mode=safari")
	ownersPhone.post("/account/recover", "code="+shared.post("/account/code", "").text("#recovery-code")).follow()

	shared.post("/account/recover", "code="+guest.post("/account/code", "").text("#recovery-code")).
		says("#question", "a recovery code of their own").press("button.danger")
	shared.get(guests + "/hunt").expect(http.StatusOK)
	guest.get(owners + "/hunt").expect(http.StatusNotFound)
	ownersPhone.get(guests + "/hunt").expect(http.StatusNotFound)
	shared.post("/account/delete", "confirm=yes").follow()
	ownersPhone.get(owners + "/hunt").expect(http.StatusOK)
}

func TestAGameMovesToAnotherServerAndGoesOnTheSame(t *testing.T) {
	here, there := newVisitor(t), newVisitor(t)
	dexID := strings.TrimPrefix(here.upload("/dexes", dexfile.Sample, "").location(), "/dexes/")
	for _, id := range []string{"kanto", dexID} {
		path := here.start("mode=adventure&trainer=" + url.QueryEscape("Zoë 🌾 李") + "&dex=" + id)
		here.get(path + "/hunt").press("#hunt").press("#throw-ultra")
		here.move(path, "build", "kind=farmland&x=1&y=1")
		copied := strings.TrimSuffix(there.upload("/games/import", here.export(path), "").location(), "/hunt")
		for _, action := range []string{"end-day", "hunt"} {
			here.move(path, action, "").follow()
			there.move(copied, action, "").follow()
		}
		if there.export(copied) != here.export(path) || there.saved(copied).Trainer != "Zoë 🌾 李" {
			t.Errorf("on %s the games differ", id)
		}
		here.upload("/games/import", here.export(path), "").follow()
	}
	if countGames(here) != 4 {
		t.Error("an import did not make a new game")
	}
}

func TestABadImportChangesNothing(t *testing.T) {
	v := newVisitor(t)
	good := v.export(v.start("mode=safari"))
	for want, file := range map[string]string{
		"cut off":     good[:900],
		"not a saved": dexfile.Sample,
		"newer":       strings.Replace(good, `"version":1`, `"version":2`, 1),
		"-1 Poké":     strings.Replace(good, `"poke":10`, `"poke":-1`, 1),
	} {
		v.upload("/games/import", file, "").expect(http.StatusUnprocessableEntity).says("#notice", want)
	}
	v.post("/games/import", "").expect(http.StatusUnprocessableEntity).says("#notice", "Choose")
	if countGames(v) != 1 {
		t.Error("a bad import changed the games")
	}
}

func TestDeletingAGameAsksFirst(t *testing.T) {
	v := newVisitor(t)
	kept, doomed := v.start("mode=safari"), v.start("mode=safari")
	question := v.post(doomed+"/delete", "").expect(http.StatusOK)
	v.get(doomed + "/hunt").expect(http.StatusOK)
	question.press("button.danger")
	v.get(doomed + "/hunt").expect(http.StatusNotFound)
	v.get(kept + "/hunt").expect(http.StatusOK)
}

// A simple program keeps only the last cookie that it was sent.
func TestABareRequestSetsNoCookieButThePlayers(t *testing.T) {
	s := newSite(t, Config{})
	v := s.visitor(t)
	game, dex := v.start("mode=safari"), v.upload("/dexes", dexfile.Sample, "").location()
	for _, r := range []reply{
		s.visitor(t).post("/account/recover", "code="+v.post("/account/code", "").text("#recovery-code")),
		v.post(game+"/delete", "confirm=yes"), v.post(dex+"/delete", "confirm=yes"), v.post("/account/sign-out", "confirm=yes"),
	} {
		for _, cookie := range r.expect(http.StatusSeeOther).Result().Cookies() {
			if strings.Count(cookie.Name, "_") > 1 {
				t.Errorf("the way to %s sets %s", r.location(), cookie.Name)
			}
		}
	}
}

func TestWalkingAwayFromASignInLeavesNoCodeBehind(t *testing.T) {
	s := newSite(t, Config{})
	owner, shared := s.visitor(t), s.visitor(t)
	owner.start("mode=safari")
	shared.start("mode=safari")
	shared.post("/account/recover", "games=ask&code="+owner.post("/account/code", "").text("#recovery-code")).follow().says("h1", "Are these yours too")
	shared.get("/")
	shared.get("/account/recover").expect(http.StatusSeeOther)
}

func TestAStoredNameThatCannotBeSeenPlaysAgain(t *testing.T) {
	v := newVisitor(t)
	file := strings.Replace(v.export(v.start("mode=safari")), `"Tess"`, `"\u3164"`, 1)
	imported := v.playing(v.upload("/games/import", file, ""))
	v.get("/trainer").says("h1", "Tess’s card")
	v.post(imported.game+"/again", "").follow().says("h1", "Welcome, Unnamed!")
}

func TestSigningInSpendsNoneOfTheBudgetForNewPlayers(t *testing.T) {
	site := newSite(t, Config{})
	owner := site.visitor(t)
	owner.start("mode=safari")
	code := owner.post("/account/code", "").text("#recovery-code")

	s := &server{Config: Config{Store: site.store, RateLimits: true}, cookies: newCookies(make([]byte, 64)), limiters: newLimiters()}
	x := &exchange{w: httptest.NewRecorder(), r: httptest.NewRequest(http.MethodPost, signInURL, nil), ctx: t.Context(), cookies: s.cookies}
	if err := s.signInWith(x, code, gamesBring); err != nil {
		t.Fatal(err)
	}
	if left := s.limiter(x, newPlayers).Tokens(); left != float64(newPlayers.burst) {
		t.Errorf("%v of %d new players are left", left, newPlayers.burst)
	}
}
