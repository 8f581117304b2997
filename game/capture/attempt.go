// Package capture is the Generation V capture formula in exact integers. One
// calculation, Odds, gives both the chances to show and the throw to make.
package capture

import (
	"errors"
	"strconv"
	"strings"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// HPLimit is the highest maximum HP that the formula takes.
const HPLimit = 99_999

// Attempt is everything that decides a throw.
type Attempt struct {
	MaxHP     int
	HP        int
	Rate      int
	Ball      Ball
	Status    Status
	Criticals bool
}

// Fields is an Attempt as someone typed it.
type Fields struct {
	MaxHP, HP, Rate, Ball, Status string
}

// Parse reads the fields. Its error has a line for each one that is wrong,
// which names the field and what it may hold.
func (f Fields) Parse() (Attempt, error) {
	maxHP, maxHPErr := parseBetween(message.New("capture.max-hp"), f.MaxHP, 1, HPLimit)
	hpLimit := maxHP
	if maxHPErr != nil {
		hpLimit = HPLimit
	}
	hp, hpErr := parseBetween(message.New("capture.hp"), f.HP, 1, hpLimit)
	rate, rateErr := parseBetween(message.New("capture.rate"), f.Rate, 0, dex.MaxRate)
	ball, ballErr := parseBall(f.Ball)
	status, statusErr := parseStatus(f.Status)
	attempt := Attempt{MaxHP: maxHP, HP: hp, Rate: rate, Ball: ball, Status: status}
	return attempt, errors.Join(maxHPErr, hpErr, rateErr, ballErr, statusErr)
}

// validate reports the fields that are out of range, as Fields.Parse does.
func (a Attempt) validate() error {
	switch {
	case !a.Ball.Valid():
		return unknownBall(string(a.Ball))
	case !a.Status.Valid():
		return unknownStatus(string(a.Status))
	case a.HP >= 1 && a.HP <= a.MaxHP && a.MaxHP <= HPLimit && a.Rate >= 0 && a.Rate <= dex.MaxRate:
		return nil
	}
	_, err := Fields{MaxHP: strconv.Itoa(a.MaxHP), HP: strconv.Itoa(a.HP), Rate: strconv.Itoa(a.Rate), Ball: string(a.Ball)}.Parse()
	return err
}

func parseBetween(field message.Message, text string, low, high int) (int, error) {
	value, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || value < low || value > high {
		return 0, refusal.New(refusal.BadInput, "capture.out-of-range",
			message.Nested("Field", field), message.Number("Low", low), message.Number("High", high), message.Quoted("Text", text))
	}
	return value, nil
}
