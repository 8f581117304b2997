// Package refusal is how the rules say no: a cause for programs and a sentence
// for players.
package refusal

import (
	"errors"
	"fmt"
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
	Message string
}

func (e *Error) Error() string { return e.Message }

// Newf makes a refusal, with a message formatted as by fmt.Sprintf.
func Newf(cause Cause, format string, args ...any) error {
	return &Error{Cause: cause, Message: fmt.Sprintf(format, args...)}
}

// CauseOf returns the cause of a refusal, and "" for nil or any other error.
func CauseOf(err error) Cause {
	if refused, ok := errors.AsType[*Error](err); ok {
		return refused.Cause
	}
	return ""
}
