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
	v.t.Helper()
	file := moneyInSave.ReplaceAllString(v.export(v.start("mode=adventure")), `"money":`+strconv.Itoa(money))
	return strings.TrimSuffix(v.upload("/games/import", file, "").location(), "/hunt")
}

func TestPagesAskBeforeALargePurchase(t *testing.T) {
	v := newVisitor(t)
	v.get(v.startWith(22_110)+"/shop").press("#buy-poke-10").says("#money", "$21,110").
		press("#buy-poke-most").says("#question", "Spend $21,100 on 211 Poké Balls? That leaves $10 of your $21,110.").
		press("#confirm").says("#money", "$10").says("#result", "Bought 211")
	for _, money := range []int{12_000, 90_000} {
		v.get(v.startWith(money)+"/hunt").press("#hunt").press("#throw-master").
			says("#question", "Spend $10,000 on a Master Ball to throw at").press("#confirm").says("#result", "Caught")
	}
	page := v.get(v.startWith(2_500) + "/farm").press("#place-cattlefarm")
	for range 6 {
		page = page.press("#upgrade")
	}
	page.press("#upgrade").says("#question", "Spend $1,024 on level 8 of the Cattlefarm at 0, 0?")
}

func TestAPurchaseThatIsNotCarefulIsMadeAtOnce(t *testing.T) {
	v := newVisitor(t)
	path := v.startWith(22_110)
	v.move(path, "hunt", "").expect(http.StatusSeeOther)
	v.move(path, "throw", "ball=master&buy=yes").expect(http.StatusSeeOther)
	v.move(path, "buy", "ball=poke&quantity=120").follow().says("#money", "$110")
}

func TestACarefulMoveSentTwiceIsMadeOnce(t *testing.T) {
	v := newVisitor(t)
	shop := v.get(v.start("mode=adventure") + "/shop")
	shop.press("#buy-poke-1")
	shop.press("#buy-poke-1").expect(http.StatusOK).says("#money", "$100")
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
		v.header.Set("Referer", "http://tallgrass.home"+from)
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
	if !build.has(`option[value=cattlefarm][selected]`) || !build.has(`[type=number][name=x][value="14"]`) || !build.has(`[type=number][name=y][value="3"]`) {
		t.Error("the build form lost its values")
	}
	if buy.Find(`[type=number][value="77"]`).AttrOr("id", "") != "buy-poke-typed" {
		t.Error("the shop lost the quantity")
	}
}

func TestAGameThatIsOverOffersNoMove(t *testing.T) {
	v := newVisitor(t)
	path := v.start("mode=adventure")
	v.get(path + "/farm").press("#place-cattlefarm").press("#hire-cow").press("#quit").press("#confirm")
	for _, page := range []string{"/farm", "/farm?cell=1,1", "/farm?view=list", "/shop"} {
		buttons := v.get(path + page).Find(`[action*="/moves/"] button`)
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
	v.get(path+"/farm?cell=9,9").says("#panel #result", "Built the Farmland at 8, 8")
	if other := v.get(path + "/farm?cell=1,1"); other.has("#panel #result") {
		t.Errorf("the other property says %q", other.text("#result"))
	}
}

func TestASkippedWeekIsToldDayByDay(t *testing.T) {
	v := newVisitor(t)
	path := v.start("mode=adventure")
	days := v.get(path + "/farm").press("#skip-ahead").press("#confirm").Find("#ledger-days tr").Length()
	if later := v.get(path + "/journal").Find("main .journal p").Length(); days != 7 || later != 6 {
		t.Errorf("the ledger has %d days and the journal %d after the first, want 7 and 6", days, later)
	}
}

func TestTheForecastWarnsOfRestockingThatCannotBePaid(t *testing.T) {
	v := newVisitor(t)
	for money, warns := range map[int]bool{139: true, 140: false} {
		page := v.get(v.startWith(money)+"/farm").press("#place-cattlefarm").press("#hire-cow-2").press("#restock").press("#skip-ahead").press("#confirm").
			says("#forecast", "restocking costs $30")
		if got := page.text(".day-end .warning"); strings.Contains(got, "$30 of restocking cannot be paid") != warns {
			t.Errorf("starting with $%d, the warning is %q", money, got)
		}
	}
}

func TestTheWinCardPlaysOnAndRepeatsAreExplained(t *testing.T) {
	v := newVisitor(t)
	path := v.start("mode=adventure&dex=" + strings.TrimPrefix(v.upload("/dexes", "1\n1 Tuft Grass 100", "").location(), "/dexes/"))
	v.get(path + "/hunt").press("#hunt").press("#throw-ultra").press("#play-on").press("#throw-ultra")
	v.get(path+"/pokedex").says(".strip", "Species1/1").says("h1 + .totals", "Caught: 2").says("#listing + .totals", "Caught: 2").
		says("#repeats", "Of 1 species you have caught 1")
}

func TestOnlyASafarisEntrySaysThatTheLabDiffers(t *testing.T) {
	v := newVisitor(t)
	for mode, says := range map[string]bool{"safari": true, "adventure": false} {
		if v.get(v.start("mode="+mode)+"/pokedex/25").has("#lab-rules") != says {
			t.Errorf("%s: the note should be there: %t", mode, says)
		}
	}
}

func TestSkipAheadIsCareful(t *testing.T) {
	v := newVisitor(t)
	if fields := v.get(v.start("mode=adventure") + "/farm").fieldsOf("#skip-ahead"); fields.Get("careful") != "yes" {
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
	page := v.get(path + "/farm?cell=0,0").press("#set-helper")
	before, entry := v.saved(path).Turn, page.fieldsOf("#set-helper").Get("entry")
	page.press("#set-helper").expect(http.StatusOK).says("#helper-choice", "Helper:")
	v.header.Set("HX-Request", "true")
	if again := page.press("#set-helper").expect(http.StatusOK); again.has("#notice, [data-fresh]") || v.saved(path).Turn != before {
		t.Errorf("it was taken for a move or a mistake: %q", again.text("#notice"))
	}
	v.move(path, "helper", "x=8&y=8&entry="+entry).expect(http.StatusUnprocessableEntity)
}
