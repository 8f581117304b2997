package handlers

import (
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

var moneyInSave = regexp.MustCompile(`"money":\s*\d+`)

// startWith imports a new Adventure that has so many dollars.
func (v *visitor) startWith(money int) string {
	v.T.Helper()
	file := moneyInSave.ReplaceAllString(v.export(v.start("mode=adventure")), `"money":`+strconv.Itoa(money))
	return strings.TrimSuffix(v.Upload("/games/import", file, "").Location(), "/hunt")
}

func TestPagesAskBeforeALargePurchase(t *testing.T) {
	v := newVisitor(t)
	v.Get(v.startWith(22_110)+"/shop").Press("#buy-poke-10").Says("#money", "$21,110").Press(
		"#buy-poke-most").
		Says(
			"#question", "Spend $21,100 on 211 Poké Balls? That leaves $10 of your $21,110.").Press(

		"#confirm").
		Says(

			"#money", "$10").Says(

		"#result", "Bought 211")

	for _, money := range []int{12_000, 90_000} {
		v.Get(v.startWith(money)+"/hunt").Press("#hunt").Press("#throw-master").Says(
			"#question", "Spend $10,000 on a Master Ball to throw at").Press(

			"#confirm").
			Says(
				"#result", "Caught")

	}
	page := v.Get(v.startWith(2_500) + "/farm").Press("#place-cattlefarm")
	for range 6 {
		page = page.Press("#upgrade")
	}
	page.Press("#upgrade").Says("#question", "Spend $1,024 on level 8 of Cattlefarm 1?")
}

func TestAPurchaseThatIsNotCarefulIsMadeAtOnce(t *testing.T) {
	v := newVisitor(t)
	path := v.startWith(22_110)
	v.move(path, "hunt", "").Expect(http.StatusSeeOther)
	v.move(path, "throw", "ball=master&buy=yes").Expect(http.StatusSeeOther)
	v.move(path, "buy", "ball=poke&quantity=120").Follow().Says("#money", "$110")
}

func TestACarefulMoveSentTwiceIsMadeOnce(t *testing.T) {
	v := newVisitor(t)
	shop := v.Get(v.start("mode=adventure") + "/shop")
	shop.Press("#buy-poke-1")
	shop.Press("#buy-poke-1").Expect(http.StatusOK).Says("#money", "$100")
}

func TestNoLeadsBackToThePageAndItsFilters(t *testing.T) {
	v := newVisitor(t)
	path := v.start("mode=adventure")
	for from, want := range map[string]string{
		path + "/pokedex?q=pi&sort=name": path + "/pokedex?q=pi&sort=name",
		path + "/pokedex/25":             path + "/pokedex/25",
		path + "/moves/buy":              path + "/shop",
		"/help":                          path + "/shop",
	} {
		v.Header.Set("Referer", "http://tallgrass.home"+from)
		if got := v.move(path, "quit", "from=shop").Find("#cancel").AttrOr("href", ""); got != want {
			t.Errorf("from %s, no leads to %s", from, got)
		}
	}
}

func TestARefusedFormKeepsWhatWasTyped(t *testing.T) {
	v := newVisitor(t)
	path := v.start("mode=adventure")
	build := v.move(path, "build", "view=list&kind=cattlefarm&x=14&y=3")
	buy := v.move(path, "buy", "ball=poke&quantity=77")
	if !build.Has(`option[value=cattlefarm][selected]`) || !build.Has(`[type=number][name=x][value="14"]`) || !build.Has(`[type=number][name=y][value="3"]`) {
		t.Error("the build form lost its values")
	}
	if buy.Find(`[type=number][value="77"]`).AttrOr("id", "") != "buy-poke-typed" {
		t.Error("the shop lost the quantity")
	}
}

func TestAGameThatIsOverOffersNoMove(t *testing.T) {
	v := newVisitor(t)
	path := v.start("mode=adventure")
	v.Get(path + "/farm").Press("#place-cattlefarm").Press("#hire-cow").Press("#quit").Press("#confirm")
	for _, page := range []string{"/farm", "/farm?cell=1,1", "/farm?view=list", "/shop"} {
		buttons := v.Get(path + page).Find(`[action*="/moves/"] button`)
		if live := buttons.Not("[disabled], [disabled] *"); buttons.Length() == 0 || live.Length() > 0 {
			t.Errorf("%s still offers %q", page, live.Text())
		}
	}
}

func TestThePanelTellsOnlyOfItsOwnProperty(t *testing.T) {
	v := newVisitor(t)
	path := v.start("mode=adventure")
	v.move(path, "build", "kind=farmland&x=0&y=0")
	v.move(path, "build", "kind=farmland&x=8&y=8")
	v.Get(path+"/farm?cell=9,9").Says("#panel #result", "Built Farmland 2")
	if other := v.Get(path + "/farm?cell=1,1"); other.Has("#panel #result") {
		t.Errorf("the other property says %q", other.Text("#result"))
	}
}

func TestASkippedWeekIsToldDayByDay(t *testing.T) {
	v := newVisitor(t)
	path := v.start("mode=adventure")
	days := v.Get(path + "/farm").Press("#skip-ahead").Press("#confirm").Find("#ledger-days tr").Length()
	if later := v.Get(path + "/journal").Find("main .journal p").Length(); days != 7 || later != 6 {
		t.Errorf("the ledger has %d days and the journal %d after the first, want 7 and 6", days, later)
	}
}

func TestTheForecastWarnsOfRestockingThatCannotBePaid(t *testing.T) {
	v := newVisitor(t)
	for money, warns := range map[int]bool{139: true, 140: false} {
		page := v.Get(v.startWith(money)+"/farm").Press("#place-cattlefarm").Press("#hire-cow").Press("#hire-cow").Press("#restock").Press("#skip-ahead").Press("#confirm").Says(
			"#forecast", "restocking costs $30")

		if got := page.Text(".day-end .warning"); strings.Contains(got, "$30 of restocking cannot be paid") != warns {
			t.Errorf("starting with $%d, the warning is %q", money, got)
		}
	}
}

func TestTheWinCardPlaysOnAndRepeatsAreExplained(t *testing.T) {
	v := newVisitor(t)
	path := v.start("mode=adventure&dex=" + strings.TrimPrefix(v.Upload("/dexes", "1\n1 Tuft Grass 100", "").Location(), "/dexes/"))
	v.Get(path + "/hunt").Press("#hunt").Press("#throw-ultra").Press("#play-on").Press("#throw-ultra")
	v.Get(path+"/pokedex").Says(".strip", "Species1/1").Says("h1 + .totals", "Caught: 2").Says("#listing + .totals", "Caught: 2").Says(
		"#repeats", "Of 1 species you have caught 1")

}

func TestOnlyASafarisEntrySaysThatTheLabDiffers(t *testing.T) {
	v := newVisitor(t)
	for mode, says := range map[string]bool{"safari": true, "adventure": false} {
		if v.Get(v.start("mode="+mode)+"/pokedex/25").Has("#lab-rules") != says {
			t.Errorf("%s: the note should be there: %t", mode, says)
		}
	}
}

func TestSkipAheadIsCareful(t *testing.T) {
	v := newVisitor(t)
	if fields := v.Get(v.start("mode=adventure") + "/farm").FieldsOf("#skip-ahead"); fields.Get("careful") != "yes" {
		t.Errorf("it sends %v", fields)
	}
}

func TestChoosingTheSameHelperIsNothingToDo(t *testing.T) {
	v := newVisitor(t)
	path := v.startWith(22_110)
	v.move(path, "build", "kind=farmland&x=0&y=0")
	v.move(path, "build", "kind=farmland&x=8&y=8")
	v.move(path, "hunt", "")
	v.move(path, "throw", "ball=master&buy=yes")
	page := v.Get(path + "/farm?cell=0,0").Press("#set-helper")
	before, entry := v.saved(path).Turn, page.FieldsOf("#set-helper").Get("entry")
	page.Press("#set-helper").Expect(http.StatusOK).Says("#helper-choice", "Helper:")
	v.Header.Set("HX-Request", "true")
	if again := page.Press("#set-helper").Expect(http.StatusOK); again.Has("#notice, [data-fresh]") || v.saved(path).Turn != before {
		t.Errorf("it was taken for a move or a mistake: %q", again.Text("#notice"))
	}
	v.move(path, "helper", "x=8&y=8&entry="+entry).Expect(http.StatusUnprocessableEntity)
}
