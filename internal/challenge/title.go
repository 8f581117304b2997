package challenge

import (
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/internal/daily"
)

// TitleKind says whether a host typed a title or we made it up. Its values are stored.
type TitleKind string

// The kinds of title, with what the Text of each is.
const (
	TypedTitle   TitleKind = ""        // the title
	RoundTitle   TitleKind = "round"   // the round's number
	TrainerTitle TitleKind = "trainer" // the name of the trainer who challenges a friend
	DailyTitle   TitleKind = "daily"   // nothing
)

// Title is a challenge's title as it is stored, with no words of ours in it.
type Title struct {
	Kind TitleKind
	Text string
	Mode game.Mode // of a Daily
	Day  daily.Day
}

// Message is the title for each reader's language. That of the zero Title is zero.
func (t Title) Message() message.Message {
	switch {
	case t.Kind == DailyTitle:
		return message.New("title.daily."+message.Key(t.Mode), message.Nested("Date", t.Day.Date()))
	case t.Kind == RoundTitle:
		return message.New("title.round", message.Text("Number", t.Text))
	case t.Kind == TrainerTitle:
		return message.New("title.trainer", game.NameValue("Name", t.Text))
	case t.Text == "":
		return message.Message{}
	}
	return message.Verbatim(t.Text)
}
