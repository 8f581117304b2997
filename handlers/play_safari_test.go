package handlers

import (
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"testing"
)

// withAndWithoutHTMX runs a test as a browser with htmx, and as one with no script.
func withAndWithoutHTMX(t *testing.T, test func(t *testing.T, v *visitor)) {
	for name, header := range map[string]http.Header{"forms": {}, "htmx": {"Hx-Request": {"true"}}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			v := newVisitor(t)
			v.Header = header
			test(t, v)
		})
	}
}

func assertEveryFormHasTurn(t *testing.T, page reply, turn int) {
	t.Helper()
	for _, form := range page.Find(`form[action*="/moves/"]`).EachIter() {
		if got := form.Find("[name=turn]").AttrOr("value", ""); got != strconv.Itoa(turn) {
			t.Fatalf("a form has turn %q, want %d", got, turn)
		}
	}
}

func TestAWholeSafari(t *testing.T) {
	withAndWithoutHTMX(t, func(t *testing.T, v *visitor) {
		path := v.start("mode=safari")
		page := v.Get(path+"/hunt").Says("h1", "Welcome, Tess!").Says("main", "10 Poké Balls")
		caught, mentioned := 0, false
		for throw := range 30 {
			page = page.Press("#hunt").Expect(http.StatusOK).Press(".balls button").Expect(http.StatusOK)
			assertEveryFormHasTurn(t, page, 2*throw+2)
			caught += strings.Count(page.Text("#result"), "Click!")
			mentioned = mentioned || page.Has("#recovery-tip")
			if mentioned != (caught > 0) {
				t.Fatalf("after %d catches, the recovery code was mentioned: %v", caught, mentioned)
			}
		}
		page.Says("h1", "Final statistics").Says(
			".totals", fmt.Sprintf("Total Pokémon Caught: %d", caught)).Says(

			".totals", "Total Pokémon Seen: 30").Says(

			".totals", fmt.Sprintf("Overall Catch Rate: %.2f%%", float64(caught)/0.3))

		if rows := page.Find("#statistics tbody tr").Length(); rows != 151 || caught == 0 {
			t.Errorf("%d rows, %d caught", rows, caught)
		}
		v.move(path, "hunt", "").Expect(http.StatusUnprocessableEntity).Says("#notice", "This game is over.")
		page.Press("#play-again").Says("#balls", "30")
		if games := v.Get("/").Find("#games li").Length(); games != 2 {
			t.Errorf("%d games after playing again", games)
		}
	})
}

func TestSafariPages(t *testing.T) {
	v := newVisitor(t)
	path := v.start("mode=safari&dex=" + strings.TrimPrefix(v.Upload("/dexes", "1\n151 Mew psychic 3", "").Location(), "/dexes/"))
	page := v.move(path, "hunt", "").Follow()
	for ball, chance := range map[string]string{"poke": "3%", "great": "23%", "ultra": "43%"} {
		if got := page.Text("#throw-" + ball + " strong"); got != chance {
			t.Errorf("%s shows %s, want %s", ball, got, chance)
		}
	}
	page.Press("#throw-great")
	v.Get(path+"/inventory").Says("#stock-great", "9").Says("#stock-poke", "10")

	kanto := v.start("mode=safari")
	v.Get(kanto+"/pokedex").Says(".totals", "Overall Catch Rate: 0.00%")
	fire := v.Get(kanto + "/types").Text(`#types li:has([data-type=Fire])`)
	if !strings.HasPrefix(fire, "Fire: Charmander, Charmeleon, ") || !strings.HasSuffix(fire, ", Moltres") {
		t.Errorf("got %q", fire)
	}
	v.Get(kanto + "/farm").Expect(http.StatusNotFound)
}

func TestTurnsMakeMovesSafe(t *testing.T) {
	v := newVisitor(t)
	path := v.start("mode=safari")
	v.Post(path+"/moves/throw", "turn=0&ball=poke").Expect(http.StatusUnprocessableEntity).Says("#notice", "nothing here")
	met := v.Post(path+"/moves/hunt", "turn=0").Follow().Text("#creature")
	before := v.export(path)

	v.Post(path+"/moves/hunt", "turn=0").Follow().Says("#creature", met)
	v.Post(path+"/moves/throw", "turn=0&ball=poke").Expect(http.StatusConflict).Says("#notice", "moved on").Says("#creature", met)
	v.Post(path+"/moves/throw", "turn=7&ball=poke").Expect(http.StatusConflict)
	v.Post(path+"/moves/throw", "ball=poke").Expect(http.StatusUnprocessableEntity).Says("#notice", "turn is missing")
	v.Post(path+"/moves/throw", "turn=1&ball=beach").Expect(http.StatusUnprocessableEntity).Says("#notice", `no ball called "beach"`)
	v.Post(path+"/moves/hunt", "turn=1").Expect(http.StatusUnprocessableEntity).Says("#notice", "still waiting")
	v.Post(path+"/moves/dance", "turn=1").Expect(http.StatusNotFound)
	question := v.Post(path+"/moves/quit", "turn=1").Expect(http.StatusOK).Says("#question", "Quit this game?")
	if v.export(path) != before {
		t.Error("a move that was not made changed the game")
	}
	question.Press("#confirm").Says("h1", "Final statistics").Says(".totals", "Total Pokémon Seen: 1")
}

func TestConcurrent_OneThrowSentTwentyTimesSpendsOneBall(t *testing.T) {
	v := newVisitor(t)
	path := v.start("mode=safari")
	v.move(path, "hunt", "")
	v.Header.Set("HX-Request", "true")
	replies := make([]reply, 20)
	var throws sync.WaitGroup
	for i := range replies {
		throws.Go(func() { replies[i] = v.Post(path+"/moves/throw", "turn=1&ball=ultra") })
	}
	throws.Wait()
	for _, r := range replies {
		r.Expect(http.StatusOK).Says("#result", replies[0].Text("#result")).Says("#balls", "29")
	}
	if g := v.saved(path); g.Turn != 2 || g.Bag.Total() != 29 {
		t.Errorf("turn %d, %d balls", g.Turn, g.Bag.Total())
	}
}

func TestBadStartsGiveTheFormBackAndStoreNothing(t *testing.T) {
	v := newVisitor(t)
	for fields, want := range map[string]string{
		"mode=safari&trainer=+":                          "1 to 40 characters",
		"mode=safari&trainer=" + strings.Repeat("a", 41): "this has 41",
		"mode=chess&trainer=Tess":                        "safari or adventure",
		"mode=safari&trainer=Tess&dex=orre":              "not one that you can use",
	} {
		page := v.Post("/games", fields).Expect(http.StatusUnprocessableEntity).Says("#notice", want)
		typed, _ := url.ParseQuery(fields)
		if page.Find("#trainer").AttrOr("value", "") != typed.Get("trainer") || page.Header().Get("Set-Cookie") != "" {
			t.Errorf("%s: the name was lost, or a cookie was set", fields)
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const script = `<script>alert("x")</script>`
	v := newVisitor(t)
	dexPath := v.Upload("/dexes", "name;type;catch %\n"+script+";"+script+";100\n", "name="+url.QueryEscape(script)).Location()
	fields := url.Values{"trainer": {script}, "seed": {script}, "mode": {"adventure"}, "dex": {strings.TrimPrefix(dexPath, "/dexes/")}}
	path := strings.TrimSuffix(v.Post("/games", fields.Encode()).Location(), "/hunt")
	v.move(path, "hunt", "").Follow().Says("#creature", script)
	for _, page := range []string{
		"/", "/dexes", dexPath, "/lab?entry=1&dex=" + fields.Get("dex"), path + "/hunt", path + "/pokedex?q=" + url.QueryEscape(script),
		path + "/pokedex/1", path + "/types", path + "/journal", path + "/summary",
	} {
		if r := v.Get(page).Expect(http.StatusOK).Says("main", script); r.Has("body script") {
			t.Errorf("%s runs a user's text", page)
		}
	}
	if got := v.Get(path + "/export").Header().Get("Content-Disposition"); got != "attachment; filename=tallgrass-script-alert-x-script-adventure.json" {
		t.Errorf("got %s", got)
	}
}
