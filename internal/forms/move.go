package forms

import (
	"cmp"
	"errors"
	"net/url"
	"slices"
	"strconv"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// ErrUnknownAction is a move that no mode has.
var ErrUnknownAction = errors.New("there is no such move")

// fieldsOf names each action's fields. Any action may also have careful and confirm.
var fieldsOf = map[game.Action][]string{
	game.Hunt:       {"habitat", "bait"},
	game.Throw:      {"ball", "buy"},
	game.Weaken:     {"repeat"},
	game.Lull:       {},
	game.Leave:      {},
	game.Quit:       {},
	game.Buy:        {"ball", "quantity"},
	game.Build:      {"kind", "x", "y"},
	game.Hire:       {"kind", "quantity", "x", "y"},
	game.Staff:      {"quantity", "x", "y"},
	game.Upgrade:    {"levels", "x", "y"},
	game.Dismiss:    {"x", "y"},
	game.Demolish:   {"x", "y"},
	game.SetHelper:  {"entry", "x", "y"},
	game.Restock:    {"on", "x", "y"},
	game.EndDay:     {},
	game.SkipAhead:  {},
	game.Bankrupt:   {},
	game.Evolve:     {"entry", "x", "y"},
	game.Claim:      {"request"},
	game.ClaimAll:   {},
	game.ChoosePerk: {"perk"},
	game.TakePerk:   {"perk"},
	game.Trail:      {"entry"},
	game.Step:       {"lane", "ball"},
}

// NamesACell reports whether moves of this kind have an x and a y.
func NamesACell(action game.Action) bool { return slices.Contains(fieldsOf[action], "x") }

// EncodeMove writes a move's fields. Empty values are left out, so that a form
// can hold part of a move and its buttons the rest.
func EncodeMove(move game.Move) []Field {
	fields := make([]Field, 0, 6)
	for _, name := range fieldsOf[move.Action] {
		fields = append(fields, Field{name, encodeField(move, name)})
	}
	return Filled(append(fields, Field{"careful", yes(move.Careful)}, Field{"confirm", yes(move.Confirmed)}))
}

func encodeField(m game.Move, name string) string {
	switch name {
	case "habitat":
		return string(m.Habitat)
	case "ball":
		return string(m.Ball)
	case "perk":
		return string(m.Perk)
	case "kind":
		return cmp.Or(string(m.Property), string(m.Worker))
	case "bait":
		return yes(m.Bait)
	case "buy":
		return yes(m.BuyIfOut)
	case "repeat":
		return yes(m.Repeat)
	case "on":
		return cmp.Or(yes(m.On), "no")
	case "entry":
		return EntryValue(m.Entry)
	case "request":
		return strconv.Itoa(m.Request + 1)
	case "lane":
		return strconv.Itoa(m.Lane)
	case "x":
		return strconv.Itoa(m.At.X)
	case "y":
		return strconv.Itoa(m.At.Y)
	case "quantity", "levels":
		if n := cmp.Or(m.Levels, m.Quantity); n != 0 {
			return strconv.Itoa(n)
		}
	}
	return ""
}

func yes(on bool) string {
	if on {
		return "yes"
	}
	return ""
}

// DecodeMove only turns text into values: whether they make sense is for the
// rules to say. With a refusal it returns as much of the move as it could read.
func DecodeMove(action game.Action, form url.Values) (move game.Move, err error) {
	// Only a plain "yes" confirms, and anything else asks again.
	move = game.Move{Action: action, Confirmed: form.Get("confirm") == "yes"}
	names, known := fieldsOf[action]
	if !known {
		return move, ErrUnknownAction
	}
	for _, name := range names {
		if err := decodeField(&move, name, form); err != nil {
			return move, err
		}
	}
	move.Careful, err = Switch(form, "careful")
	return move, err
}

func decodeField(m *game.Move, name string, form url.Values) (err error) {
	switch text := form.Get(name); name {
	case "habitat":
		m.Habitat = dex.Habitat(text)
	case "ball":
		m.Ball = capture.Ball(text)
	case "perk":
		m.Perk = game.Perk(text)
	case "kind":
		if m.Action == game.Build {
			m.Property = farm.PropertyKind(text)
		} else {
			m.Worker = farm.WorkerKind(text)
		}
	case "bait":
		m.Bait, err = Switch(form, name)
	case "buy":
		m.BuyIfOut, err = Switch(form, name)
	case "repeat":
		m.Repeat, err = Switch(form, name)
	case "levels":
		if form.Has(name) {
			if m.Levels, err = Whole(form, name); err == nil && m.Levels == 0 { // which a Move takes for 1
				err = refusal.New(refusal.BadInput, "farm.levels")
			}
		}
	case "on":
		m.On, err = Switch(form, name)
	case "entry":
		m.Entry, err = Entry(form)
	case "request": // counted from 1 in a form
		m.Request, err = Whole(form, name)
		m.Request--
	case "lane":
		m.Lane, err = Whole(form, name)
	case "x": // and y
		m.At, err = Cell(form)
	case "quantity":
		if m.Quantity = 1; m.Action != game.Hire || form.Has(name) {
			m.Quantity, err = Whole(form, name)
		}
	}
	return err
}
