package handlers

import (
	"fmt"
	"math"
	"net/http"
	"strconv"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/internal/locale"
	"github.com/tallgrass/tallgrass/views/debrief"
	"github.com/tallgrass/tallgrass/views/ui"
)

var errDebriefWaits = newProblem(http.StatusForbidden, "debrief.waits.title", "debrief.waits.text")

// eachResult judges the first so many attempts that have a throw, one at a time.
func (s *server) eachResult(x *exchange, c db.Challenge, most int, use func(debrief.Player)) error {
	sheets, err := s.Store.Scoresheets(x.ctx, c, most)
	if err != nil || len(sheets) == 0 {
		return err
	}
	opening, err := s.Store.Opening(x.ctx, c)
	for i := 0; err == nil && i < len(sheets); i++ {
		player := debrief.Player{Attempt: sheets[i].Attempt}
		if player.Game, err = opening.WithScoresheet(sheets[i].Record); err == nil {
			player.Judged, _ = player.Game.Result()
			use(player)
		}
	}
	return err
}

func (s *server) debrief(x *exchange, c db.Challenge) error {
	if !c.Closed && !c.Hosted {
		return errDebriefWaits
	}
	query := x.r.URL.Query()
	view := debrief.View{Challenge: c.Challenge, NamesOff: query.Get("names") == "no", Covered: query.Get("cover") == "yes"}
	if err := s.eachResult(x, c, debrief.MaxPlayers, func(p debrief.Player) { view.Players = append(view.Players, p) }); err != nil {
		return err
	}
	return x.render(http.StatusOK, debrief.Page(view))
}

func (s *server) downloadThrows(x *exchange, c db.Challenge) (err error) {
	rows := [][]string{{"trainer", "throw", "creature", "lane", "ball", "chance", "caught", "best_lane", "best_ball", "cost"}}
	place, inEnglish := 0, locale.With(x.ctx, locale.English)
	err = s.eachResult(x, c, math.MaxInt32, func(p debrief.Player) {
		name := dexfile.SpreadsheetText(p.Name(inEnglish, place, x.r.FormValue("names") == "no"))
		place++
		lane := func(move game.Move) string { return ui.Choose(move.Action == game.Step, strconv.Itoa(move.Lane), "") }
		for i, choice := range p.Judged.Choices {
			rows = append(rows, []string{
				name, strconv.Itoa(i + 1),
				dexfile.SpreadsheetText(p.Game.Dex.At(choice.Entry).Label()), lane(choice.Made), string(choice.Made.Ball),
				fmt.Sprintf("%.4f", choice.Chance), ui.Choose(choice.Caught, "1", "0"),
				lane(choice.Best), string(choice.Best.Ball), fmt.Sprintf("%.2f", choice.Cost),
			})
		}
	})
	if err != nil {
		return err
	}
	return x.downloadCSV(fileName(locale.English.Text(c.Title), "-throws.csv"), rows)
}
