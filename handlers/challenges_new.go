package handlers

import (
	"cmp"
	"net/http"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/width"

	"golang.org/x/text/unicode/norm"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/challenge"
	"github.com/tallgrass/tallgrass/internal/club"
	"github.com/tallgrass/tallgrass/views/challenges"
	"github.com/tallgrass/tallgrass/views/ui"
)

func (s *server) listChallenges(x *exchange) error {
	form := challenges.Form{Dex: x.r.FormValue("dex"), Club: x.r.FormValue("club")}
	if form.Club != "" {
		if _, err := s.hostedClub(x, &form); err != nil {
			return err
		}
		form.Mode = game.Trek
	}
	return s.showChallenges(x, http.StatusOK, challenges.Index{Form: form})
}

// hostedClub opens the club that a round's form names, which must be the player's own.
func (s *server) hostedClub(x *exchange, form *challenges.Form) (db.Club, error) {
	c, err := s.clubByCode(x, form.Club)
	if err != nil || !c.Hosted {
		return c, cmp.Or[error](err, errNotTheHost)
	}
	rounds, err := s.Store.Rounds(x.ctx, c)
	form.ClubTitle, form.Untitled = c.Title, challenge.Title{Kind: challenge.RoundTitle, Text: strconv.Itoa(len(rounds) + 1)}
	return c, err
}

func (s *server) showChallenges(x *exchange, status int, index challenges.Index) (err error) {
	if index.Dexes, err = s.dexChoices(x, index.Form.Dex); err != nil {
		return err
	}
	if index.Challenges, err = s.playersChallenges(x); err != nil {
		return err
	}
	index.Now = s.now()
	if index.Form.Club != "" {
		return x.render(status, challenges.RoundPage(index))
	}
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

// findByCode takes the typed code of a challenge, a club or a seat, or a whole link that was pasted in its place.
func (s *server) findByCode(x *exchange) error {
	typed := strings.TrimSpace(x.r.URL.Query().Get("code"))
	if typed == "" {
		return x.redirect("/challenges")
	}
	path, err := s.pathOfCode(x, challenge.CodeIn(typed))
	if p := x.problemOf(err); err != nil && p.status == http.StatusNotFound {
		return s.showChallenges(x, http.StatusNotFound, challenges.Index{TypedCode: typed, CodeError: ui.Say(x.ctx, p.text)})
	} else if err != nil {
		return err
	}
	return x.redirect(path)
}

func (s *server) pathOfCode(x *exchange, code string) (string, error) {
	switch db.CodeLength(code) {
	case club.CodeLength:
		c, err := s.clubByCode(x, code)
		return c.Path(), err
	case club.CardLength:
		_, m, err := s.seatByCard(x, code)
		return m.CardPath(), err
	}
	c, err := s.challengeByCode(x, code)
	return c.Path(), err
}

func (s *server) createChallenge(x *exchange) error {
	form := challenges.Form{Title: x.field("title"), Dex: x.field("dex"), Closes: x.field("closes"), Mode: game.Mode(x.field("mode"))}
	form.Club, form.Rolls, form.Reviews = x.field("club"), x.field("rolls"), x.field("reviews")
	err := s.hostFromForm(x, &form)
	if isRefusal(err) {
		form.Error = ui.SayError(x.ctx, err)
		return s.showChallenges(x, http.StatusUnprocessableEntity, challenges.Index{Form: form})
	}
	return err
}

func (s *server) hostFromForm(x *exchange, form *challenges.Form) (err error) {
	c := db.NewChallenge{OwnRolls: form.Rolls == "own", ReviewsWait: form.Reviews == "later", Today: s.today()}
	if form.Club != "" {
		if c.Club, err = s.hostedClub(x, form); err != nil {
			return err
		}
		c.ReviewsWait = form.Reviews != "now"
	}
	if !c.OwnRolls && cmp.Or(form.Rolls, "same") != "same" {
		return refusal.New(refusal.BadInput, "challenge.bad-rolls", message.Quoted("Found", form.Rolls))
	}
	if c.Title = form.Untitled; form.Club == "" || strings.TrimSpace(form.Title) != "" {
		c.Title.Kind = challenge.TypedTitle
		if c.Title.Text, err = tidyTitle(message.New("challenge.title"), form.Title); err != nil {
			return err
		}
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
	c.Mode, c.Dex, c.Closes, c.Zone = mode, info.At(), closes, ui.Choose(closes.IsZero(), "", x.field("zone"))
	return s.host(x, c)
}

// tidyTitle is a typed title as it is stored. what is the subject of a refusal.
func tidyTitle(what message.Message, typed string) (string, error) {
	title := norm.NFC.String(strings.TrimSpace(typed))
	return game.ShownName(title), game.ValidateName(what, title, challenge.MaxTitleLength)
}

// closingTime reads a time with its offset, or one on the clock of the named zone, or else of now's.
func closingTime(text, zoneName string, now time.Time) (time.Time, error) {
	if text = strings.TrimSpace(width.Fold.String(text)); text == "" {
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
			return time.Time{}, refusal.New(refusal.BadInput, "challenge.time-passed", message.Nested("Now", challenges.Moment(now.In(zone))))
		}
	}
	return time.Time{}, refusal.New(refusal.BadInput, "challenge.bad-time",
		message.Text("Example", now.In(zone).AddDate(0, 0, 1).Format("2006-01-02 15:04")), message.Quoted("Found", text))
}

func (s *server) challengeAFriend(x *exchange, g db.Game) error {
	at, err := s.Store.NextVersion(x.ctx, x.device, g)
	if err != nil {
		return err
	}
	_, scored := g.Mode.Scoring()
	return s.host(x, db.NewChallenge{Mode: ui.Choose(scored, g.Mode, game.Safari), Title: challenge.Title{Kind: challenge.TrainerTitle, Text: g.Trainer}, Dex: at})
}

func (s *server) host(x *exchange, c db.NewChallenge) error {
	if err := s.throttle(x, hosting); err != nil {
		return err
	}
	return s.create(x, func(author db.Author) (string, error) { return s.Store.CreateChallenge(x.ctx, author, c) })
}
