package handlers

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/width"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/internal/locale"
	"github.com/tallgrass/tallgrass/views/ui"
)

func (s testSite) speaker(t testing.TB, acceptLanguage string) *visitor {
	v := s.visitor(t)
	v.Header.Set("Accept-Language", acceptLanguage)
	return v
}

func wantLanguage(r reply, tag string) {
	r.Client.T.Helper()
	skip := locale.Named(tag).Text(message.New("frame.skip"))
	if got := r.Find("html").AttrOr("lang", ""); got != tag || r.Header().Get("Content-Language") != tag || r.Text(".skip") != skip {
		r.Client.T.Errorf("%s is in %q and says %q, want %q", r.Request.URL.Path, got, r.Text(".skip"), tag)
	}
}

func TestTheBrowsersLanguageIsUsed(t *testing.T) {
	t.Parallel()
	s := newSite(t, Config{})
	for header, want := range map[string]string{
		"": "en", "*": "en", "not a header;q=x": "en", "tlh": "en", "tlh,sux;q=0.8": "en", "de,zz;q=0.1": "de", "en-GB,de;q=0.9": "en", "de;q=0,fr": "fr", strings.Repeat("x-", 9_000): "en",
		"es-MX": "es", "de-AT,en;q=0.5": "de", "pt-BR": "pt", "pt-PT": "pt", "fr-CA": "fr", "ja-JP": "ja", "tlh,ja;q=0.3": "ja", "en;q=0.4,de;q=0.8": "de",
	} {
		for _, path := range []string{"/", "/nowhere"} {
			page := s.speaker(t, header).Get(path)
			wantLanguage(page, want)
			if vary := strings.Join(page.Header().Values("Vary"), ", "); !strings.Contains(vary, "Accept-Language") || !strings.Contains(vary, "Cookie") {
				t.Errorf("%s varies by %q", path, vary)
			}
		}
	}
	v := s.speaker(t, "de")
	if sheet := v.Get(v.Get("/").Find("link[rel=stylesheet]").AttrOr("href", "")); strings.Contains(strings.Join(sheet.Header().Values("Vary"), ""), "Language") {
		t.Error("the style sheet varies by language")
	}
}

func TestAChoiceOverrulesTheBrowser(t *testing.T) {
	t.Parallel()
	v := newSite(t, Config{}).speaker(t, "de")
	wantLanguage(v.Get("/").Press(`#languages [value="ja"]`), "ja")
	wantLanguage(v.Get("/settings").Press("#save-settings"), "ja")
	wantLanguage(v.Post("/settings", "theme=dark").Follow(), "ja")
	wantLanguage(v.Post("/language", "language=xx").Expect(http.StatusUnprocessableEntity).Says("#notice", `"xx"`), "ja")
	wantLanguage(v.Get("/settings").PressWith("#save-settings", "language=en"), "en")
	wantLanguage(v.Get("/settings").PressWith("#save-settings", "language="), "de")
}

func TestASeatRemembersItsLanguage(t *testing.T) {
	t.Parallel()
	s := newSite(t, Config{})
	c := s.club(t, "")
	ana, bo := s.speaker(t, "es"), c.member("Bo")
	ana.Post(c.path+"/join", "trainer=Ana").Location()
	bo.Post("/language", "language=ja").Location()
	c.Post(c.path+"/members", "names=Cy").Location()
	wantLanguage(ana.Get(c.path), "es")
	wantLanguage(bo.Get(c.path), "ja")
	wantLanguage(c.Get(c.path), "en")

	// One after another, on a computer that keeps its cookies, and then on one that does not.
	shared := s.speaker(t, "fr")
	for _, seat := range [][2]string{{"Ana", "es"}, {"Bo", "ja"}, {"Cy", "fr"}} {
		wantLanguage(shared.useCard(c.cardOf(seat[0])), seat[1])
	}
	for name, want := range map[string]string{"Ana": "es", "Bo": "ja", "Cy": "fr"} {
		question := s.speaker(t, "de").Get("/c?code=" + c.cardOf(name)).Follow()
		wantLanguage(question, want)
		wantLanguage(question.Press("#take-seat").Reload(), want)
	}
}

func TestALanguageDoesNotSpreadBetweenSeats(t *testing.T) {
	t.Parallel()
	s := newSite(t, Config{})
	c := s.club(t, "")
	c.Post(c.path+"/members", "names=Ana%0ABo%0ACy").Location()
	shared := s.visitor(t)
	shared.Post("/language", "language=ja").Location()
	wantLanguage(shared.useCard(c.cardOf("Ana")), "ja")
	shared.Post("/account/sign-out", "confirm=yes").Location()
	wantLanguage(shared.useCard(c.cardOf("Bo")), "en")
	question := shared.Get("/c?code=" + c.cardOf("Cy")).Follow().Press(`#languages [value="es"]`)
	wantLanguage(question.Press("#take-seat").Reload(), "es")

	// Cy comes to another browser by recovery code, and changes only its theme.
	other := s.visitor(t)
	other.Post("/account/recover", "code="+shared.makeCode()).Location()
	other.Get("/settings").PressWith("#save-settings", "theme=dark")
	wantLanguage(other.Get(other.Get("/c?code="+c.cardOf("Cy")).Location()).Follow(), "es")
	for name, want := range map[string]string{"Ana": "ja", "Bo": "en", "Cy": "es"} {
		wantLanguage(s.visitor(t).Get("/c?code="+c.cardOf(name)).Follow(), want)
	}
}

func TestNumbersInFullWidthDigitsWork(t *testing.T) {
	t.Parallel()
	v := newVisitor(t)
	wide := func(text string) string { return url.QueryEscape(width.Widen.String(text)) }
	v.Get("/lab?max_hp="+wide("100")+"&hp="+wide("50")+"&rate="+wide("45")).Expect(http.StatusOK).Says("main", v.Get("/lab?max_hp=100&hp=50&rate=45").Text("#outcomes"))
	v.Post("/challenges", "title=Late&closes="+wide("2099-01-02 17:00")).Follow().Says("main", "2099")
}

func TestACodeInFullWidthLettersWorks(t *testing.T) {
	t.Parallel()
	wide := func(code string) string {
		return url.QueryEscape(strings.ReplaceAll(width.Widen.String(strings.ToLower(code)), "－", "ー"))
	}
	s := newSite(t, Config{})
	c := s.club(t, "")
	c.member("Bo")
	for _, path := range []string{c.path, c.round("")} {
		if got := s.visitor(t).Get("/c?code=" + wide(ui.SpacedCode(path[strings.LastIndex(path, "/")+1:]))).Location(); got != path {
			t.Errorf("the code of %s leads to %s", path, got)
		}
	}
	s.visitor(t).Get("/c?code="+wide(c.cardOf("Bo"))).Follow().Says("main", "Bo")

	owner, other := s.visitor(t), s.visitor(t)
	path := owner.start("mode=safari")
	other.Post("/account/recover", "code="+wide(owner.makeCode())).Location()
	other.Get(path + "/hunt").Expect(http.StatusOK)
}

func TestAJournalChangesLanguageWithItsReader(t *testing.T) {
	t.Parallel()
	v := newVisitor(t)
	path := v.start("mode=safari")
	v.move(path, "hunt", "").Location()
	met := v.saved(path).Meeting.Entry
	v.move(path, "throw", "ball=ultra").Location()
	for _, l := range locale.Languages() {
		v.Header.Set("Accept-Language", l.Tag.String())
		v.Get(path+"/journal").Says("main .journal", l.Species(met)).Says("main .journal", l.Text(capture.Ultra.Count(1)))
	}
}

func TestAnOldTabsPlayAreaSaysItsNewLanguage(t *testing.T) {
	t.Parallel()
	v := newVisitor(t)
	path := v.start("mode=safari")
	v.Post("/language", "language=fr").Location()
	v.Header.Set("HX-Request", "true")
	if got := v.move(path, "hunt", "").Find("#page").AttrOr("lang", ""); got != "fr" {
		t.Errorf("the play area is marked %q", got)
	}
}

func TestThePokedexIsSearchedAndSortedInTheReadersLanguage(t *testing.T) {
	t.Parallel()
	v := newSite(t, Config{}).speaker(t, "de")
	path := v.start("mode=safari")
	for _, typed := range []string{"bisasam", "Bulbasaur", "ふしぎだね"} {
		v.Get(path+"/pokedex?q="+url.QueryEscape(typed)).Says("#statistics tbody tr:only-child", "Bisasam").Says("#statistics tbody", "Pflanze")
	}
	for column, first := range map[string]string{"name": "Abra", "type": "Sandan"} { // Boden is the first type
		v.Get(path+"/pokedex?sort="+column).Says("#statistics tbody tr:first-child", first)
	}
	v.Get(path+"/pokedex?sort=name").Says("#statistics tbody tr:last-child", "Zubat").Says("#statistics tbody tr:nth-child(3)", "Alpollo")
	v.Get("/lab?find=glurak").Says(`[name=entry] [selected]`, "Glurak")
	v.Header.Set("Accept-Language", "ja")
	if found := v.Get("/lab?find=" + url.QueryEscape("みゅう")).Find(`[name=entry] [selected]`); found.AttrOr("value", "") != "151" {
		t.Errorf("the lab takes Mew for %s", found.Text())
	}
}

func TestAnUploadKeepsItsNamesAndIsExplainedInTheReadersLanguage(t *testing.T) {
	t.Parallel()
	v := newSite(t, Config{}).speaker(t, "de")
	page := v.Upload("/dexes", "name,type\nBulbasaur,Grass\nStraße,Feu\n", "").Follow()
	page.Says("#entries", "Bulbasaur").Says("#entries", "Pflanze").Says("#entries", "Feu")
	v.Get(page.Request.URL.Path+"?q=strasse").Says("#entries li:only-child", "Straße")
	v.Upload("/dexes", "2\n1 Moss Grass 40\n2 Fern Grass 900\n", "").Expect(http.StatusUnprocessableEntity).Says("#errors", "Zeile")
}

func TestTheEditorShowsTypesTranslatedAndStoresThemAsTheyWere(t *testing.T) {
	t.Parallel()
	v := newSite(t, Config{}).speaker(t, "de")
	path := v.Upload("/dexes", "name,type\nMoss,Grass\nFern,Pflanze\nOak,Rock\n", "").Location()
	moss := v.Get(path + "/entries/1")
	if shown := moss.Find("#type1").AttrOr("value", ""); shown != "Pflanze" {
		t.Errorf("Grass is shown as %q", shown)
	}
	v.Get(path+"/entries/2").PressWith("#save-entry", "types=Pflanze&base_hp=9").Expect(http.StatusOK)
	v.Get(path+"/entries/3").PressWith("#save-entry", "types=wasser, Eis").Expect(http.StatusOK)
	v.Header.Set("Accept-Language", "en") // with the German form still open
	moss.PressWith("#save-entry", "types=Pflanze&types=Licht").Expect(http.StatusOK)
	for _, want := range []string{"Moss,,Grass,Licht,", "Fern,,Pflanze,,", "Oak,,Water,Ice,"} {
		if csv := v.Get(path + "/pokedex.csv").Body.String(); !strings.Contains(csv, want) {
			t.Errorf("%q is not in %q", want, csv)
		}
	}
}

func TestWhatProgramsReadStaysEnglish(t *testing.T) {
	t.Parallel()
	v := newVisitor(t)
	path := v.start("mode=safari")
	v.move(path, "hunt", "").Location()
	download := func() (files []string) {
		for _, file := range []string{path + "/export", path + "/statistics.csv", "/healthz"} {
			reply := v.Get(file).Expect(http.StatusOK)
			files = append(files, reply.Header().Get("Content-Disposition"), reply.Body.String())
		}
		return files
	}
	english := download()
	v.Header.Set("Accept-Language", "ja")
	if japanese := download(); !slices.Equal(english, japanese) {
		t.Errorf("got %.200q, want %.200q", japanese, english)
	}
}
