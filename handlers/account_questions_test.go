package handlers

import (
	"net/http"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game/dexfile"
)

const yes = "button.danger"

func (v *visitor) makeCode() string {
	return v.Post("/account/code", "confirm=yes").Text("#recovery-code")
}

func (v *visitor) typeCode(code string) reply {
	v.T.Helper()
	return v.Get("/account").PressWith("#recover", "code="+code)
}

func (s testSite) opens(t *testing.T, code string) bool {
	return s.visitor(t).Post("/account/recover", "code="+code).Code == http.StatusSeeOther
}

func TestNoReloadOrSecondPressReplacesACode(t *testing.T) {
	s := newSite(t, Config{})
	v := s.visitor(t)
	v.start("mode=safari")
	page, oldTab := v.Get("/account"), v.Get("/account")
	first := page.Press("#new-code").Text("#recovery-code")
	oldTab.Press("#new-code").Expect(http.StatusConflict).Says("#notice", "No code was made")
	if again := page.Press("#new-code").Text("#recovery-code"); again != first || !s.opens(t, first) {
		t.Errorf("got %s and then %s", first, again)
	}

	question, oldQuestion := v.Get("/account").Press("#new-code"), v.Get("/account/code")
	shown := question.Press(yes)
	second := shown.Text("#recovery-code")
	if shown.Reload().Has("#recovery-code") {
		t.Error("the code is shown twice")
	}
	question.Press(yes).Says("#recovery-code", second)
	oldQuestion.Press(yes).Expect(http.StatusConflict)
	page.Press("#new-code").Expect(http.StatusConflict)
	if s.opens(t, first) || !s.opens(t, second) {
		t.Error("the code that was shown last is not the one that works")
	}
}

func TestSigningInAsksWhetherTheBrowsersGamesComeAlong(t *testing.T) {
	for name, part := range map[string]func(shared, phone *visitor){
		"sign out": func(shared, _ *visitor) {
			shared.Get("/account").Says("#set-aside", "1 game and 1 Pokédex").Press("#sign-out").Press(yes).Says("#done", "1 game and 1 Pokédex back")
		},
		"delete":              func(shared, _ *visitor) { shared.Get("/account").Press("#delete-all").Press(yes) },
		"signed out remotely": func(_, phone *visitor) { phone.Get("/account").Press("#sign-out-others").Press(yes) },
		"deleted remotely":    func(_, phone *visitor) { phone.Post("/account/delete", "confirm=yes") },
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, Config{})
			shared, phone := s.visitor(t), s.visitor(t)
			theirs, guests, code := shared.start("mode=adventure"), phone.start("mode=safari"), phone.makeCode()
			shared.Upload("/dexes", dexfile.Sample, "")
			shared.typeCode("AAAA").Says("#notice", "No player")
			shared.typeCode(code).Reload().Says("#question", "1 game and 1 Pokédex").Says("#question", "Tess’s Adventure").Says("#question", "my creatures").Press(
				"[value=leave]").
				Says(
					"#done", "signed in, with 1 game.")

			shared.Get(guests + "/hunt").Expect(http.StatusOK)
			phone.Get(theirs + "/hunt").Expect(http.StatusNotFound)

			part(shared, phone)
			shared.Get(theirs + "/hunt").Expect(http.StatusOK)
			shared.Get(guests + "/hunt").Expect(http.StatusNotFound)
			if shared.Get("/account").Has("#set-aside") {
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
	laptop.Get(question.Find("main a").AttrOr("href", ""))
	if question.Reload().Location() != "/account" || countGames(phone) != 1 {
		t.Error("cancelling left the code in the browser, or joined the games")
	}
	laptop.Post("/account/recover", "games=maybe&code="+code).Expect(http.StatusUnprocessableEntity).Says("#notice", "bring or leave")
	laptop.typeCode(code).Press("[value=bring]").Says("#done", "2 games")
	laptop.Post("/account/recover", "code=AAAA").Expect(http.StatusUnprocessableEntity)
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
	"delete game":     {func(v *visitor, _ string) reply { return v.Get("/").Press("#games [action$=delete] button") }, "Tess’s Safari", "game was deleted"},
	"delete Pokédex": {func(v *visitor, _ string) reply {
		return v.Get(v.Get("/dexes").Find("#dexes li:contains(yours) a").AttrOr("href", "")).Press("#delete-dex")
	}, "my creatures", "Pokédex was deleted"},
}

func onAccount(button string) func(*visitor, string) reply {
	return func(v *visitor, _ string) reply { return v.Get("/account").Press(button) }
}

func (s testSite) playerWithEverything(t *testing.T) (v *visitor, code string) {
	v = s.visitor(t)
	v.start("mode=safari")
	v.Upload("/dexes", dexfile.Sample, "")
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
			v.Get(question.Request.URL.Path+"?confirm=yes").Says("#question", q.says)
			if question.Reload().Says("#question", q.says).Press(yes).Says("#done", q.done).Reload().Has("#done") {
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
			v.Post("/account/recover", "confirm=yes&code="+othersCode).Follow()
			before := v.Get("/").Text("#games") + v.Get("/account").Text("main")
			if answer := question.Press(yes); answer.Code != http.StatusConflict && answer.Code != http.StatusNotFound || question.Reload().Has(yes) {
				t.Errorf("got status %d, or the question is put to the new player", answer.Code)
			}
			if v.Get("/").Text("#games")+v.Get("/account").Text("main") != before || !s.opens(t, othersCode) {
				t.Error("the other player's saves changed")
			}
		})
	}
}

func TestAQuestionIsAskedAgainIfMoreWouldGo(t *testing.T) {
	v := newVisitor(t)
	v.start("mode=safari")
	question := v.Get("/account").Press("#delete-all")
	v.start("mode=adventure")
	again := question.Press(yes).Expect(http.StatusConflict).Says("#notice", "Nothing was done").Says("#question", "2 games")
	again.Press(yes).Says("#done", "(2 games) were deleted")
}

func TestSigningOutOtherDevicesKeepsThisOne(t *testing.T) {
	s := newSite(t, Config{})
	laptop, code := s.playerWithEverything(t)
	phone := s.visitor(t)
	phone.typeCode(code)
	laptop.Get("/account").Says("#other-devices", "2 other devices").Press("#sign-out-others").Press(yes)
	if countGames(phone) != 0 || countGames(laptop) != 1 {
		t.Error("the wrong devices are signed in")
	}
}

// This walks the table of routes, so a new route is covered as soon as it is added.
func TestEveryAddressThatTakesAFormCanBeOpened(t *testing.T) {
	v := newVisitor(t)
	game, dex := v.start("mode=adventure"), v.Upload("/dexes", dexfile.Sample, "").Location()
	before, challenge := v.export(game), v.host("")
	v.join(challenge, "Tess")
	club := testClub{v, v.Post("/clubs", "title=7b").Location()}
	v.Post(club.path+"/members", "names=Tess").Location()
	named := strings.NewReplacer("/club/{code}", club.path, "{member}", "1", "{card}", club.cardOf("Tess"), "/c/{code}", challenge, "{attempt}", "1", "{date}", "2026-06-01")
	for _, route := range new(server).routes() {
		if route.post != nil {
			for _, path := range pathsOf(named.Replace(route.path), game, dex) {
				page := v.Get(path + "?confirm=yes")
				for page.Code == http.StatusSeeOther {
					page = v.Get(page.Location())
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
