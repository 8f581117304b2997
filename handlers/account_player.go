package handlers

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"fmt"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/views/ui"
)

// asPlayer runs a write that makes a player of a visitor who is not one yet,
// and sets the cookie only if it succeeds.
func (s *server) asPlayer(x *exchange, write func() error) error {
	return s.withDevice(x, func() error { return s.throttle(x, newPlayers) }, write)
}

// withDevice is asPlayer with the caller's own say on whether a visitor gets a device.
func (s *server) withDevice(x *exchange, admitVisitor, write func() error) error {
	player, err := s.Store.Player(x.ctx, x.device)
	if err != nil {
		return err
	}
	if !player.Known {
		if err := admitVisitor(); err != nil {
			return err
		}
		x.device = s.newDevice(x)
	}
	if err := write(); err != nil {
		return err
	}
	return s.cookies.keep(x)
}

// newDevice is the same for a visitor's form that is sent twice, as by a double
// tap or after a lost reply, so that they become one player and not two.
func (s *server) newDevice(x *exchange) db.Device {
	token := x.field(ui.VisitorFieldName)
	if len(token) < len(rand.Text()) {
		return db.NewDevice()
	}
	mac := hmac.New(sha256.New, s.key)
	mac.Write([]byte("visitor " + token))
	return db.Device(fmt.Sprintf("%.16x", mac.Sum(nil)))
}

func hasSomethingToLose(state game.State) bool {
	return state.Totals.Caught > 0 || state.Adventure != nil && state.Adventure.Day > 1
}

// reachedMilestone reports whether the last move gave the game something to lose,
// or ended it. Asking about the recovery code after every move would cost a query each.
func reachedMilestone(state game.State) bool {
	_, caught := state.LastEvent(game.EventCaught)
	ended, _ := state.LastEvent(game.EventDayEnded)
	return caught && state.Totals.Caught == 1 || ended.Day == 1 || state.Over && hasSomethingToLose(state)
}

// welcomeBack renews a player's cookie, and says whether to mention the recovery code.
func (s *server) welcomeBack(x *exchange, worthKeeping bool) (mention bool, err error) {
	if err := s.cookies.keep(x); err != nil || !worthKeeping {
		return false, err
	}
	player, err := s.Store.Player(x.ctx, x.device)
	return !player.HasRecoveryCode, err
}
