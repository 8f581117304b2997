package handlers

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/forms"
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
		return refusal.Newf(refusal.BadInput, "The field %q must be %s, %s or %s, not %.40q.", gamesField, gamesAsk, gamesBring, gamesLeave, games)
	}
}

// resumeSignIn shows the question about a code that was just typed.
func (s *server) resumeSignIn(x *exchange) error {
	code := x.readNote(signInNote)
	if code == "" {
		return x.redirect(accountURL + "#sign-in")
	}
	return s.signInWith(x, code, gamesAsk)
}

func (s *server) signInWith(x *exchange, code, games string) error {
	player, err := s.askedPlayer(x)
	if err != nil {
		return err
	}
	owner, err := s.Store.CodeOwner(x.ctx, code)
	if errors.Is(err, db.ErrNotFound) {
		return s.showAccount(x, http.StatusUnprocessableEntity, account.Saves{
			Notice:    "No player on this server has that code. It has 20 letters and digits, and a replaced one no longer works.",
			TypedCode: code,
		})
	}
	if err != nil {
		return err
	}
	held, err := s.held(x, player.ID)
	if err != nil {
		return err
	}
	enter := func() error {
		return s.enter(x, code, owner, ui.Choose(games == gamesLeave, db.SetAside, db.BringAlong))
	}
	mustAsk := owner != player.ID && (player.HasRecoveryCode || held != "" && (games == gamesAsk || x.field("asked") != ""))
	switch {
	case !mustAsk && x.posted():
		return enter()
	case !mustAsk:
		return x.redirect(accountURL)
	case games == gamesAsk && x.posted():
		return x.redirectWith(signInURL, signInNote, code)
	}
	question := ui.Choose(player.HasRecoveryCode, switchQuestion, luggageQuestion)(held)
	question.Cancel, question.Fields = accountURL, []forms.Field{{Name: "code", Value: code}}
	if question.Items, err = s.ownItems(x); err != nil {
		return err
	}
	return s.ask(x, question, enter)
}

func switchQuestion(held string) ui.Question {
	return ui.Question{
		Title: "Switch to that code’s games",
		Text: fmt.Sprintf("The saves in this browser (%s) have a recovery code of their own. They stay with it, "+
			"and you will need it to open them here again. To take a game along, export it first.", cmp.Or(held, "no games")),
	}
}

func luggageQuestion(held string) ui.Question {
	return ui.Question{
		Title: "Are these yours too",
		Text:  fmt.Sprintf("That code is right. This browser already has %s, with no code.", held),
		Answers: []ui.Answer{
			{Field: forms.Field{Name: gamesField, Value: gamesBring}, Label: "Yes, bring them along", Outcome: "They join that code’s games for good."},
			{Field: forms.Field{Name: gamesField, Value: gamesLeave}, Label: "No, leave them here", Outcome: "They are here again when you sign out."},
		},
	}
}

func (s *server) enter(x *exchange, code string, owner db.PlayerID, luggage db.Luggage) error {
	// Signing in makes no new player, and has been counted as a recovery attempt.
	admit := func() error { return nil }
	if err := s.withDevice(x, admit, func() error { return s.Store.Recover(x.ctx, x.device, luggage, code) }); err != nil {
		return err
	}
	x.takeNote(signInNote)
	held, err := s.held(x, owner)
	if err != nil {
		return err
	}
	return x.done("/", fmt.Sprintf("You are signed in, with %s.", cmp.Or(held, "no games yet")))
}
