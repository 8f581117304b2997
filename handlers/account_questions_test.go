package handlers

import (
	"net/http"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game/dexfile"
)

const yes = "button.danger"

func (v *visitor) makeCode() string {
	return v.post("/account/code", "confirm=yes").text("#recovery-code")
}

func (v *visitor) typeCode(code string) reply {
	v.t.Helper()
	return v.get("/account").pressWith("#recover", "code="+code)
}

func (s testSite) opens(t *testing.T, code string) bool {
	return s.visitor(t).post("/account/recover", "code="+code).Code == http.StatusSeeOther
}

func TestNoReloadOrSecondPressReplacesACode(t *testing.T) {
	s := newSite(t, Config{})
	v := s.visitor(t)
	v.start("mode=safari")
	page, oldTab := v.get("/account"), v.get("/account")
	first := page.press("#new-code").text("#recovery-code")
	oldTab.press("#new-code").expect(http.StatusConflict).says("#notice", "No code was made")
	if again := page.press("#new-code").text("#recovery-code"); again != first || !s.opens(t, first) {
		t.Errorf("got %s and then %s", first, again)
	}

	question, oldQuestion := v.get("/account").press("#new-code"), v.get("/account/code")
	shown := question.press(yes)
	second := shown.text("#recovery-code")
	if shown.reload().has("#recovery-code") {
		t.Error("the code is shown twice")
	}
	question.press(yes).says("#recovery-code", second)
	oldQuestion.press(yes).expect(http.StatusConflict)
	page.press("#new-code").expect(http.StatusConflict)
	if s.opens(t, first) || !s.opens(t, second) {
		t.Error("the code that was shown last is not the one that works")
	}
}

func TestSigningInAsksWhetherTheBrowsersGamesComeAlong(t *testing.T) {
	for name, part := range map[string]func(shared, phone *visitor){
		"sign out": func(shared, _ *visitor) {
			shared.get("/account").says("#set-aside", "1 game and 1 Pokédex").press("#sign-out").press(yes).says("#done", "1 game and 1 Pokédex back")
		},
		"delete":              func(shared, _ *visitor) { shared.get("/account").press("#delete-all").press(yes) },
		"signed out remotely": func(_, phone *visitor) { phone.get("/account").press("#sign-out-others").press(yes) },
		"deleted remotely":    func(_, phone *visitor) { phone.post("/account/delete", "confirm=yes") },
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, Config{})
			shared, phone := s.visitor(t), s.visitor(t)
			theirs, guests, code := shared.start("mode=adventure"), phone.start("mode=safari"), phone.makeCode()
			shared.upload("/dexes", dexfile.Sample, "")
			shared.typeCode("AAAA").says("#notice", "No player")
			shared.typeCode(code).reload().says("#question", "1 game and 1 Pokédex").says("#question", "Tess’s Adventure").says("#question", "my creatures").
				press("[value=leave]").says("#done", "signed in, with 1 game.")
			shared.get(guests + "/hunt").expect(http.StatusOK)
			phone.get(theirs + "/hunt").expect(http.StatusNotFound)

			part(shared, phone)
			shared.get(theirs + "/hunt").expect(http.StatusOK)
			shared.get(guests + "/hunt").expect(http.StatusNotFound)
			if shared.get("/account").has("#set-aside") {
				t.Error("the games still wait")
			}
		})
	}
}

func TestGamesComeAlongOnlyAfterAYes(t *testing.T) {
	s := newSite(t, Config{})
	laptop, phone := s.visitor(t), s.visitor(t)
	laptop.start("mode=safari")
	phone.start("mode=safari")
	code := phone.makeCode()
	question := laptop.typeCode(code)
	laptop.get(question.Find("main a").AttrOr("href", ""))
	if question.reload().location() != "/account" || countGames(phone) != 1 {
		t.Error("cancelling left the code in the browser, or joined the games")
	}
	laptop.post("/account/recover", "games=maybe&code="+code).expect(http.StatusUnprocessableEntity).says("#notice", "bring or leave")
	laptop.typeCode(code).press("[value=bring]").says("#done", "2 games")
	laptop.post("/account/recover", "code=AAAA").expect(http.StatusUnprocessableEntity)
}

// Each question is opened by a player with a game, a Pokédex, a code and a second device.
var questions = map[string]struct {
	open       func(v *visitor, othersCode string) reply
	says, done string
}{
	"delete all":      {onAccount("#delete-all"), "1 game and 1 Pokédex", "(1 game and 1 Pokédex) and your recovery code were deleted"},
	"sign out":        {onAccount("#sign-out"), "You will need your recovery code", "You are signed out"},
	"sign out others": {onAccount("#sign-out-others"), "1 other device", "Signed out 1 other device"},
	"replace code":    {onAccount("#new-code"), "stop working", ""},
	"switch":          {(*visitor).typeCode, "a recovery code of their own", "You are signed in"},
	"delete game":     {func(v *visitor, _ string) reply { return v.get("/").press("#games [action$=delete] button") }, "Tess’s Safari", "game was deleted"},
	"delete Pokédex": {func(v *visitor, _ string) reply {
		return v.get(v.get("/dexes").Find("#dexes li:contains(yours) a").AttrOr("href", "")).press("#delete-dex")
	}, "my creatures", "Pokédex was deleted"},
}

func onAccount(button string) func(*visitor, string) reply {
	return func(v *visitor, _ string) reply { return v.get("/account").press(button) }
}

func (s testSite) playerWithEverything(t *testing.T) (v *visitor, code string) {
	v = s.visitor(t)
	v.start("mode=safari")
	v.upload("/dexes", dexfile.Sample, "")
	code = v.makeCode()
	s.opens(t, code)
	return v, code
}

func TestEveryQuestionSurvivesAReloadAndSaysWhatWasDone(t *testing.T) {
	s := newSite(t, Config{})
	_, othersCode := s.playerWithEverything(t)
	for name, q := range questions {
		t.Run(name, func(t *testing.T) {
			v, _ := s.playerWithEverything(t)
			question := q.open(v, othersCode)
			v.get(question.request.URL.Path+"?confirm=yes").says("#question", q.says)
			if question.reload().says("#question", q.says).press(yes).says("#done", q.done).reload().has("#done") {
				t.Error("it is said twice")
			}
		})
	}
}

func TestEveryQuestionIsBoundToItsPlayer(t *testing.T) {
	s := newSite(t, Config{})
	_, thirdCode := s.playerWithEverything(t)
	for name, q := range questions {
		t.Run(name, func(t *testing.T) {
			v, _ := s.playerWithEverything(t)
			_, othersCode := s.playerWithEverything(t)
			question := q.open(v, thirdCode)
			v.post("/account/recover", "confirm=yes&code="+othersCode).follow()
			before := v.get("/").text("#games") + v.get("/account").text("main")
			if answer := question.press(yes); answer.Code != http.StatusConflict && answer.Code != http.StatusNotFound || question.reload().has(yes) {
				t.Errorf("got status %d, or the question is put to the new player", answer.Code)
			}
			if v.get("/").text("#games")+v.get("/account").text("main") != before || !s.opens(t, othersCode) {
				t.Error("the other player's saves changed")
			}
		})
	}
}

func TestAQuestionIsAskedAgainIfMoreWouldGo(t *testing.T) {
	v := newVisitor(t)
	v.start("mode=safari")
	question := v.get("/account").press("#delete-all")
	v.start("mode=adventure")
	again := question.press(yes).expect(http.StatusConflict).says("#notice", "Nothing was done").says("#question", "2 games")
	again.press(yes).says("#done", "(2 games) were deleted")
}

func TestSigningOutOtherDevicesKeepsThisOne(t *testing.T) {
	s := newSite(t, Config{})
	laptop, code := s.playerWithEverything(t)
	phone := s.visitor(t)
	phone.typeCode(code)
	laptop.get("/account").says("#other-devices", "2 other devices").press("#sign-out-others").press(yes)
	if countGames(phone) != 0 || countGames(laptop) != 1 {
		t.Error("the wrong devices are signed in")
	}
}

// This walks the table of routes, so a new route is covered as soon as it is added.
func TestEveryAddressThatTakesAFormCanBeOpened(t *testing.T) {
	v := newVisitor(t)
	game, dex := v.start("mode=adventure"), v.upload("/dexes", dexfile.Sample, "").location()
	before, challenge := v.export(game), v.host("")
	v.join(challenge, "Tess")
	named := strings.NewReplacer("/c/{code}", challenge, "{attempt}", "1", "{date}", "2026-06-01")
	for _, route := range new(server).routes() {
		if pattern, isPost := strings.CutPrefix(route.pattern, "POST "); isPost {
			for _, path := range pathsOf(named.Replace(pattern), game, dex) {
				page := v.get(path + "?confirm=yes")
				for page.Code == http.StatusSeeOther {
					page = v.get(page.location())
				}
				if page.Code != http.StatusOK {
					t.Errorf("%s gives status %d", path, page.Code)
				}
			}
		}
	}
	if v.export(game) != before {
		t.Error("looking changed the game")
	}
}
