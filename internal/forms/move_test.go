package forms

import (
	"errors"
	"net/url"
	"testing"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
)

var at = farm.Cell{X: 3, Y: 4}

// The forms are those of docs/interface.md.
var examples = []struct {
	form string
	move game.Move
}{
	{"", game.Move{Action: game.Hunt}},
	{"habitat=lake", game.Move{Action: game.Hunt, Habitat: dex.Lake}},
	{"ball=poke", game.Move{Action: game.Throw, Ball: capture.Poke}},
	{"ball=master&buy=yes&confirm=yes", game.Move{Action: game.Throw, Ball: capture.Master, BuyIfOut: true, Confirmed: true}},
	{"", game.Move{Action: game.Weaken}},
	{"", game.Move{Action: game.Lull}},
	{"", game.Move{Action: game.Leave}},
	{"confirm=yes", game.Move{Action: game.Quit, Confirmed: true}},
	{"ball=net&quantity=12", game.Move{Action: game.Buy, Ball: capture.Net, Quantity: 12}},
	{"ball=net&careful=yes&quantity=1", game.Move{Action: game.Buy, Ball: capture.Net, Quantity: 1, Careful: true}},
	{"kind=farmland&x=0&y=0", game.Move{Action: game.Build, Property: farm.Farmland}},
	{"kind=cow&quantity=2&x=3&y=4", game.Move{Action: game.Hire, Worker: farm.Cow, Quantity: 2, At: at}},
	{"x=3&y=4", game.Move{Action: game.Upgrade, At: at}},
	{"x=3&y=4", game.Move{Action: game.Dismiss, At: at}},
	{"x=3&y=4", game.Move{Action: game.Demolish, At: at}},
	{"entry=1&x=3&y=4", game.Move{Action: game.SetHelper, At: at}},
	{"x=3&y=4", game.Move{Action: game.SetHelper, At: at, Entry: game.NoEntry}},
	{"on=yes&x=3&y=4", game.Move{Action: game.Restock, At: at, On: true}},
	{"on=no&x=3&y=4", game.Move{Action: game.Restock, At: at}},
	{"", game.Move{Action: game.EndDay}},
	{"", game.Move{Action: game.SkipAhead}},
	{"", game.Move{Action: game.Bankrupt}},
	{"bait=yes&habitat=lake", game.Move{Action: game.Hunt, Habitat: dex.Lake, Bait: true}},
	{"entry=2&x=3&y=4", game.Move{Action: game.Evolve, At: at, Entry: 1}},
	{"request=1", game.Move{Action: game.Claim}},
	{"perk=angler", game.Move{Action: game.ChoosePerk, Perk: game.Angler}},
	{"perk=warden", game.Move{Action: game.TakePerk, Perk: game.Warden}},
	{"", game.Move{Action: game.ClaimAll}},
	{"repeat=yes", game.Move{Action: game.Weaken, Repeat: true}},
	{"levels=3&x=3&y=4", game.Move{Action: game.Upgrade, At: at, Levels: 3}},
	{"quantity=4&x=3&y=4", game.Move{Action: game.Staff, At: at, Quantity: 4}},
	{"entry=150", game.Move{Action: game.Trail, Entry: 149}},
}

func TestEveryMoveGoesThroughItsFormAndBack(t *testing.T) {
	tried := map[game.Action]bool{}
	for _, c := range examples {
		tried[c.move.Action] = true
		form := Values(EncodeMove(c.move)...)
		if form.Encode() != c.form {
			t.Errorf("%+v is written %q, want %q", c.move, form.Encode(), c.form)
		}
		if got, err := DecodeMove(c.move.Action, form); err != nil || got != c.move {
			t.Errorf("%q is read as %+v, %v", c.form, got, err)
		}
	}
	for _, action := range append(game.Safari.Actions(), game.Adventure.Actions()...) {
		if !tried[action] {
			t.Errorf("%s has no example", action)
		}
	}
}

func TestOtherSpellingsOfAMove(t *testing.T) {
	for query, want := range map[string]game.Move{
		"kind=cow&cell=3,4":         {Action: game.Hire, Worker: farm.Cow, Quantity: 1, At: at},
		"on=TRUE&x=+3&y=4":          {Action: game.Restock, At: at, On: true},
		"ball=poke&x=9&confirm=yep": {Action: game.Throw, Ball: capture.Poke},
	} {
		form, _ := url.ParseQuery(query)
		if got, err := DecodeMove(want.Action, form); err != nil || got != want {
			t.Errorf("%q is read as %+v, %v", query, got, err)
		}
	}
	if _, err := DecodeMove("dance", nil); !errors.Is(err, ErrUnknownAction) {
		t.Errorf("dancing gives %v", err)
	}
}
