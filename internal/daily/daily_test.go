package daily

import (
	"testing"
	"time"
	_ "time/tzdata"
)

func TestWhenADayBeginsAndCloses(t *testing.T) {
	for _, c := range []struct{ zone, day, begins, closes string }{
		{"UTC", "2026-12-31", "2026-12-31T00:00:00Z", "2027-01-01T01:00:00Z"},
		{"Pacific/Kiritimati", "2026-06-01", "2026-06-01T00:00:00+14:00", "2026-06-02T01:00:00+14:00"},
		{"Europe/Berlin", "2026-03-29", "2026-03-29T00:00:00+01:00", "2026-03-30T01:00:00+02:00"},
		{"Europe/London", "2026-03-28", "2026-03-28T00:00:00Z", "2026-03-29T02:00:00+01:00"},
		{"America/Santiago", "2026-09-06", "2026-09-06T01:00:00-03:00", "2026-09-07T01:00:00-03:00"}, // no midnight
		{"America/Havana", "2026-11-01", "2026-11-01T00:00:00-04:00", "2026-11-02T01:00:00-05:00"},   // two
	} {
		zone, err := time.LoadLocation(c.zone)
		day, dayErr := Parse(c.day)
		if err != nil || dayErr != nil {
			t.Fatal(err, dayErr)
		}
		begins, closes := day.Begins(zone), day.Closes(zone)
		if begins.Format(time.RFC3339) != c.begins || closes.Format(time.RFC3339) != c.closes || Of(begins.Add(-time.Second)) != day-1 || day.String() != c.day {
			t.Errorf("%s in %s begins %v and closes %v", day, c.zone, begins, closes)
		}
	}
	if First.String() != "2020-01-01" {
		t.Errorf("the first day is %s", First)
	}
}

func TestStreaks(t *testing.T) {
	for _, c := range []struct {
		played []Day
		want   Streak
	}{
		{nil, Streak{}},
		{[]Day{10}, Streak{1, 1}},
		{[]Day{7, 8, 9}, Streak{3, 3}},
		{[]Day{6, 7, 8}, Streak{0, 3}},
		{[]Day{1, 2, 3, 4, 9, 10}, Streak{2, 4}},
	} {
		if got := StreakOf(c.played, 10); got != c.want {
			t.Errorf("%v: got %+v, want %+v", c.played, got, c.want)
		}
	}
}
