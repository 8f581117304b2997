// Package daily is the Daily's calendar: which day it is, when one closes, and
// how long a streak is.
package daily

import (
	"fmt"
	"sort"
	"strconv"
	"time"

	"github.com/tallgrass/tallgrass/game/message"
)

// Grace is how long a day stays open after its midnight, so that a game under way still counts.
const Grace = time.Hour

const secondsADay = 24 * 60 * 60

// Day is a date, counted from 1 January 1970, so that the next one is one more.
type Day int

// First is the earliest day that has a Daily: 1 January 2020.
const First Day = 18_262

// Of is the date that a time has in its own zone.
func Of(t time.Time) Day {
	year, month, day := t.Date()
	return Day(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsADay)
}

// Parse reads what String writes.
func Parse(text string) (Day, error) {
	t, err := time.Parse(time.DateOnly, text)
	if err != nil {
		return 0, fmt.Errorf("%.20q is not a date such as 2026-12-31", text)
	}
	return Of(t), nil
}

func (d Day) String() string { return d.Format(time.DateOnly) }

// Format writes the date as time.Time.Format would.
func (d Day) Format(layout string) string { return d.utc().Format(layout) }

// Weekday is the day of the week.
func (d Day) Weekday() time.Weekday { return d.utc().Weekday() }

// Difficulty rises through the week, from 1 on Monday to 5 at the weekend.
func (d Day) Difficulty() int { return [...]int{5, 1, 2, 3, 3, 4, 5}[d.Weekday()] }

// MonthLayout is how a month stands in an address.
const MonthLayout = "2006-01"

// FirstOfMonth is the first day of the day's month.
func (d Day) FirstOfMonth() Day { return d - Day(d.utc().Day()-1) }

// FirstOfNextMonth is the first day of the month after.
func (d Day) FirstOfNextMonth() Day { return Of(d.FirstOfMonth().utc().AddDate(0, 1, 0)) }

func (d Day) utc() time.Time { return time.Unix(int64(d)*secondsADay, 0).UTC() }

// Begins is the day's first moment in a zone. Where the clocks change at
// midnight, there may be no 0:00 or two, so it searches for it.
func (d Day) Begins(zone *time.Location) time.Time {
	dayBefore := (d - 1).utc()
	at := func(minute int) time.Time { return dayBefore.Add(time.Duration(minute) * time.Minute).In(zone) }
	return at(sort.Search(2*24*60, func(minute int) bool { return Of(at(minute)) >= d }))
}

// Closes is when the day's board is final.
func (d Day) Closes(zone *time.Location) time.Time { return (d + 1).Begins(zone).Add(Grace) }

// Streak counts days played in a row.
type Streak struct {
	Current int // today does not break it until it is over
	Longest int
}

// StreakOf takes the days played, the earliest first.
func StreakOf(played []Day, today Day) (streak Streak) {
	run := 0
	for i, day := range played {
		if i > 0 && day != played[i-1]+1 {
			run = 0
		}
		run++
		streak.Longest = max(streak.Longest, run)
		if day >= today-1 {
			streak.Current = run
		}
	}
	return streak
}

// Date is "2 January 2026", in the order of the reader's language.
func (d Day) Date() message.Message {
	return message.New("date.long", d.dayValue(), message.Nested("Month", d.MonthName()), d.yearValue())
}

// ShortDate is "2 Jan 2026".
func (d Day) ShortDate() message.Message {
	month := message.New("short-month." + message.Key(strconv.Itoa(int(d.utc().Month()))))
	return message.New("date.short", d.dayValue(), message.Nested("Month", month), d.yearValue())
}

// DayAndMonth is "2 January".
func (d Day) DayAndMonth() message.Message {
	return message.New("date.day-and-month", d.dayValue(), message.Nested("Month", d.MonthName()))
}

// MonthAndYear is "January 2026".
func (d Day) MonthAndYear() message.Message {
	return message.New("date.month-and-year", message.Nested("Month", d.MonthName()), d.yearValue())
}

// MonthName is "January".
func (d Day) MonthName() message.Message {
	return message.New("month." + message.Key(strconv.Itoa(int(d.utc().Month()))))
}

// WeekdayName is "Mon".
func (d Day) WeekdayName() message.Message {
	return message.New("weekday." + message.Key(strconv.Itoa(int(d.Weekday()))))
}

func (d Day) dayValue() message.Value  { return message.Number("Day", d.utc().Day()) }
func (d Day) yearValue() message.Value { return message.Number("Year", d.utc().Year()) }
