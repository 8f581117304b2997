package forms

import (
	"net/url"
	"strconv"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
)

// part is how one field of a game.Move is written to a form, and read back.
type part struct {
	encode func(game.Move) []Field
	decode func(url.Values, *game.Move) error
}

var (
	ball         = word("ball", func(m *game.Move) *capture.Ball { return &m.Ball })
	propertyKind = word("kind", func(m *game.Move) *farm.PropertyKind { return &m.Property })
	workerKind   = word("kind", func(m *game.Move) *farm.WorkerKind { return &m.Worker })
	buyIfOut     = yesOr("buy", "", func(m *game.Move) *bool { return &m.BuyIfOut })
	onOrOff      = yesOr("on", "no", func(m *game.Move) *bool { return &m.On })
	bait         = yesOr("bait", "", func(m *game.Move) *bool { return &m.Bait })
	perk         = word("perk", func(m *game.Move) *game.Perk { return &m.Perk })
)

var habitat = &part{
	encode: func(m game.Move) []Field { return []Field{{"habitat", string(m.Habitat)}} },
	decode: func(form url.Values, m *game.Move) error {
		if name := form.Get("habitat"); name != "anywhere" {
			m.Habitat = dex.Habitat(name)
		}
		return nil
	},
}

var quantity = &part{
	encode: func(m game.Move) []Field {
		if m.Quantity == 0 {
			return nil
		}
		return []Field{{"quantity", strconv.Itoa(m.Quantity)}}
	},
	decode: func(form url.Values, m *game.Move) (err error) {
		m.Quantity, err = Whole(form, "quantity")
		return err
	},
}

var quantityOrOne = &part{
	encode: quantity.encode,
	decode: func(form url.Values, m *game.Move) error {
		if m.Quantity = 1; !form.Has("quantity") {
			return nil
		}
		return quantity.decode(form, m)
	},
}

var cell = &part{
	encode: func(m game.Move) []Field { return []Field{{"x", strconv.Itoa(m.At.X)}, {"y", strconv.Itoa(m.At.Y)}} },
	decode: func(form url.Values, m *game.Move) (err error) {
		m.At, err = Cell(form)
		return err
	},
}

var entry = &part{
	encode: func(m game.Move) []Field { return []Field{{"entry", EntryValue(m.Entry)}} },
	decode: func(form url.Values, m *game.Move) (err error) {
		m.Entry, err = Entry(form)
		return err
	},
}

var careful = yesOr("careful", "", func(m *game.Move) *bool { return &m.Careful })

// A form counts the requests from 1.
var requestPlace = &part{
	encode: func(m game.Move) []Field { return []Field{{"request", strconv.Itoa(m.Request + 1)}} },
	decode: func(form url.Values, m *game.Move) error {
		place, err := Whole(form, "request")
		m.Request = place - 1
		return err
	},
}

// Only a plain "yes" confirms, and anything else asks again.
var confirmed = &part{
	encode: yesOr("confirm", "", func(m *game.Move) *bool { return &m.Confirmed }).encode,
	decode: func(form url.Values, m *game.Move) error {
		m.Confirmed = form.Get("confirm") == "yes"
		return nil
	},
}

func word[T ~string](name string, of func(*game.Move) *T) *part {
	return &part{
		encode: func(m game.Move) []Field { return []Field{{name, string(*of(&m))}} },
		decode: func(form url.Values, m *game.Move) error {
			*of(m) = T(form.Get(name))
			return nil
		},
	}
}

func yesOr(name, no string, of func(*game.Move) *bool) *part {
	return &part{
		encode: func(m game.Move) []Field {
			if *of(&m) {
				return []Field{{name, "yes"}}
			}
			return []Field{{name, no}}
		},
		decode: func(form url.Values, m *game.Move) (err error) {
			*of(m), err = Switch(form, name)
			return err
		},
	}
}
