package handlers

import (
	"cmp"
	"context"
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

func wrongCode(ctx context.Context, typed string) account.Saves {
	return account.Saves{Notice: ui.T(ctx, "sign-in.wrong-code"), TypedCode: typed}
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
		return s.showAccount(x, http.StatusUnprocessableEntity, wrongCode(x.ctx, code))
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
	question := ui.Choose(player.HasRecoveryCode, switchQuestion(x.ctx, held), joinQuestion(x.ctx, held, rivals, spare))
	question.Cancel, question.Fields = accountURL, []forms.Field{{Name: "code", Value: code}}
	if question.Items, err = s.ownItems(x); err != nil {
		return err
	}
	return s.ask(x, question, finish)
}

func switchQuestion(ctx context.Context, held string) ui.Question {
	saves := message.Text("Saves", cmp.Or(held, ui.T(ctx, "saves.none")))
	return ui.Question{Title: ui.T(ctx, "sign-in.switch.title"), Text: ui.T(ctx, "sign-in.switch.text", saves)}
}

func joinQuestion(ctx context.Context, held string, rivals []db.Rivals, spare []club.Member) ui.Question {
	text := []message.Message{message.New("sign-in.join.text", message.Text("Saves", held))}
	result := func(a challenge.Attempt) message.Message {
		points, throws := message.New("group.points", message.Count(a.Score)), message.New("group.throws", message.Count(a.Throws))
		return message.New("sign-in.join.result", game.NameValue("Name", a.Trainer), message.Nested("Points", points), message.Nested("Throws", throws))
	}
	for _, r := range rivals {
		text = append(text, message.New("sign-in.join.rivals", message.Nested("Title", r.Title), message.Nested("Kept", result(r.Counts)), message.Nested("Lost", result(r.Other))))
	}
	for _, m := range spare {
		text = append(text, message.New("sign-in.join.spare-seat", game.NameValue("Name", m.Name), message.Text("Code", ui.SpacedCode(m.Card))))
	}
	return ui.Question{
		Title: ui.T(ctx, "sign-in.join.title"),
		Text:  ui.Say(ctx, message.Join(text...)),
		Answers: []ui.Answer{
			{Field: forms.Field{Name: gamesField, Value: gamesBring}, Label: ui.T(ctx, "sign-in.bring"), Outcome: ui.T(ctx, "sign-in.bring-outcome")},
			{Field: forms.Field{Name: gamesField, Value: gamesLeave}, Label: ui.T(ctx, "sign-in.leave"), Outcome: ui.T(ctx, "sign-in.leave-outcome")},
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
	return x.done("/", ui.Choose(held == "", ui.T(x.ctx, "sign-in.done-no-games"), ui.T(x.ctx, "sign-in.done", message.Text("Saves", held))))
}
