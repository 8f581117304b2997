package handlers

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/challenge"
	"github.com/tallgrass/tallgrass/internal/club"
	"github.com/tallgrass/tallgrass/internal/forms"
	"github.com/tallgrass/tallgrass/internal/locale"
	"github.com/tallgrass/tallgrass/views/account"
	"github.com/tallgrass/tallgrass/views/ui"
)

// The field "games" says what becomes of games that have no code. Left out, they come along.
const (
	gamesField = "games"
	gamesAsk   = "ask"
	gamesBring = "bring"
	gamesLeave = "leave"
)

func (s *server) signIn(x *exchange) error {
	if err := s.throttle(x, recovering); err != nil {
		return err
	}
	switch games := cmp.Or(x.field(gamesField), gamesBring); games {
	case gamesAsk, gamesBring, gamesLeave:
		return s.signInWith(x, x.field("code"), games)
	default:
		return refusal.New(refusal.BadInput, "sign-in.bad-games", message.Quoted("Found", games))
	}
}

// resumeSignIn shows the question about a code that was just typed.
func (s *server) resumeSignIn(x *exchange) error {
	code, _ := x.readFlash(signInFlash)
	if code == "" {
		return x.redirect(accountURL + "#sign-in")
	}
	return s.signInWith(x, code, gamesAsk)
}

func wrongCode(typed string) account.Saves {
	return account.Saves{
		Notice:    "No player on this server has that code. It has 20 letters and digits, and a replaced one no longer works.",
		TypedCode: typed,
	}
}

func (s *server) signInWith(x *exchange, code, games string) error {
	player, err := s.askedPlayer(x)
	if err != nil {
		return err
	}
	owner, err := s.Store.CodeOwner(x.ctx, code)
	if errors.Is(err, db.ErrNotFound) {
		// A page's form is answered by a redirect, since Back must neither resend nor show a code that is nearly right.
		if x.field(ui.OnceFieldName) != "" {
			return x.redirectWith(accountURL, wrongCodeFlash, fmt.Sprintf("%.100s", code))
		}
		return s.showAccount(x, http.StatusUnprocessableEntity, wrongCode(code))
	}
	if err != nil {
		return err
	}
	held, err := s.describeSaves(x, player.ID)
	if err != nil {
		return err
	}
	finish := func() error {
		return s.finishSignIn(x, code, player, owner, ui.Choose(games == gamesLeave, db.SetAside, db.BringAlong))
	}
	mustAsk := owner != player.ID && (player.HasRecoveryCode || held != "" && (games == gamesAsk || x.field("asked") != ""))
	switch {
	case !mustAsk && x.posted():
		return finish()
	case !mustAsk:
		return x.redirect(accountURL)
	case games == gamesAsk && x.posted():
		return x.redirectWith(signInURL, signInFlash, code)
	}
	rivals, err := s.Store.Rivals(x.ctx, player.ID, owner)
	if err != nil {
		return err
	}
	spare, err := s.Store.SpareSeats(x.ctx, player.ID, owner)
	if err != nil {
		return err
	}
	question := ui.Choose(player.HasRecoveryCode, switchQuestion(held), joinQuestion(held, rivals, spare))
	question.Cancel, question.Fields = accountURL, []forms.Field{{Name: "code", Value: code}}
	if question.Items, err = s.ownItems(x); err != nil {
		return err
	}
	return s.ask(x, question, finish)
}

func switchQuestion(held string) ui.Question {
	return ui.Question{
		Title: "Switch to that code’s games",
		Text: fmt.Sprintf("The saves in this browser (%s) have a recovery code of their own. They stay with it, "+
			"and you will need it to open them here again. To take a game along, export it first.", cmp.Or(held, "no games")),
	}
}

func joinQuestion(held string, rivals []db.Rivals, spare []club.Member) ui.Question {
	text := fmt.Sprintf("That code is right. This browser already has %s, with no code.", held)
	result := func(a challenge.Attempt) string {
		return fmt.Sprintf("%s’s %s from %s", game.ShownName(a.Trainer), ui.Count(a.Score, "point", "points"), ui.Count(a.Throws, "throw", "throws"))
	}
	for _, r := range rivals {
		text += fmt.Sprintf(" Both have played “%s”: if you bring them along, %s will count, and %s will leave its board.", locale.English.Text(r.Title), result(r.Counts), result(r.Other))
	}
	for _, m := range spare {
		text += fmt.Sprintf(" Both have a seat in one club: if you bring them along, %s’s stays behind with its rounds, and the card %s opens it.",
			game.ShownName(m.Name), ui.SpacedCode(m.Card))
	}
	return ui.Question{
		Title: "Are these yours too",
		Text:  text,
		Answers: []ui.Answer{
			{Field: forms.Field{Name: gamesField, Value: gamesBring}, Label: "Yes, bring them along", Outcome: "They join that code’s games for good."},
			{Field: forms.Field{Name: gamesField, Value: gamesLeave}, Label: "No, leave them here", Outcome: "They are here again when you sign out."},
		},
	}
}

func (s *server) finishSignIn(x *exchange, code string, player db.Player, owner db.PlayerID, local db.LocalSaves) error {
	if !player.Known {
		x.device = s.newDevice(x)
	}
	if err := s.Store.Recover(x.ctx, x.device, local, code); err != nil {
		return err
	}
	if err := s.cookies.keep(x); err != nil {
		return err
	}
	x.takeFlash(signInFlash)
	held, err := s.describeSaves(x, owner)
	if err != nil {
		return err
	}
	return x.done("/", fmt.Sprintf("You are signed in, with %s.", cmp.Or(held, "no games yet")))
}
