package play

import (
	"github.com/a-h/templ"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/views/ui"
)

// modeLook is all that differs between the modes' pages. Whatever
// the game can answer, such as what it offers, pages ask the game.
type modeLook interface {
	tabs() []tab
	emblem() string
	progress(game.State) message.Message
	catchFigureName() message.Message
	ballNote(*View, capture.Ball) message.Message

	howToPlay() []templ.Component  // a rule each
	figures(*View) templ.Component // in the strip
	reward(p *View, entry int) templ.Component
	inventoryExtras(*View) templ.Component // after the balls
	mainPage(*View) templ.Component        // at HuntPage
	review(game.Game) templ.Component      // of a game that is over, in a mode with a score
}

// huntLook is the rest, for a mode whose main page is huntPage.
type huntLook interface {
	huntChoices(*View) templ.Component
	meetingChoices(*View) templ.Component
}

// scoredLook is the rest, for a mode with a score.
type scoredLook interface {
	lesson(g game.Game, nth int, choice game.Choice) templ.Component
}

var looks = map[game.Mode]modeLook{game.Safari: safariLook{}, game.Adventure: adventureLook{}, game.Trek: trekLook{}}

func lookOf(mode game.Mode) modeLook { return looks[mode] }

type tab struct {
	page        Page
	key         string
	name, short message.Key // short is for a phone, if name is too long
}

// MainPage is where the mode's game is played.
func MainPage(p *View) templ.Component { return lookOf(p.Mode).mainPage(p) }

// HowToPlay is a mode's rules in a few lines.
func HowToPlay(mode game.Mode) templ.Component { return ui.Bullets(lookOf(mode).howToPlay()...) }

// Emblem is the address of a mode's picture.
func Emblem(mode game.Mode) string { return lookOf(mode).emblem() }

// Progress says in a few words how far a game has come.
func Progress(state game.State) message.Message { return lookOf(state.Mode).progress(state) }

// CatchFigureName heads a column of game.Game.CatchFigure.
func CatchFigureName(mode game.Mode) message.Message { return lookOf(mode).catchFigureName() }

// Review is the mode's own review of a game, to stand below review.Figures.
func Review(g game.Game) templ.Component { return lookOf(g.Mode).review(g) }

// Lesson explains the nth choice of a game's Result, with its working.
func Lesson(g game.Game, nth int, choice game.Choice) templ.Component {
	return lookOf(g.Mode).(scoredLook).lesson(g, nth, choice)
}
