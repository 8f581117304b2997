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

func (v View) todayPath() string { return challenge.DailyPaths[v.Mode] }

// playPath is not bound to the day for today's Daily, so a tab left open overnight begins the new one.
func (v View) playPath() string {
	return ui.Choose(v.isToday(), v.todayPath(), v.Path()) + "/play"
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

// TimeLayout writes a moment in full.
const TimeLayout = "15:04 MST on 2 January 2006"

// closingTime is on the clock that it was typed by.
func (v View) closingTime() string {
	zone, err := time.LoadLocation(v.Zone)
	return v.Closes.In(ui.Choose(v.Zone == "" || err != nil, v.Now.Location(), zone)).Format(TimeLayout)
}

// pollPath says if the page calls this Daily today's, which it will not be for ever.
func (v View) pollPath() string { return v.Path() + "/board" + ui.Choose(v.isToday(), "?today", "") }

func (v View) finished() string {
	return ui.Choose(v.Board.RankedCount == 0, "Nobody has finished yet.", ui.Thousands(v.Board.RankedCount)+" finished so far.")
}

// mayJoin is false for a club's open round, to all but its members.
func (v View) mayJoin() bool { return v.ClubCode == "" || v.MemberName != "" || v.Closed }

func (v View) pitch() string {
	return pitches[v.Mode] + ui.Choose(v.OwnRolls, " Everyone has dice of their own.", "")
}

// pitches say in a sentence what a mode's challenge is.
var pitches = map[game.Mode]string{
	game.Safari: "Everyone meets the same 30 creatures, and chooses a ball for each.",
	game.Trek:   "Ten steps and ten balls, on the same map for everyone. Your choices are ranked, not your dice.",
}

// nameOf is the name that a board may show. Only its player sees a hidden one there.
func nameOf(a challenge.Attempt) string {
	if a.Hidden && !a.Own {
		return "Name hidden"
	}
	return challenge.Numbered(game.ShownName(a.Trainer), a.Namesake)
}
