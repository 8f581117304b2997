package forms

import (
	"errors"
	"net/url"
	"slices"

	"github.com/tallgrass/tallgrass/game"
)

// ErrUnknownAction is a move that no mode has.
var ErrUnknownAction = errors.New("there is no such move")

// partsOf declares each action's fields.
var partsOf = map[game.Action][]*part{
	game.Hunt:       {habitat, bait},
	game.Throw:      {ball, buyIfOut},
	game.Weaken:     {},
	game.Lull:       {},
	game.Leave:      {},
	game.Quit:       {},
	game.Buy:        {ball, quantity},
	game.Build:      {propertyKind, cell},
	game.Hire:       {workerKind, quantityOrOne, cell},
	game.Upgrade:    {cell},
	game.Dismiss:    {cell},
	game.Demolish:   {cell},
	game.SetHelper:  {entry, cell},
	game.Restock:    {onOrOff, cell},
	game.EndDay:     {},
	game.SkipAhead:  {},
	game.Bankrupt:   {},
	game.Evolve:     {entry, cell},
	game.Claim:      {requestPlace},
	game.ChoosePerk: {perk},
	game.Trail:      {entry},
}

// ofEveryMove are the parts that any action may have.
var ofEveryMove = []*part{careful, confirmed}

// EncodeMove writes a move's fields. Empty values are left out, so that a form
// can hold part of a move and its buttons the rest.
func EncodeMove(move game.Move) []Field {
	var fields []Field
	for _, p := range slices.Concat(partsOf[move.Action], ofEveryMove) {
		fields = append(fields, p.encode(move)...)
	}
	return Filled(fields)
}

// DecodeMove only turns text into values: whether they make sense is for the
// rules to say. With a refusal it returns as much of the move as it could read.
func DecodeMove(action game.Action, form url.Values) (game.Move, error) {
	move := game.Move{Action: action}
	parts, known := partsOf[action]
	if !known {
		return move, ErrUnknownAction
	}
	for _, p := range slices.Concat(parts, ofEveryMove) {
		if err := p.decode(form, &move); err != nil {
			return move, err
		}
	}
	return move, nil
}

// NamesACell reports whether moves of this kind have an x and a y.
func NamesACell(action game.Action) bool { return slices.Contains(partsOf[action], cell) }
