package views

import (
	"slices"
	"strconv"

	"github.com/tallgrass/tallgrass/game"
)

type field struct{ name, value string }

var actionsOnACell = []game.Action{game.Build, game.Hire, game.Upgrade, game.Dismiss, game.Demolish, game.SetHelper, game.Restock}

// NamesACell reports whether moves of this kind have an x and a y.
func NamesACell(action game.Action) bool { return slices.Contains(actionsOnACell, action) }

// moveFields is a move as the fields of its form. Empty values are left out.
func moveFields(move game.Move) []field {
	fields := []field{
		{"habitat", string(move.Habitat)},
		{"ball", string(move.Ball)},
		{"buy", choose(move.BuyIfOut, "yes", "")},
		{"kind", string(move.Property) + string(move.Worker)},
		{"quantity", choose(move.Quantity != 0, strconv.Itoa(move.Quantity), "")},
		{"confirm", choose(move.Confirmed, "yes", "")},
	}
	if NamesACell(move.Action) {
		fields = append(fields, field{"x", strconv.Itoa(move.At.X)}, field{"y", strconv.Itoa(move.At.Y)})
	}
	if move.Action == game.Restock {
		fields = append(fields, field{"on", choose(move.On, "yes", "no")})
	}
	if move.Action == game.SetHelper && move.Entry != game.NoEntry {
		fields = append(fields, field{"entry", strconv.Itoa(move.Entry + 1)})
	}
	return slices.DeleteFunc(fields, func(f field) bool { return f.value == "" })
}
