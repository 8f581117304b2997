package game

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/refusal"
)

var safariBalls = []struct {
	ball  capture.Ball
	bonus int
}{{capture.Poke, 0}, {capture.Great, 20}, {capture.Ultra, 40}}

var (
	safariActions    = []Action{Hunt, Throw, Quit}
	afterSafariThrow = []throwReaction{rememberShiny, addPoints, noteThrow, fleeAfterMiss, endWithLastBall}
)

// safariRules is the classic hunt: thirty balls, and one throw at each meeting.
type safariRules struct{}

func (safariRules) begin(*State)                        {}
func (safariRules) scored() bool                        { return true }
func (safariRules) actions() []Action                   { return safariActions }
func (safariRules) habitats() []dex.Habitat             { return nil }
func (safariRules) catchFigure(species dex.Species) int { return species.CatchPercent }
func (safariRules) afterThrow() []throwReaction         { return afterSafariThrow }

func (safariRules) balls() []capture.Ball {
	balls := make([]capture.Ball, len(safariBalls))
	for i, row := range safariBalls {
		balls[i] = row.ball
	}
	return balls
}

func (safariRules) checkHunt(g Game, move Move) error {
	switch {
	case move.Habitat != dex.Anywhere:
		return refusal.Newf(refusal.BadInput, "A Safari has no habitats: every entry is equally likely.")
	case g.Meeting != nil:
		return refusal.Newf(refusal.NotNow, "%s is still waiting. Throw a ball first.", g.Dex.At(g.Meeting.Entry).Label())
	}
	return nil
}

func (safariRules) meet(d *draft, _ Move) Meeting { return Meeting{Entry: d.roll.IntN(d.Dex.Len())} }

func (safariRules) chance(g Game, meeting Meeting, ball capture.Ball) Chance {
	return wholePercent(SafariChance(g.Dex.At(meeting.Entry), ball))
}

func (safariRules) rollThrow(d *draft, ball capture.Ball) capture.Outcome {
	return safariOutcome(SafariChance(d.Dex.At(d.Meeting.Entry), ball), d.roll.IntN(dex.MaxPercent))
}

func (safariRules) validate(g Game) error {
	if err := g.Bag.validateCounts(StartingBalls); err != nil {
		return err
	}
	t, left, start := g.Totals, g.Bag.Total(), startingBag().Total()
	switch {
	case g.Adventure != nil:
		return errors.New("a Safari has no farm")
	case t.Seen < t.Throws || t.Seen > t.Throws+1 || !g.Over && (t.Seen > t.Throws) != (g.Meeting != nil):
		return fmt.Errorf("a Safari has one throw at each meeting, not %d at %d", t.Throws, t.Seen)
	case left+t.Throws != start:
		return fmt.Errorf("%d balls left and %d thrown do not make a Safari's %d", left, t.Throws, start)
	case left == 0 && !g.Over:
		return errors.New("a Safari with no balls left must be over")
	case g.Meeting != nil && *g.Meeting != Meeting{Entry: g.Meeting.Entry}:
		return errors.New("a Safari's meeting has no HP or status")
	}
	return nil
}

func fleeAfterMiss(d *draft, t throw) {
	if !t.caught {
		d.endMeeting(EventFled)
	}
}

func endWithLastBall(d *draft, _ throw) {
	if d.Bag.Total() == 0 {
		d.Over = true
		d.record(Event{Kind: EventOutOfBalls})
	}
}

type wholePercent int

func (p wholePercent) String() string { return strconv.Itoa(int(p)) + "%" }
func (p wholePercent) Float() float64 { return float64(p) / dex.MaxPercent }

// SafariBonus is the points that a ball adds to the catch % in Safari.
func SafariBonus(ball capture.Ball) int {
	for _, row := range safariBalls {
		if row.ball == ball {
			return row.bonus
		}
	}
	return 0
}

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
