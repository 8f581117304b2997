package challenges

import (
	"context"
	"math"
	"strconv"
	"time"

	"github.com/tallgrass/tallgrass/game/message"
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

// Moment is "15:04 UTC on 2 January 2026". It names the zone, which may not be the reader's.
func Moment(t time.Time) message.Message {
	return message.New("closing.moment", clock(t), message.Nested("Date", daily.Of(t).Date()))
}

func clock(t time.Time) message.Value { return message.Text("Clock", t.Format("15:04 MST")) }

// Joined says when an attempt began, in the zone of now, and with the date unless that is today's.
func Joined(a challenge.Attempt, now time.Time) message.Message {
	t := a.Joined.In(now.Location())
	moment := message.New("closing.moment", clock(t), message.Nested("Date", daily.Of(t).DayAndMonth()))
	return message.New("board-entries.joined", message.Nested("Time", ui.Choose(daily.Of(t) == daily.Of(now), message.Of(clock(t)), moment)))
}

func (v View) timeUntil(t time.Time) message.Message {
	switch minutes := int(math.Ceil(t.Sub(v.Now).Minutes())); {
	case minutes < 60:
		return message.New("closing.minutes", message.Count(minutes))
	case minutes < 48*60:
		return message.New("closing.hours", message.Number("Hours", minutes/60), message.Number("Minutes", minutes%60))
	default:
		return message.New("closing.days", message.Count(minutes/(24*60)))
	}
}

// closingTime is on the clock that it was typed by.
func (v View) closingTime() message.Value {
	zone, err := time.LoadLocation(v.Zone)
	return message.Nested("Time", Moment(v.Closes.In(ui.Choose(v.Zone == "" || err != nil, v.Now.Location(), zone))))
}

// pollPath says if the page calls this Daily today's, which it will not be for ever.
func (v View) pollPath() string { return v.Path() + "/board" + ui.Choose(v.isToday(), "?today", "") }

func (v View) finished() message.Message {
	return ui.Choose(v.Board.RankedCount == 0, message.New("daily.none-finished"), message.New("daily.finished", message.Count(v.Board.RankedCount)))
}

// mayJoin is false for a club's open round, to all but its members.
func (v View) mayJoin() bool { return v.ClubCode == "" || v.MemberName != "" || v.Closed }

// Pitch says what kind of challenge it is.
func (v View) Pitch() message.Message {
	pitch := message.New("challenge-page.pitch." + message.Key(v.Mode))
	return ui.Choose(v.OwnRolls, message.Join(pitch, message.New("challenge-page.own-rolls")), pitch)
}

// nameOf is the name that a board may show. Only its player sees a hidden one there.
func nameOf(ctx context.Context, a challenge.Attempt) string {
	if a.Hidden && !a.Own {
		return ui.T(ctx, "group.name-hidden")
	}
	return challenge.Numbered(ui.Name(ctx, a.Trainer), a.Namesake)
}
