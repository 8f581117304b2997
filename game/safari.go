package game

import (
	"slices"
	"strconv"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/internal/score"
	"github.com/tallgrass/tallgrass/game/refusal"
)

var (
	safariActions = []Action{Hunt, Throw, Quit}
	safariBalls   = []capture.Ball{capture.Poke, capture.Great, capture.Ultra}
	safariBonus   = [score.Kinds]int{0, 20, 40}
)

// safariRules is the classic hunt: thirty balls, and one throw at each meeting.
type safariRules struct{}

func (safariRules) begin(*Game)                         {}
func (safariRules) actions() []Action                   { return safariActions }
func (safariRules) balls() []capture.Ball               { return slices.Clone(safariBalls) }
func (safariRules) habitats() []dex.Habitat             { return nil }
func (safariRules) catchFigure(species dex.Species) int { return species.CatchPercent }

func (safariRules) checkHunt(g Game, move Move) error {
	switch {
	case move.Habitat != dex.Anywhere:
		return refusal.New(refusal.BadInput, "hunt.no-habitats")
	case g.Meeting != nil:
		return refusal.New(refusal.NotNow, "hunt.still-waiting", g.name(g.Meeting.Entry))
	case move.Bait:
		return refusal.New(refusal.NotNow, "hunt.no-bait")
	}
	return nil
}

func (safariRules) meet(u *update, _ Move) Meeting { return Meeting{Entry: u.roll.IntN(u.Dex.Len())} }

func (safariRules) chance(g Game, meeting Meeting, ball capture.Ball) Chance {
	return wholePercent(SafariChance(g.Dex.At(meeting.Entry), ball))
}

func (safariRules) rollThrow(u *update, ball capture.Ball) capture.Outcome {
	roll := u.roll.IntN(dex.MaxPercent) // in any case, so that the seed alone decides the meetings
	if u.Rolls != "" {
		roll = u.diceFor("safari throw"+u.Rolls, u.Totals.Throws).IntN(dex.MaxPercent)
	}
	return safariOutcome(SafariChance(u.Dex.At(u.Meeting.Entry), ball), roll)
}

func (safariRules) afterThrow(u *update, t throw) {
	if t.caught {
		u.Safari.Score += SafariPoints(u.Dex.At(t.Entry))
	} else {
		u.endMeeting(EventFled)
	}
	if len(u.Safari.Throws) == u.Totals.Throws-1 {
		u.Safari.Throws = append(u.Safari.Throws, SafariThrow{Entry: t.Entry, Ball: t.ball, Caught: t.caught})
	}
	if u.Bag.Total() == 0 {
		u.Over = true
		u.record(Event{Kind: EventOutOfBalls})
	}
}

type wholePercent int

func (p wholePercent) String() string { return strconv.Itoa(int(p)) + "%" }
func (p wholePercent) Float() float64 { return float64(p) / dex.MaxPercent }

// SafariBonus is the points that one of Safari's balls adds to the catch %.
func SafariBonus(ball capture.Ball) int { return safariBonus[slices.Index(safariBalls, ball)] }

// SafariChance is the chance in percent that a ball catches the species in Safari.
func SafariChance(species dex.Species, ball capture.Ball) int {
	return min(species.CatchPercent+SafariBonus(ball), dex.MaxPercent)
}

// safariOutcome turns a roll from 0 to 99 into a throw. The shakes of a miss
// tell how near it came.
func safariOutcome(chance, roll int) capture.Outcome {
	switch missedBy := roll - chance; {
	case missedBy < 0:
		return capture.Caught
	case chance == 0 || missedBy >= 45:
		return capture.NoShake
	case missedBy >= 15:
		return capture.OneShake
	}
	return capture.ThreeShakes
}
