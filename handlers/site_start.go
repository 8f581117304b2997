package handlers

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/internal/challenge"
	"github.com/tallgrass/tallgrass/internal/daily"
	"github.com/tallgrass/tallgrass/views/clubs"
	"github.com/tallgrass/tallgrass/views/site"
	"github.com/tallgrass/tallgrass/views/trainer"
	"github.com/tallgrass/tallgrass/views/ui"
)

func (s *server) home(x *exchange) error { return s.showHome(x, http.StatusOK, ui.NewGame{}) }

func help(x *exchange) error { return x.renderDetour(site.Help()) }

func (s *server) showHome(x *exchange, status int, form ui.NewGame) (err error) {
	home := site.Home{Form: form}
	if home.Dexes, err = s.dexChoices(x, form.Dex); err != nil {
		return err
	}
	if home.Daily, err = s.dailyCard(x); err != nil {
		return err
	}
	if home.Card, err = s.loadCard(x); err != nil {
		return err
	}
	if home.Challenges, err = s.playersChallenges(x); err != nil {
		return err
	}
	if home.Clubs, err = s.playersClubs(x); err != nil {
		return err
	}
	games, err := s.Store.Games(x.ctx, x.device)
	if err != nil {
		return err
	}
	home.Games = gameCards(x.ctx, games)
	if form.Error == "" {
		home.Form.Trainer = home.Daily.Trainer
	}
	made := slices.ContainsFunc(home.Clubs, func(c clubs.Listed) bool { return c.Hosted }) ||
		slices.ContainsFunc(home.Challenges, func(c challenge.Challenge) bool { return c.Hosted }) ||
		slices.ContainsFunc(home.Dexes, func(d ui.DexChoice) bool { return d.Own })
	if made || len(home.Clubs) > 0 || len(games) > 0 || len(home.Challenges) > 0 || len(home.Card.Catches) > 0 {
		worthKeeping := made || len(home.Card.Catches) > 0 || slices.ContainsFunc(games, func(g db.Game) bool { return hasSomethingToLose(g.State) })
		if home.MentionRecovery, err = s.welcomeBack(x, worthKeeping); err != nil {
			return err
		}
	}
	return x.render(status, site.Start(home))
}

func gameName(ctx context.Context, g db.Game) string {
	return cmp.Or(ui.Say(ctx, g.ChallengeTitle), ui.T(ctx, "home.game-name", game.NameValue("Trainer", g.Trainer), message.Nested("Mode", g.Mode.Name())))
}

// gameCards puts the games under way first, and numbers those of one name from the oldest.
func gameCards(ctx context.Context, games []db.Game) (cards []site.GameCard) {
	names, namesakes := map[db.GameID]string{}, map[string]int{}
	for _, g := range slices.SortedFunc(slices.Values(games), db.CompareAge) {
		name := gameName(ctx, g)
		if namesakes[name]++; namesakes[name] > 1 {
			name = fmt.Sprintf("%s (%d)", name, namesakes[name])
		}
		names[g.ID] = name
	}
	for _, g := range games {
		cards = append(cards, site.GameCard{
			State: g.State, ID: string(g.ID), Name: names[g.ID], Played: ago(time.Since(g.PlayedAt)), SeedHidden: g.SeedHidden,
			Dex: ui.DexChoice{ID: string(g.DexID), Name: g.DexName, Entries: g.DexEntries},
		})
	}
	slices.SortStableFunc(cards, func(a, b site.GameCard) int { return ui.Choose(a.Over, 1, 0) - ui.Choose(b.Over, 1, 0) })
	return cards
}

// ago counts in the largest unit that has passed.
func ago(passed time.Duration) message.Message {
	const day = 24 * time.Hour
	units := []message.Key{"ago.years", "ago.months", "ago.weeks", "ago.days", "ago.hours", "ago.minutes"}
	for i, length := range []time.Duration{365 * day, 30 * day, 7 * day, day, time.Hour, time.Minute} {
		if passed >= length {
			return message.New(units[i], message.Count(int(passed/length)))
		}
	}
	return message.New("ago.now")
}

func (s *server) trainersCard(x *exchange, card trainer.Card) (err error) {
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
	if month, err := time.Parse(daily.MonthLayout, x.r.FormValue("month")); err == nil && daily.Of(month) >= daily.First && daily.Of(month) <= daily.Of(card.Now) {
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
