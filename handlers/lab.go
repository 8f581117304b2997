package handlers

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/forms"
	"github.com/tallgrass/tallgrass/views/lab"
)

func (s *server) lab(x *exchange) error {
	query := x.r.URL.Query()
	if len(query) == 0 {
		query = url.Values{"entry": {"1"}, "critical": {"on"}}
	}
	view := lab.View{DexID: cmp.Or(query.Get("dex"), string(db.Kanto)), NextSeed: randomSeed()[:6]}
	info, dexErr := s.usableDex(x, view.DexID)
	if isRefusal(dexErr) {
		info.ID, view.DexID = db.Kanto, string(db.Kanto)
		query.Del("entry")
	} else if dexErr != nil {
		return dexErr
	}
	var err error
	if view.Dex, err = s.Store.Dex(x.ctx, info.ID); err != nil {
		return err
	}
	if view.Dexes, err = s.dexChoices(x, view.DexID); err != nil {
		return err
	}
	if err := errors.Join(dexErr, readLab(&view, query)); err != nil {
		view.Errors = strings.Split(err.Error(), "\n")
		return x.render(http.StatusUnprocessableEntity, lab.Page(view))
	}
	if err := throwInLab(&view, query); err != nil {
		return err
	}
	return x.render(http.StatusOK, lab.Page(view))
}

// readLab takes the numbers that the query gives, and the rest from the species.
func readLab(view *lab.View, query url.Values) error {
	var entryErr, fieldsErr, criticalErr error
	view.Entry, entryErr = labEntry(view, query)
	species, maxHP := dex.Species{CaptureRate: 45}, 100
	if view.Entry != game.NoEntry {
		species = view.Dex.At(view.Entry)
		maxHP = game.MaxHP(species)
	}
	given := func(name, fallback string) string {
		if query.Has(name) {
			return query.Get(name)
		}
		return fallback
	}
	view.Fields = capture.Fields{
		MaxHP:  given("max_hp", strconv.Itoa(maxHP)),
		Rate:   given("rate", strconv.Itoa(species.CaptureRate)),
		Ball:   cmp.Or(query.Get("ball"), string(capture.Poke)),
		Status: query.Get("status"),
	}
	view.Fields.HP = given("hp", view.Fields.MaxHP)
	view.Attempt, fieldsErr = view.Fields.Parse()
	view.Attempt.Criticals, criticalErr = forms.Switch(query, "critical")
	if view.Attempt.Rate != species.CaptureRate && view.Attempt.Rate != species.AdventureRate() {
		view.Entry = game.NoEntry
	}
	return errors.Join(entryErr, fieldsErr, criticalErr)
}

func labEntry(view *lab.View, query url.Values) (int, error) {
	// The species was picked from the list of another Pokédex than is now chosen.
	if listed := query.Get("listed"); listed != "" && listed != view.DexID {
		return 0, nil
	}
	if text := query.Get("find"); text != "" {
		found := view.Dex.Search(text)
		if len(found) == 0 {
			return game.NoEntry, refusal.Newf(refusal.BadInput, "No species in this Pokédex matches %.40q.", text)
		}
		for _, entry := range found {
			if species := view.Dex.At(entry); dex.Fold(species.Label()) == dex.Fold(text) || strconv.Itoa(species.Number) == text {
				return entry, nil
			}
		}
		return found[0], nil
	}
	entry, err := forms.Entry(query)
	if err != nil || entry != game.NoEntry && !view.Dex.Has(entry) {
		return game.NoEntry, refusal.Newf(refusal.BadInput, "The species (entry) must be a whole number from 1 to %d.", view.Dex.Len())
	}
	return entry, nil
}

// throwInLab rolls from a seed in the URL, so that reloading shows the same throws.
func throwInLab(view *lab.View, query url.Values) error {
	odds, err := view.Attempt.Odds()
	if err != nil {
		return err
	}
	if query.Has("throw") {
		view.Thrown = odds.Throw(new(game.NewDice(query.Get("throw"))).Rand())
	}
	if query.Has("tally") {
		dice := new(game.NewDice(query.Get("tally"))).Rand()
		view.Tally = map[capture.Outcome]int{}
		for range lab.Throws {
			view.Tally[odds.Throw(dice)]++
		}
	}
	return nil
}
