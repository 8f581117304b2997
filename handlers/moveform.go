package handlers

import (
	"errors"
	"net/url"
	"strconv"
	"strings"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/views"
)

var errUnknownAction = errors.New("there is no such move")

// parseMove only turns text into values. Whether they make sense is for the rules to say.
func parseMove(action game.Action, form url.Values) (turn int, move game.Move, err error) {
	move = game.Move{Action: action, Confirmed: form.Get("confirm") == "yes"}
	if err := parseFields(&move, form); err != nil {
		return 0, move, err
	}
	if views.NamesACell(action) {
		if move.At, err = parseCell(form); err != nil {
			return 0, move, err
		}
	}
	turn, err = parseWhole(form, "turn")
	return turn, move, err
}

func parseFields(move *game.Move, form url.Values) (err error) {
	switch move.Action {
	case game.Hunt:
		if habitat := form.Get("habitat"); habitat != "anywhere" {
			move.Habitat = dex.Habitat(habitat)
		}
	case game.Throw:
		move.Ball = capture.Ball(form.Get("ball"))
		move.BuyIfOut, err = parseSwitch(form, "buy")
	case game.Buy:
		move.Ball = capture.Ball(form.Get("ball"))
		move.Quantity, err = parseWhole(form, "quantity")
	case game.Build:
		move.Property = farm.PropertyKind(form.Get("kind"))
	case game.Hire:
		move.Worker, move.Quantity = farm.WorkerKind(form.Get("kind")), 1
		if form.Has("quantity") {
			move.Quantity, err = parseWhole(form, "quantity")
		}
	case game.SetHelper:
		move.Entry, err = parseEntry(form)
	case game.Restock:
		move.On, err = parseSwitch(form, "on")
	case game.Weaken, game.Lull, game.Leave, game.Quit, game.Upgrade, game.Dismiss, game.Demolish,
		game.EndDay, game.SkipAhead, game.Bankrupt:
	default:
		return errUnknownAction
	}
	return err
}

// parseCell takes x and y, or both as "cell", which one button can send.
func parseCell(form url.Values) (cell farm.Cell, err error) {
	if form.Has("cell") {
		if err := cell.UnmarshalText([]byte(form.Get("cell"))); err != nil {
			return cell, refusal.Newf(refusal.BadInput, "%v.", err)
		}
		return cell, nil
	}
	if cell.X, err = parseWhole(form, "x"); err == nil {
		cell.Y, err = parseWhole(form, "y")
	}
	return cell, err
}

// parseEntry reads a position counted from 1, which in the built-in Pokédexes is the number.
func parseEntry(form url.Values) (int, error) {
	if form.Get("entry") == "" {
		return game.NoEntry, nil
	}
	position, err := parseWhole(form, "entry")
	if err == nil && position < 1 {
		err = refusal.Newf(refusal.BadInput, "Entries are counted from 1.")
	}
	return position - 1, err
}

func parseWhole(form url.Values, name string) (int, error) {
	text := strings.TrimSpace(form.Get(name))
	value, err := strconv.Atoi(text)
	switch {
	case text == "":
		return 0, refusal.Newf(refusal.BadInput, "The %s is missing: it must be a whole number.", name)
	case errors.Is(err, strconv.ErrRange):
		return 0, refusal.Newf(refusal.BadInput, "The %s has far too many digits.", name)
	case err != nil:
		return 0, refusal.Newf(refusal.BadInput, "The %s must be a whole number, not %.40q.", name, text)
	}
	return value, nil
}

// parseSwitch takes a missing field as off, as a checkbox sends it.
func parseSwitch(form url.Values, name string) (bool, error) {
	switch strings.ToLower(form.Get(name)) {
	case "yes", "on", "true", "1":
		return true, nil
	case "no", "off", "false", "0", "":
		return false, nil
	}
	return false, refusal.Newf(refusal.BadInput, "The field %q must be yes or no, not %.40q.", name, form.Get(name))
}
