package handlers

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/internal/daily"
	"github.com/tallgrass/tallgrass/views/challenges"
)

// loadDaily opens the Daily of the path's date, or else today's.
func (s *server) loadDaily(x *exchange, mode game.Mode) (db.Challenge, error) {
	today := s.today()
	day := today
	if date := x.r.PathValue("date"); date != "" {
		var err error
		if day, err = daily.Parse(date); err != nil || day < daily.First || day > today {
			return db.Challenge{}, newProblem(http.StatusNotFound, "daily.no-such.title", "daily.no-such.text",
				message.Text("First", daily.First.String()), message.Text("Today", today.String()))
		}
	}
	d, err := s.dailyDex(x.ctx, day)
	if err != nil {
		return db.Challenge{}, err
	}
	return s.Store.Daily(x.ctx, mode, day, d, s.TimeZone)
}

// dailyDex goes round the regions, unless the operator has named a Pokédex and not removed it since.
func (s *server) dailyDex(ctx context.Context, day daily.Day) (db.DexInfo, error) {
	if s.DailyDex != "" {
		if info, err := s.Store.FindDex(ctx, db.Everyone, s.DailyDex); !errors.Is(err, db.ErrNotFound) {
			return info, err
		}
	}
	regions := dex.Regions()
	return s.Store.FindDex(ctx, db.Everyone, db.DexID(regions[int(day)%len(regions)].ID))
}

func checkDailyDex(ctx context.Context, config Config) error {
	if config.DailyDex == "" {
		return nil
	}
	_, err := config.Store.FindDex(ctx, db.Everyone, config.DailyDex)
	if errors.Is(err, db.ErrNotFound) {
		return fmt.Errorf("the Daily cannot use the Pokédex %q: none that all players have has that id (see admin list)", config.DailyDex)
	}
	return err
}

// dailyCard is today's Trek, for the start page.
func (s *server) dailyCard(x *exchange) (challenges.View, error) {
	c, err := s.loadDaily(x, game.Trek)
	if err != nil {
		return challenges.View{}, err
	}
	view, err := s.challengeView(x, c, 0, 0)
	if err == nil {
		err = s.invite(x, &view)
	}
	return view, err
}
