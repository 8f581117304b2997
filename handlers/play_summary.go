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
		return nil, &oldProblem{status: http.StatusNotFound, title: "No review yet", message: "The review opens when the game is over. There are no hints during play."}
	case g.ReviewWaits:
		return nil, &oldProblem{status: http.StatusNotFound, title: "No review yet", message: "The review opens when the round closes, so that nobody can pass the best choices on."}
	case !result.Reviewed:
		return nil, &oldProblem{status: http.StatusNotFound, title: "No review", message: "This game was begun before throws were recorded, so it has a score and no review."}
	default:
		return summary.Review(view, result), nil
	}
}
