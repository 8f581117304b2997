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
			first.throwUntil(30, bestFirst).summary().Says("#standing", "not ranked")
			wantRanking(first.Get(path), "1 Second").Says("#standing", "1st of 1")
			first.Get(first.game + "/export").Expect(http.StatusUnprocessableEntity)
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
		wantRanking(first.Get(path), "1 Second")
	})
}

func TestAQuitWithNoThrowsNeverBeatsAPlayedAttempt(t *testing.T) {
	inBothDirections(t, func(_ *testing.T, _ *visitor, path string, first, second *entrant, signIn func()) {
		first.quit()
		second.throwUntil(1, bestFirst)
		signIn()
		wantRanking(second.throwUntil(30, bestFirst).Get(path), "1 Second")
	})
}

func TestTheGameThatLostItsPlaceCannotScoutForTheOneThatCounts(t *testing.T) {
	inBothDirections(t, func(_ *testing.T, _ *visitor, path string, first, second *entrant, signIn func()) {
		first.throwUntil(1, bestFirst)
		second.throwUntil(2, bestFirst)
		signIn()
		first.Post(first.game+"/moves/hunt", "turn=2").Expect(http.StatusUnprocessableEntity).Says("#notice", "that one counts")
		second.throwUntil(30, bestFirst)
		wantRanking(first.throwUntil(30, bestFirst).Get(path), "1 Second")
	})
}

func TestARemovedAttemptGivesWayOnlyToAPlayedOne(t *testing.T) {
	for throws, want := range map[int]string{0: "has removed your entry", 3: "You have 9 points"} {
		inBothDirections(t, func(_ *testing.T, host *visitor, path string, first, second *entrant, signIn func()) {
			first.throwUntil(30, bestFirst)
			host.Post(path+"/entries/1/remove", "confirm=yes").Location()
			second.throwUntil(throws, bestFirst)
			signIn()
			first.Get(path).Says("#standing", want)
		})
	}
}

func TestSigningInNeverChangesAClosedBoard(t *testing.T) {
	inBothDirections(t, func(t *testing.T, host *visitor, path string, first, second *entrant, signIn func()) {
		first.throwUntil(3, bestFirst).quit()
		second.throwUntil(20, bestFirst)
		host.Post(path+"/close", "").Location()
		before := host.results(path)
		signIn()
		if after := host.results(path); len(before) != 3 || !slices.EqualFunc(before, after, slices.Equal) {
			t.Errorf("the results were %v, and are %v", before, after)
		}
		wantRanking(first.Get(path), "1 Second, 2 First")
		first.Post("/account/delete", "confirm=yes").Location()
		wantRanking(host.Get(path), "")
	})
}

func TestSigningInGivesNoSecondTryAtTheDailyAndSaysWhichCounts(t *testing.T) {
	t.Parallel()
	s := newSite(t, Config{})
	phone := s.visitor(t).join("/daily", "Phone").throwUntil(1, bestFirst)
	laptop := s.visitor(t).join("/daily", "Laptop").throwUntil(30, bestFirst)
	score := laptop.summary().Text("#score")
	code := phone.Post("/account/code", "").Text("#recovery-code")
	laptop.Get("/account").PressWith("#recover", "code="+code).Says(
		"#question", fmt.Sprintf("Laptop’s %s points from 30 throws will count, and Phone’s", score)).Press(

		"button[value=bring]")

	wantRanking(phone.throwUntil(30, bestFirst).Get("/daily"), "1 Laptop")
}
