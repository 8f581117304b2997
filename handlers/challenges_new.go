package handlers

import (
	"cmp"
	"errors"
	"net/http"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/challenge"
	"github.com/tallgrass/tallgrass/internal/locale"
	"github.com/tallgrass/tallgrass/views/challenges"
	"github.com/tallgrass/tallgrass/views/ui"
)

func (s *server) listChallenges(x *exchange) error {
	return s.showChallenges(x, http.StatusOK, challenges.Index{Form: challenges.Form{Dex: x.r.URL.Query().Get("dex")}})
}

func (s *server) showChallenges(x *exchange, status int, index challenges.Index) (err error) {
	if index.Dexes, err = s.dexChoices(x, index.Form.Dex); err != nil {
		return err
	}
	if index.Challenges, err = s.playersChallenges(x); err != nil {
		return err
	}
	index.Now = s.now()
	return x.render(status, challenges.IndexPage(index))
}

func (s *server) playersChallenges(x *exchange) ([]challenge.Challenge, error) {
	stored, err := s.Store.Challenges(x.ctx, x.device)
	all := make([]challenge.Challenge, len(stored))
	for i, c := range stored {
		all[i] = c.Challenge
	}
	return all, err
}

// findChallenge takes a typed code, or a whole link that was pasted in its place.
func (s *server) findChallenge(x *exchange) error {
	typed := strings.TrimSpace(x.r.URL.Query().Get("code"))
	if typed == "" {
		return x.redirect("/challenges")
	}
	c, err := s.challengeByCode(x, challenge.CodeIn(typed))
	if errors.Is(err, errNoSuchChallenge) {
		return s.showChallenges(x, http.StatusNotFound, challenges.Index{TypedCode: typed, CodeError: locale.Error(err)})
	}
	if err != nil {
		return err
	}
	return x.redirect(c.Path())
}

func (s *server) createChallenge(x *exchange) error {
	form := challenges.Form{Title: x.field("title"), Dex: x.field("dex"), Closes: x.field("closes"), Mode: game.Mode(x.field("mode"))}
	err := s.hostFromForm(x, form)
	if isRefusal(err) {
		form.Error = locale.Error(err)
		return s.showChallenges(x, http.StatusUnprocessableEntity, challenges.Index{Form: form})
	}
	return err
}

func (s *server) hostFromForm(x *exchange, form challenges.Form) error {
	title := norm.NFC.String(strings.TrimSpace(form.Title))
	if err := game.ValidateName(message.New("challenge.title"), title, challenge.MaxTitleLength); err != nil {
		return err
	}
	mode := cmp.Or(form.Mode, game.Safari)
	if _, scored := mode.Scoring(); !scored {
		return refusal.New(refusal.BadInput, "challenge.bad-mode", message.Quoted("Mode", mode))
	}
	closes, err := closingTime(form.Closes, x.field("zone"), s.now())
	if err != nil {
		return err
	}
	info, err := s.usableDex(x, cmp.Or(form.Dex, string(db.Kanto)))
	if err != nil {
		return err
	}
	return s.host(x, db.NewChallenge{Mode: mode, Title: title, Dex: info.At(), Closes: closes, Zone: ui.Choose(closes.IsZero(), "", x.field("zone"))})
}

// closingTime reads a time with its offset, or one on the clock of the named zone, or else of now's.
func closingTime(text, zoneName string, now time.Time) (time.Time, error) {
	if text = strings.TrimSpace(text); text == "" {
		return time.Time{}, nil
	}
	zone := now.Location()
	if zoneName != "" {
		var err error
		if zone, err = time.LoadLocation(zoneName); err != nil {
			return time.Time{}, refusal.New(refusal.BadInput, "challenge.unknown-zone", message.Quoted("Zone", zoneName))
		}
	}
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04", "2006-01-02T15:04:05"} {
		closes, err := time.ParseInLocation(layout, strings.Replace(text, " ", "T", 1), zone)
		switch {
		case err != nil:
		case closes.After(now):
			return closes, nil
		default:
			return time.Time{}, refusal.New(refusal.BadInput, "challenge.time-passed", message.Text("Now", now.In(zone).Format(challenges.TimeLayout)))
		}
	}
	return time.Time{}, refusal.New(refusal.BadInput, "challenge.bad-time",
		message.Text("Example", now.In(zone).AddDate(0, 0, 1).Format("2006-01-02 15:04")), message.Quoted("Found", text))
}

func (s *server) challengeAFriend(x *exchange) error {
	g, err := s.loadGame(x)
	if err != nil {
		return err
	}
	at, err := s.Store.NextVersion(x.ctx, x.device, g)
	if err != nil {
		return err
	}
	_, scored := g.Mode.Scoring()
	return s.host(x, db.NewChallenge{Mode: ui.Choose(scored, g.Mode, game.Safari), Title: game.ShownName(g.Trainer) + "’s challenge", Dex: at})
}

func (s *server) host(x *exchange, c db.NewChallenge) error {
	if err := s.throttle(x, hosting); err != nil {
		return err
	}
	c.Title = game.ShownName(c.Title)
	var page string
	err := s.asAuthor(x, func(author db.Author) (err error) {
		page, err = s.Store.CreateChallenge(x.ctx, author, c)
		return err
	})
	if err != nil {
		return err
	}
	return x.redirect(page)
}
