package play

import (
	"context"
	"net/url"
	"strconv"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/coach"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/internal/collection"
	"github.com/tallgrass/tallgrass/views/ui"
)

// Reply is how much of a page is sent.
type Reply int

// The kinds of reply.
const (
	WholePage Reply = iota
	SwapAll         // for htmx: the play and the journal
	SwapMove        // for htmx: the play and the journal's one new line
)

// Refused is the form of a move that was not made.
type Refused struct {
	Action game.Action
	Form   url.Values
}

// Typed is what a field of an action's form held when it was refused, or "".
func (r Refused) Typed(action game.Action, field string) string {
	if r.Action != action {
		return ""
	}
	return r.Form.Get(field)
}

// View is what every page of a game is drawn from.
type View struct {
	game.Game
	Place
	ID      string
	DexName message.Message

	ChallengeTitle message.Message // zero for a game of its own
	SeedHidden     bool            // its challenge is open, so its seed is secret

	Reply   Reply
	Fresh   bool            // the page answers the last move, so it plays it back
	News    collection.News // what the last move added to the trainer's card
	Notice  string          // why a move was not made
	Refused Refused
	Journal []game.JournalLine
	Advice  coach.Advice

	MentionRecovery bool
	FirstTrek       bool   // set only while there is a hint to show
	last            string // see lastText
}

// Path is an address under the game's own.
func (p *View) Path(rest string) string { return "/games/" + p.ID + "/" + rest }

// Link is the address of one of the game's pages.
func (p *View) Link(page Page) string { return p.Path(string(page)) }

// EntryLink is the address of an entry's page.
func (p *View) EntryLink(entry int) string { return p.Path("pokedex/" + strconv.Itoa(entry+1)) }

// FarmLink is the address of the farm with a cell selected.
func (p *View) FarmLink(cell farm.Cell) string {
	return Place{Page: FarmPage, Selected: &cell, ListView: p.ListView}.URL(p.ID)
}

// NameOf is the name of one of the farm's properties.
func (p *View) NameOf(property farm.Property) message.Message {
	return p.Adventure.Farm.Label(property)
}

func (p *View) adviceButton() message.Message { return coach.Button(p.Game, p.Advice.Move) }

// named is an entry as the value Name of a message.
func (p *View) named(entry int) message.Value { return message.Nested("Name", p.Dex.Name(entry)) }

// lastText describes the last move. A page may need it several times.
func (p *View) lastText(ctx context.Context) string {
	if p.last == "" {
		p.last = ui.Say(ctx, p.JournalLine().Message(p.Dex))
	}
	return p.last
}

// Why is the reason that a move's button is disabled, or "".
func (p *View) Why(ctx context.Context, move game.Move) string {
	if err := p.Check(move); err != nil {
		return ui.SayError(ctx, err)
	}
	return ""
}

// Happened reports whether the last move had an event of this kind.
func (p *View) Happened(kind game.EventKind) bool {
	_, happened := p.LastEvent(kind)
	return happened
}
