package handlers

import (
	"net/http"
	"time"

	"github.com/tallgrass/tallgrass/internal/daily"
	"github.com/tallgrass/tallgrass/views/trainer"
)

func (s *server) trainersCard(x *exchange) error {
	card, err := s.loadCard(x)
	if err != nil {
		return err
	}
	if card.Records, err = s.Store.Records(x.ctx, x.device); err != nil {
		return err
	}
	if card.Treks, err = s.Store.TrekSkills(x.ctx, x.device, trainer.TreksShown); err != nil {
		return err
	}
	if card.Name, err = s.Store.LastTrainer(x.ctx, x.device); err != nil {
		return err
	}
	// A month that has no Dailies is taken as this one.
	if month, err := time.Parse(trainer.MonthLayout, x.r.FormValue("month")); err == nil && daily.Of(month) >= daily.First && daily.Of(month) <= daily.Of(card.Now) {
		card.Month = month
	}
	return x.render(http.StatusOK, trainer.Page(card))
}

// loadCard has as much as the card's figures need.
func (s *server) loadCard(x *exchange) (card trainer.Card, err error) {
	card.Now = s.now()
	card.Month = card.Now
	if card.Catches, err = s.Store.Collection(x.ctx, x.device); err != nil {
		return card, err
	}
	card.Played, err = s.Store.DaysPlayed(x.ctx, x.device)
	return card, err
}
