// Package refusal is how the rules say no: a cause for programs and a message
// for players.
package refusal

import (
	"errors"

	"github.com/tallgrass/tallgrass/game/message"
)

// Cause sorts refusals.
type Cause string

// The causes of a refusal.
const (
	BadInput    Cause = "bad-input"   // no game could take these values
	NotNow      Cause = "not-now"     // the game is not in a state for it
	NoMoney     Cause = "no-money"    // it costs more than the player has
	NoStock     Cause = "no-stock"    // the balls or hunts are used up
	NoRoom      Cause = "no-room"     // the map, a property or the bag is full
	Unconfirmed Cause = "unconfirmed" // allowed, but only after the question in Message
)

// Error is a refusal. Whatever returned it has changed nothing.
type Error struct {
	Cause   Cause
	Message message.Message
}

func (e *Error) Error() string { return e.Message.Error() }

// Unwrap lets errors.As find the message.
func (e *Error) Unwrap() error { return e.Message }

// New makes a refusal. Write its key as a literal, as for message.New.
func New(cause Cause, key message.Key, values ...message.Value) error {
	return &Error{Cause: cause, Message: message.New(key, values...)}
}

// CauseOf returns the cause of a refusal, and "" for nil or any other error.
func CauseOf(err error) Cause {
	if refused, ok := errors.AsType[*Error](err); ok {
		return refused.Cause
	}
	return ""
}
