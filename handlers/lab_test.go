package handlers

import (
	"net/http"
	"strconv"
	"strings"
	"testing"
)

func TestTheLabShowsTheExactOdds(t *testing.T) {
	v := newVisitor(t)
	const attempt = "/lab?max_hp=100&hp=50&rate=45&ball=great&status=1.5"
	v.get(attempt).says("#chance", "36.9065%")
	page := v.get(attempt+"&critical=on").says("#chance", "39.7802%").says("#working", "47009 of").says("#working", "169 of").
		says("#ranking tbody tr:first-child", "Love Ball100%").says("#ranking [aria-current=true]", "2.5126$754")
	if page.Find("#ranking tbody tr").Length() != 14 || page.Find("#hp-chart polyline").Length() != 3 {
		t.Error("a ball or a curve is missing")
	}
	v.get("/lab?rate=0&max_hp=1").says("#chance", "0.0000%").says("#ranking", "never")
	v.get("/lab?dex=national&entry=1025").says("#working", "× 3 ×")
}

func TestTheLabsThrowsAreKeptInItsURL(t *testing.T) {
	v := newVisitor(t)
	v.get("/lab?max_hp=19&hp=1&rate=255&ball=ultra&status=asleep&throw=a").says(".sounds", "*shake* *shake* *shake* Click!")
	page, total := v.get("/lab?tally=a"), 0
	for _, cell := range page.Find("#outcomes td:last-child").EachIter() {
		throws, _ := strconv.Atoi(strings.ReplaceAll(cell.Text(), ",", ""))
		total += throws
	}
	if total != 10_000 || v.get("/lab?tally=a").text("#outcomes") != page.text("#outcomes") {
		t.Errorf("%d throws, or others on reloading", total)
	}
}

func TestTheLabNamesABadField(t *testing.T) {
	v := newVisitor(t)
	for query, want := range map[string]string{
		"hp=0":            "current HP (hp) must be a whole number from 1 to 100",
		"max_hp=9&hp=10":  "from 1 to 9,",
		"max_hp=100000":   "maximum HP (max_hp) must be a whole number from 1 to 99999",
		"rate=256":        "capture rate (rate) must be a whole number from 0 to 255",
		"ball=beach":      "ball must be one of",
		"status=2":        "status must be",
		"critical=please": "must be yes or no",
		"entry=152":       "from 1 to 151",
		"dex=nowhere":     "not one that you can use",
	} {
		v.get("/lab?"+query).expect(http.StatusUnprocessableEntity).says("#notice", want)
	}
}

func TestTheLabAnswersForWhatItsFormHolds(t *testing.T) {
	const send = "#attempt button"
	page := newVisitor(t).get("/lab?entry=1&hp=1&ball=ultra&status=asleep")
	mewtwo := page.pressWith(send, "entry=150").says("#subject", "Mewtwo · rate 3 · 1 of 103 HP · asleep").says(".trial h2", "Ultra Ball")
	if mewtwo.has("#critical[checked]") {
		t.Error("criticals came on")
	}
	page.pressWith(send, "entry=150&status=burned&throw=a").says("#subject", "Mewtwo · rate 3 · 1 of 103 HP · burned")
	page.pressWith(send, "entry=150&hp=80").says("#subject", "Mewtwo · rate 3 · 80 of 103 HP")
	mewtwo.pressWith(send, "hp=83").pressWith(send, "entry=113").says("#subject", "Chansey · rate 30 · 153 of 190 HP")
	mewtwo.pressWith(send, "rate=7").says("#subject", "Typed numbers · rate 7").pressWith(send, "entry=150").says("#subject", "Mewtwo · rate 3")

	mewtwo.pressWith(send, "dex=national").says("#subject", "Mewtwo · rate 3 · 1 of 103 HP").says("#lab-species [selected]", "Mewtwo").
		pressWith(send, "entry=249").says("#lab-species [selected]", "Lugia").
		pressWith(send, "dex=kanto").says("#lab-note", "no Lugia").says("#subject", "Typed numbers · rate 3")
}

func TestTheLabsURLAnswersAnyone(t *testing.T) {
	s := newSite(t, Config{})
	owner := s.visitor(t)
	id := strings.TrimPrefix(owner.upload("/dexes", "name,capture rate\nTuft,77\n", "").location(), "/dexes/")
	own := owner.get("/lab?entry=1&ball=great&tally=a&dex="+id).says("#subject", "Tuft")
	theirs := s.visitor(t).get(own.Header().Get("HX-Replace-Url")).expect(http.StatusOK).says("#lab-note", "cannot open")
	if theirs.text("#outcomes") != own.text("#outcomes") || strings.Contains(theirs.Body.String(), "Tuft") {
		t.Errorf("got %s, want %s and no name", theirs.text(".trial"), own.text("#outcomes"))
	}
}

func TestTheLabMarksTheBestValueAndAddsUpItsCatches(t *testing.T) {
	v := newVisitor(t)
	v.get("/lab?rate=255&hp=1&status=asleep&tally=a").says("#ranking tr:has(.badge)", "Poké Ball").says("#ranking tr:has(.badge)", "$100").
		says("#tally", "10,000 of 10,000 caught")
	if v.get("/lab?rate=0").has("#best-value, #ranking .badge") {
		t.Error("a ball that never catches is the best value")
	}
}

func TestTheLabNamesNoRangeForAPokedexOfOne(t *testing.T) {
	v := newVisitor(t)
	id := strings.TrimPrefix(v.upload("/dexes", "1\n1 Tuft Grass 100", "").location(), "/dexes/")
	v.get("/lab?entry=2&dex="+id).expect(http.StatusUnprocessableEntity).says("#notice", "must be 1, since")
}
