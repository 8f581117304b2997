package handlers

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/internal/forms"
	"github.com/tallgrass/tallgrass/views/ui"
)

// leaveAction is signing out or deleting all: the two ways in which a browser loses its player.
type leaveAction struct {
	title, warning, done message.Message
	write                func(context.Context, db.Device) error
}

func (s *server) signOut(x *exchange) error {
	return s.leave(x, func(hasCode bool, saves string) leaveAction {
		return leaveAction{
			title:   message.New("sign-out.title"),
			warning: message.New(ui.Choose[message.Key](hasCode, "sign-out.text-with-code", "sign-out.text"), message.Text("Saves", saves)),
			done:    message.New(ui.Choose[message.Key](hasCode, "sign-out.done-with-code", "sign-out.done")),
			write:   s.Store.SignOut,
		}
	})
}

func (s *server) deletePlayer(x *exchange) error {
	return s.leave(x, func(hasCode bool, saves string) leaveAction {
		held, erased := message.Text("Saves", saves), message.New("delete-all.erased")
		return leaveAction{
			title:   message.New("delete-all.title"),
			warning: message.Join(message.New(ui.Choose[message.Key](hasCode, "delete-all.text-with-code", "delete-all.text"), held), erased),
			done:    message.Join(message.New(ui.Choose[message.Key](hasCode, "delete-all.done-with-code", "delete-all.done"), held), erased),
			write:   s.Store.DeletePlayer,
		}
	})
}

func (s *server) leave(x *exchange, describe func(hasCode bool, saves string) leaveAction) error {
	player, err := s.askedPlayer(x)
	if err != nil {
		return err
	}
	back := ownPage(x.r.FormValue("back"))
	if !player.Known && !x.posted() {
		return x.redirect(cmp.Or(back, accountURL))
	}
	held, heldErr := s.describeSaves(x, player.ID)
	setAside, setAsideErr := s.describeSetAside(x)
	items, itemsErr := s.ownItems(x)
	if err := errors.Join(heldErr, setAsideErr, itemsErr); err != nil {
		return err
	}
	action := describe(player.HasRecoveryCode, cmp.Or(held, ui.T(x.ctx, "saves.none")))
	question := ui.Question{Title: ui.Say(x.ctx, action.title), Text: ui.Say(x.ctx, action.warning), Items: items}
	question.Cancel, question.Fields = cmp.Or(back, accountURL), []forms.Field{{Name: "back", Value: back}}
	return s.ask(x, question, func() error {
		if x.device != "" && setAside == "" {
			s.removedCookies.Add(x.device, time.Now())
		}
		if err := action.write(x.ctx, x.device); err != nil {
			return err
		}
		if setAside != "" {
			return x.done(cmp.Or(back, "/"), ui.Say(x.ctx, message.Join(action.done, message.New("sign-out.own-back", message.Text("Saves", setAside)))))
		}
		x.device = ""
		if err := s.cookies.keep(x); err != nil {
			return err
		}
		return x.done(cmp.Or(back, "/"), ui.Say(x.ctx, action.done))
	})
}

func (s *server) signOutOthers(x *exchange) error {
	others, err := s.Store.OtherDevices(x.ctx, x.device)
	if err != nil {
		return err
	}
	if others == 0 {
		return x.done(accountURL, ui.T(x.ctx, "sign-out.others.none"))
	}
	question := x.question(accountURL, "sign-out.others.title", "sign-out.others.text", message.Count(others))
	return s.askToWrite(x, question, accountURL, ui.T(x.ctx, "sign-out.others.done", message.Count(others)), func() error { return s.Store.SignOutOthers(x.ctx, x.device) })
}
