package handlers

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game/dexfile"
)

func countGames(v *visitor) int { return v.Get("/").Find("#games li").Length() }

func TestARecoveryCodeJoinsTwoDevices(t *testing.T) {
	s := newSite(t, Config{})
	laptop, phone, later := s.visitor(t), s.visitor(t), s.visitor(t)
	path := laptop.start("mode=adventure")
	if laptop.Get(path + "/hunt").Has("#recovery-tip") {
		t.Error("the code is mentioned with nothing to lose")
	}
	if !laptop.move(path, "end-day", "").Follow().Has("#recovery-tip") {
		t.Error("the code is not mentioned")
	}
	code := laptop.Get("/account").Press("#new-code").Text("#recovery-code")
	if len(code) != 24 || laptop.Get("/").Has("#recovery-tip") {
		t.Errorf("got %q, or it is still mentioned", code)
	}

	phone.start("mode=safari")
	phone.Post("/account/recover", "code=AAAA").Expect(http.StatusUnprocessableEntity).Says("#notice", "No player")
	sloppy := strings.NewReplacer("-", " ", "0", "o", "1", "l").Replace(strings.ToLower(code))
	phone.Post("/account/recover", "code="+url.QueryEscape(sloppy)).Follow()
	if countGames(phone) != 2 || countGames(laptop) != 2 {
		t.Error("the devices do not both have both games")
	}

	replaced := phone.Get("/account").Press("#new-code").Says("#question", "stop working").Press("button.danger").Text("#recovery-code")
	later.Post("/account/recover", "code="+code).Expect(http.StatusUnprocessableEntity)
	later.Post("/account/recover", "code="+replaced).Follow()
	phone.Get("/account").Press("#sign-out").Press("button.danger")
	if countGames(phone) != 0 || countGames(later) != 2 {
		t.Error("signing out did not leave just that device")
	}
	later.Get("/account").Press("#delete-all").Press("button.danger")
	laptop.Get(path + "/hunt").Expect(http.StatusNotFound)
	phone.Post("/account/recover", "code="+replaced).Expect(http.StatusUnprocessableEntity)
	laptop.start("mode=safari")
}

func TestSigningInOnSomeoneElsesBrowserTakesNothingOfTheirs(t *testing.T) {
	s := newSite(t, Config{})
	shared, ownersPhone, guest := s.visitor(t), s.visitor(t), s.visitor(t)
	owners, guests := shared.start("mode=safari"), guest.start("mode=safari")
	ownersPhone.Post("/account/recover", "code="+shared.Post("/account/code", "").Text("#recovery-code")).Follow()

	shared.Post("/account/recover", "code="+guest.Post("/account/code", "").Text("#recovery-code")).Says(
		"#question", "a recovery code of their own").Press(

		"button.danger")

	shared.Get(guests + "/hunt").Expect(http.StatusOK)
	guest.Get(owners + "/hunt").Expect(http.StatusNotFound)
	ownersPhone.Get(guests + "/hunt").Expect(http.StatusNotFound)
	shared.Post("/account/delete", "confirm=yes").Follow()
	ownersPhone.Get(owners + "/hunt").Expect(http.StatusOK)
}

func TestAGameMovesToAnotherServerAndGoesOnTheSame(t *testing.T) {
	here, there := newVisitor(t), newVisitor(t)
	dexID := strings.TrimPrefix(here.Upload("/dexes", dexfile.Sample, "").Location(), "/dexes/")
	for _, id := range []string{"kanto", dexID} {
		path := here.start("mode=adventure&trainer=" + url.QueryEscape("Zoë 🌾 李") + "&dex=" + id)
		here.Get(path + "/hunt").Press("#hunt").Press("#throw-ultra")
		here.move(path, "build", "kind=farmland&x=1&y=1")
		copied := strings.TrimSuffix(there.Upload("/games/import", here.export(path), "").Location(), "/hunt")
		for _, action := range []string{"end-day", "hunt"} {
			here.move(path, action, "").Follow()
			there.move(copied, action, "").Follow()
		}
		if there.export(copied) != here.export(path) || there.saved(copied).Trainer != "Zoë 🌾 李" {
			t.Errorf("on %s the games differ", id)
		}
		here.Upload("/games/import", here.export(path), "").Follow()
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
		v.Upload("/games/import", file, "").Expect(http.StatusUnprocessableEntity).Says("#notice", want)
	}
	v.Post("/games/import", "").Expect(http.StatusUnprocessableEntity).Says("#notice", "Choose")
	if countGames(v) != 1 {
		t.Error("a bad import changed the games")
	}
}

func TestDeletingAGameAsksFirst(t *testing.T) {
	v := newVisitor(t)
	kept, doomed := v.start("mode=safari"), v.start("mode=safari")
	question := v.Post(doomed+"/delete", "").Expect(http.StatusOK)
	v.Get(doomed + "/hunt").Expect(http.StatusOK)
	question.Press("button.danger")
	v.Get(doomed + "/hunt").Expect(http.StatusNotFound)
	v.Get(kept + "/hunt").Expect(http.StatusOK)
}

// A simple program keeps only the last cookie that it was sent.
func TestABareRequestSetsNoCookieButThePlayers(t *testing.T) {
	s := newSite(t, Config{})
	v := s.visitor(t)
	game, dex := v.start("mode=safari"), v.Upload("/dexes", dexfile.Sample, "").Location()
	for _, r := range []reply{
		s.visitor(t).Post("/account/recover", "code="+v.Post("/account/code", "").Text("#recovery-code")),
		v.Post(game+"/delete", "confirm=yes"), v.Post(dex+"/delete", "confirm=yes"), v.Post("/account/sign-out", "confirm=yes"),
	} {
		for _, cookie := range r.Expect(http.StatusSeeOther).Cookies {
			if strings.Count(cookie.Name, "_") > 1 {
				t.Errorf("the way to %s sets %s", r.Location(), cookie.Name)
			}
		}
	}
}

func TestWalkingAwayFromASignInLeavesNoCodeBehind(t *testing.T) {
	s := newSite(t, Config{})
	owner, shared := s.visitor(t), s.visitor(t)
	owner.start("mode=safari")
	shared.start("mode=safari")
	shared.Post("/account/recover", "games=ask&code="+owner.Post("/account/code", "").Text("#recovery-code")).Follow().Says("h1", "Are these yours too")
	shared.Get("/")
	shared.Get("/account/recover").Expect(http.StatusSeeOther)
}

func TestAStoredNameThatCannotBeSeenPlaysAgain(t *testing.T) {
	v := newVisitor(t)
	file := strings.Replace(v.export(v.start("mode=safari")), `"Tess"`, `"\u3164"`, 1)
	imported := v.playing(v.Upload("/games/import", file, ""))
	v.Get("/trainer").Says("h1", "Tess’s card")
	v.Post(imported.game+"/again", "").Follow().Says("h1", "Welcome, Unnamed!")
}

func TestSigningInSpendsNoneOfTheBudgetForNewPlayers(t *testing.T) {
	site := newSite(t, Config{})
	owner := site.visitor(t)
	owner.start("mode=safari")
	code := owner.Post("/account/code", "").Text("#recovery-code")

	s := &server{Config: Config{Store: site.store, RateLimits: true}, cookies: newCookies(make([]byte, 64)), limiters: newLimiters()}
	x := &exchange{w: httptest.NewRecorder(), r: httptest.NewRequest(http.MethodPost, signInURL, nil), ctx: t.Context(), cookies: s.cookies}
	if err := s.signInWith(x, code, gamesBring); err != nil {
		t.Fatal(err)
	}
	if left := s.limiter(x, newPlayers).Tokens(); left != float64(newPlayers.burst) {
		t.Errorf("%v of %d new players are left", left, newPlayers.burst)
	}
}
