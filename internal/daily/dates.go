package daily

import (
	"strconv"

	"github.com/tallgrass/tallgrass/game/message"
)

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
