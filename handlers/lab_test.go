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
	v.Get(attempt).Says("#chance", "36.9065%")
	page := v.Get(attempt+"&critical=on").Says("#chance", "39.7802%").Says("#working", "47009 of").Says("#working", "169 of").Says(
		"#ranking tbody tr:first-child", "Love Ball100%").Says(
		"#ranking [aria-current=true]", "2.5126$754")

	if page.Find("#ranking tbody tr").Length() != 14 || page.Find("#hp-chart polyline").Length() != 3 {
		t.Error("a ball or a curve is missing")
	}
	v.Get("/lab?rate=0&max_hp=1").Says("#chance", "0.0000%").Says("#ranking", "never")
	v.Get("/lab?dex=national&entry=1025").Says("#working", "× 3 ×")
}

func TestTheLabsThrowsAreKeptInItsURL(t *testing.T) {
	v := newVisitor(t)
	v.Get("/lab?max_hp=19&hp=1&rate=255&ball=ultra&status=asleep&throw=a").Says(".sounds", "*shake* *shake* *shake* Click!")
	page, total := v.Get("/lab?tally=a"), 0
	for _, cell := range page.Find("#outcomes td:last-child").EachIter() {
		throws, _ := strconv.Atoi(strings.ReplaceAll(cell.Text(), ",", ""))
		total += throws
	}
	if total != 10_000 || v.Get("/lab?tally=a").Text("#outcomes") != page.Text("#outcomes") {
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
		v.Get("/lab?"+query).Expect(http.StatusUnprocessableEntity).Says("#notice", want)
	}
}

func TestTheLabAnswersForWhatItsFormHolds(t *testing.T) {
	const send = "#attempt button"
	page := newVisitor(t).Get("/lab?entry=1&hp=1&ball=ultra&status=asleep")
	mewtwo := page.PressWith(send, "entry=150").Says("#subject", "Mewtwo · rate 3 · 1 of 103 HP · asleep").Says(".trial h2", "Ultra Ball")
	if mewtwo.Has("#critical[checked]") {
		t.Error("criticals came on")
	}
	page.PressWith(send, "entry=150&status=burned&throw=a").Says("#subject", "Mewtwo · rate 3 · 1 of 103 HP · burned")
	page.PressWith(send, "entry=150&hp=80").Says("#subject", "Mewtwo · rate 3 · 80 of 103 HP")
	mewtwo.PressWith(send, "hp=83").PressWith(send, "entry=113").Says("#subject", "Chansey · rate 30 · 153 of 190 HP")
	mewtwo.PressWith(send, "rate=7").Says("#subject", "Typed numbers · rate 7").PressWith(send, "entry=150").Says("#subject", "Mewtwo · rate 3")

	mewtwo.PressWith(send, "dex=national").Says("#subject", "Mewtwo · rate 3 · 1 of 103 HP").Says("#lab-species [selected]", "Mewtwo").PressWith(
		send, "entry=249").
		Says(
			"#lab-species [selected]", "Lugia").PressWith(

		send, "dex=kanto").
		Says(

			"#lab-note", "no Lugia").Says(

		"#subject", "Typed numbers · rate 3")

}

func TestTheLabsURLAnswersAnyone(t *testing.T) {
	s := newSite(t, Config{})
	owner := s.visitor(t)
	id := strings.TrimPrefix(owner.Upload("/dexes", "name,capture rate\nTuft,77\n", "").Location(), "/dexes/")
	own := owner.Get("/lab?entry=1&ball=great&tally=a&dex="+id).Says("#subject", "Tuft")
	theirs := s.visitor(t).Get(own.Header().Get("HX-Replace-Url")).Expect(http.StatusOK).Says("#lab-note", "cannot open")
	if theirs.Text("#outcomes") != own.Text("#outcomes") || strings.Contains(theirs.Body.String(), "Tuft") {
		t.Errorf("got %s, want %s and no name", theirs.Text(".trial"), own.Text("#outcomes"))
	}
}

func TestTheLabMarksTheBestValueAndAddsUpItsCatches(t *testing.T) {
	v := newVisitor(t)
	v.Get("/lab?rate=255&hp=1&status=asleep&tally=a").Says("#ranking tr:has(.badge)", "Poké Ball").Says("#ranking tr:has(.badge)", "$100").Says(
		"#tally", "10,000 of 10,000 caught")

	if v.Get("/lab?rate=0").Has("#best-value, #ranking .badge") {
		t.Error("a ball that never catches is the best value")
	}
}

func TestTheLabNamesNoRangeForAPokedexOfOne(t *testing.T) {
	v := newVisitor(t)
	id := strings.TrimPrefix(v.Upload("/dexes", "1\n1 Tuft Grass 100", "").Location(), "/dexes/")
	v.Get("/lab?entry=2&dex="+id).Expect(http.StatusUnprocessableEntity).Says("#notice", "must be 1, since")
}
