package challenges

import (
	"fmt"
	"math"
	"strconv"
	"time"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/internal/challenge"
	"github.com/tallgrass/tallgrass/internal/daily"
	"github.com/tallgrass/tallgrass/views/ui"
)

// BoardRows is how many attempts each of a board's lists shows.
const BoardRows = 50

// View is a challenge as one player sees it.
type View struct {
	challenge.Challenge
	Board   challenge.Board
	Now     time.Time // in the server's zone
	Link    string    // the page's whole address
	Trainer string    // for the form
	Notice  string
	Paused  bool         // the board does not update by itself
	Streak  daily.Streak // of a Daily
}

func (v View) isToday() bool { return v.Day == daily.Of(v.Now) }

// playPath is not bound to the day for today's Daily, so a tab left open overnight begins the new one.
func (v View) playPath() string {
	return ui.Choose(v.isToday(), "/daily", v.Path()) + "/play"
}

func (v View) entryPath(a challenge.Attempt) string {
	return v.Path() + "/entries/" + strconv.FormatInt(a.ID, 10)
}

// moment names the zone, which is the server's and may not be the reader's.
func (v View) moment(t time.Time) string {
	t = t.In(v.Now.Location())
	return t.Format(ui.Choose(daily.Of(t) == daily.Of(v.Now), "15:04 MST", "15:04 MST on 2 January"))
}

func (v View) timeUntil(t time.Time) string {
	switch minutes := int(math.Ceil(t.Sub(v.Now).Minutes())); {
	case minutes < 60:
		return ui.Count(minutes, "minute", "minutes")
	case minutes < 48*60:
		return fmt.Sprintf("%d h %d min", minutes/60, minutes%60)
	default:
		return ui.Days(minutes / (24 * 60))
	}
}

func (v View) closing() string {
	switch {
	case v.Closed:
		return "It closed at " + v.moment(v.Closes) + ", and the board is final."
	case v.Closes.IsZero():
		return "It is open until its host closes it."
	}
	return "It closes in " + v.timeUntil(v.Closes) + ", at " + v.moment(v.Closes) + "."
}

func (v View) nextDaily() string {
	next := (daily.Of(v.Now) + 1).Begins(v.Now.Location())
	return "The next Daily begins in " + v.timeUntil(next) + ", at " + next.Format("15:04 MST") + "."
}

// spacedCode is easier to read off a wall. The dash may be typed or left out.
func spacedCode(code string) string { return code[:len(code)/2] + "-" + code[len(code)/2:] }

// nameOf is the name that a board may show. Only its player sees a hidden one there.
func nameOf(a challenge.Attempt) string {
	if a.Hidden && !a.Own {
		return "Name hidden"
	}
	return game.ShownName(a.Trainer)
}
