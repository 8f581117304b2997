package handlers

import (
	"fmt"
	"net/http"
	"slices"
	"testing"
)

// inBothDirections has two browsers play one challenge, and then either sign in as the other.
func inBothDirections(t *testing.T, test func(t *testing.T, host *visitor, path string, first, second *entrant, signIn func())) {
	t.Helper()
	for name, firstSignsIn := range map[string]bool{"the first signs in": true, "the second signs in": false} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newSite(t, Config{})
			host := s.visitor(t)
			path := host.host("dex=" + host.sureCatches("Mossling"))
			first, second := s.visitor(t).join(path, "First"), s.visitor(t).join(path, "Second")
			test(t, host, path, first, second, func() {
				if firstSignsIn {
					first.signInAs(second.visitor)
				} else {
					second.signInAs(first.visitor)
				}
			})
		})
	}
}

func TestAFinishedAttemptOutlivesOneThatIsNot(t *testing.T) {
	for _, throws := range []int{0, 5} {
		inBothDirections(t, func(t *testing.T, host *visitor, path string, first, second *entrant, signIn func()) {
			first.throwUntil(throws, bestFirst)
			second.throwUntil(30, bestFirst)
			signIn()
			if got := first.join(path, "Again").game; got != second.game {
				t.Errorf("Play leads to %s", got)
			}
			first.throwUntil(30, bestFirst).summary().says("#standing", "not ranked")
			first.get(path).ranks("1 Second").says("#standing", "1st of 1")
			first.get(first.game + "/export").expect(http.StatusUnprocessableEntity)
			if rows := host.results(path); len(rows) != 2 {
				t.Errorf("the results are %v", rows)
			}
		})
	}
}

func TestOfTwoFinishedAttemptsTheFirstToFinishCounts(t *testing.T) {
	inBothDirections(t, func(t *testing.T, _ *visitor, path string, first, second *entrant, signIn func()) {
		second.throwUntil(2, bestFirst).quit()
		first.site.setClock(t, "2026-06-15T12:00:00.001Z")
		first.throwUntil(30, bestFirst)
		signIn()
		first.get(path).ranks("1 Second")
	})
}

func TestAQuitWithNoThrowsNeverBeatsAPlayedAttempt(t *testing.T) {
	inBothDirections(t, func(_ *testing.T, _ *visitor, path string, first, second *entrant, signIn func()) {
		first.quit()
		second.throwUntil(1, bestFirst)
		signIn()
		second.throwUntil(30, bestFirst).get(path).ranks("1 Second")
	})
}

func TestTheGameThatLostItsPlaceCannotScoutForTheOneThatCounts(t *testing.T) {
	inBothDirections(t, func(_ *testing.T, _ *visitor, path string, first, second *entrant, signIn func()) {
		first.throwUntil(1, bestFirst)
		second.throwUntil(2, bestFirst)
		signIn()
		first.post(first.game+"/moves/hunt", "turn=2").expect(http.StatusUnprocessableEntity).says("#notice", "that one counts")
		second.throwUntil(30, bestFirst)
		first.throwUntil(30, bestFirst).get(path).ranks("1 Second")
	})
}

func TestARemovedAttemptGivesWayOnlyToAPlayedOne(t *testing.T) {
	for throws, want := range map[int]string{0: "has removed your entry", 3: "You have 9 points"} {
		inBothDirections(t, func(_ *testing.T, host *visitor, path string, first, second *entrant, signIn func()) {
			first.throwUntil(30, bestFirst)
			host.post(path+"/entries/1/remove", "confirm=yes").location()
			second.throwUntil(throws, bestFirst)
			signIn()
			first.get(path).says("#standing", want)
		})
	}
}

func TestSigningInNeverChangesAClosedBoard(t *testing.T) {
	inBothDirections(t, func(t *testing.T, host *visitor, path string, first, second *entrant, signIn func()) {
		first.throwUntil(3, bestFirst).quit()
		second.throwUntil(20, bestFirst)
		host.post(path+"/close", "").location()
		before := host.results(path)
		signIn()
		if after := host.results(path); len(before) != 3 || !slices.EqualFunc(before, after, slices.Equal) {
			t.Errorf("the results were %v, and are %v", before, after)
		}
		first.get(path).ranks("1 Second, 2 First")
		first.post("/account/delete", "confirm=yes").location()
		host.get(path).ranks("")
	})
}

func TestSigningInGivesNoSecondTryAtTheDailyAndSaysWhichCounts(t *testing.T) {
	t.Parallel()
	s := newSite(t, Config{})
	phone := s.visitor(t).join("/daily", "Phone").throwUntil(1, bestFirst)
	laptop := s.visitor(t).join("/daily", "Laptop").throwUntil(30, bestFirst)
	score := laptop.summary().text("#score")
	code := phone.post("/account/code", "").text("#recovery-code")
	laptop.get("/account").pressWith("#recover", "code="+code).
		says("#question", fmt.Sprintf("Laptop’s %s points from 30 throws will count, and Phone’s", score)).
		press("button[value=bring]")
	phone.throwUntil(30, bestFirst).get("/daily").ranks("1 Laptop")
}
