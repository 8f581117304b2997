package handlers

import (
	"net/http"

	"github.com/a-h/templ"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/views/play"
	"github.com/tallgrass/tallgrass/views/summary"
)

func (s *server) summary(x *exchange, g db.Game, view *play.View) (templ.Component, error) {
	listing, err := s.listing(x, g)
	if err != nil {
		return nil, err
	}
	sharing, err := s.sharing(x, g)
	return summary.Page(view, listing, sharing), err
}

func review(g db.Game, view *play.View) (templ.Component, error) {
	switch result, _ := g.Result(); {
	case !g.Over:
		return nil, newProblem(http.StatusNotFound, "review-page.not-yet", "review-page.playing")
	case g.ReviewWaits:
		return nil, newProblem(http.StatusNotFound, "review-page.not-yet", "review-page.round-open")
	case !result.Reviewed:
		return nil, newProblem(http.StatusNotFound, "review-page.none", "review-page.unrecorded")
	default:
		return summary.Review(view, result), nil
	}
}
