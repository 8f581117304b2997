package handlers

import (
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/trek"
)

// column is one field of every throw of a trainer.
func column(rows [][]string, trainer, field string) (cells []string) {
	for _, row := range rows {
		if row[0] == trainer {
			cells = append(cells, row[slices.Index(rows[0], field)])
		}
	}
	return cells
}

func TestOwnRollsMeetTheSameCreaturesWithOtherDice(t *testing.T) {
	t.Parallel()
	s := newSite(t, Config{})
	host := s.visitor(t)
	host.Post("/challenges", "title=Friday&rolls=mine").Expect(http.StatusUnprocessableEntity).Says("#notice", "same or own")
	for _, rolls := range []string{"same", "own"} {
		path, outcomes := host.host("rolls="+rolls), map[string]bool{}
		for _, name := range []string{"Ann", "Bo", "Cy"} {
			s.visitor(t).join(path, name).throwUntil(game.SafariLength, bestFirst)
			rows := host.csv(path + "/throws.csv")
			if met := column(rows, name, "creature"); len(met) != game.SafariLength || !slices.Equal(met, column(rows, "Ann", "creature")) {
				t.Errorf("%s met %q", name, met)
			}
			outcomes[fmt.Sprint(column(rows, name, "caught"))] = true
		}
		if (len(outcomes) > 1) != (rolls == "own") {
			t.Errorf("%s rolls gave %v", rolls, outcomes)
		}
	}
}

func TestTheDebriefAddsUpTheThrowsInEitherMode(t *testing.T) {
	t.Parallel()
	for mode, play := range map[game.Mode]func(*entrant){
		game.Safari: func(e *entrant) { e.throwUntil(game.SafariLength, worstFirst) },
		game.Trek:   func(e *entrant) { e.walkUntil(trek.Rows, false) },
	} {
		s := newSite(t, Config{})
		host, pupil := s.visitor(t), s.visitor(t)
		path := host.host("rolls=own&mode=" + string(mode))
		host.Get(path+"/debrief").Says(".empty", "Nobody")
		play(pupil.join(path, "Wilma"))
		play(s.visitor(t).join(path, "wilma"))
		pupil.Get(path + "/debrief").Expect(http.StatusForbidden)
		host.Post(path+"/close", "confirm=yes").Location()
		pupil.Get(path + "/throws.csv").Expect(http.StatusNotFound)

		rows := host.csv(path + "/throws.csv")
		caught := strings.Count(fmt.Sprint(column(rows, "Wilma", "caught"), column(rows, "wilma #2", "caught")), "1")
		page := pupil.Get(path).Open("#see-debrief").Says("#scores", "wilma #2").Says("#hardest", "2 of 2")
		if page.Text("#caught-in-all") != strconv.Itoa(caught) || page.Find(".debrief[open] > svg").Length() != 4 || page.Find(".debrief > details table").Length() != 4 {
			t.Errorf("%s: %d were caught, and the debrief says %s", mode, caught, page.Text("main"))
		}
		if page = page.Open("#names").Open("#cover"); strings.Contains(page.Body.String(), "ilma") || page.Has(".debrief[open]") {
			t.Errorf("%s: a name or a chart shows", mode)
		}
		if rows = host.csv(path + "/throws.csv?names=no"); rows[len(rows)-1][0] != "Player 2" {
			t.Errorf("%s: without names, a row is %q", mode, rows[len(rows)-1])
		}
	}
}

func TestABoardTellsNamesakesApartAndAPlayerMendsTheirName(t *testing.T) {
	t.Parallel()
	s := newSite(t, Config{})
	path := s.visitor(t).host("")
	s.visitor(t).join(path, "Ann").quit()
	second := s.visitor(t).join(path, "ann").quit()
	page := wantRanking(second.Get(path), "1 Ann, 1 ann #2")
	page.PressWith("#rename", "trainer="+strings.Repeat("x", 99)).Expect(http.StatusUnprocessableEntity)
	wantRanking(page.PressWith("#rename", "trainer=Ann+B."), "1 Ann, 1 Ann B.")
}

func TestAPublicBoardHidesAnAddressAndTheOperatorHidesOneEntry(t *testing.T) {
	t.Parallel()
	s := newSite(t, Config{})
	seller := s.visitor(t).join("/daily", "cheap-balls.com").quit()
	s.visitor(t).join("/daily", "Ann").quit()
	s.visitor(t).join("/daily", "Ann").quit()
	entries, err := s.store.EntriesNamed(t.Context(), "ann")
	if err != nil || len(entries) != 2 {
		t.Fatal(entries, err)
	}
	if err := s.store.HideEntry(t.Context(), "ann", entries[0].ID, true); err != nil {
		t.Fatal(err)
	}
	wantRanking(s.visitor(t).Get("/daily"), "1 Name hidden, 1 Ann, 1 Name hidden")
	seller.Get("/daily").PressWith("#rename", "trainer=Sam")
	wantRanking(s.visitor(t).Get("/daily"), "1 Sam, 1 Ann, 1 Name hidden")
}
