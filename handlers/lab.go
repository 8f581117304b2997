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
	"github.com/tallgrass/tallgrass/views"
)

func (s *server) lab(x *exchange) error {
	query := x.r.URL.Query()
	if len(query) == 0 {
		query = url.Values{"entry": {"1"}, "critical": {"on"}}
	}
	lab := views.Lab{DexID: cmp.Or(query.Get("dex"), string(db.Kanto)), NextSeed: randomSeed()[:6]}
	info, dexErr := s.usableDex(x, lab.DexID)
	if isRefusal(dexErr) {
		info.ID, lab.DexID = db.Kanto, string(db.Kanto)
		query.Del("entry")
	} else if dexErr != nil {
		return dexErr
	}
	var err error
	if lab.Dex, err = s.Store.Dex(x.ctx, info.ID); err != nil {
		return err
	}
	if lab.Dexes, err = s.dexChoices(x, lab.DexID); err != nil {
		return err
	}
	if err := errors.Join(dexErr, readLab(&lab, query)); err != nil {
		lab.Errors = strings.Split(err.Error(), "\n")
		return x.render(http.StatusUnprocessableEntity, views.CatchLab(lab))
	}
	if err := throwInLab(&lab, query); err != nil {
		return err
	}
	return x.render(http.StatusOK, views.CatchLab(lab))
}

// readLab takes the numbers that the query gives, and the rest from the species.
func readLab(lab *views.Lab, query url.Values) error {
	var entryErr, fieldsErr, criticalErr error
	lab.Entry, entryErr = labEntry(lab, query)
	species, maxHP := dex.Species{CaptureRate: 45}, 100
	if lab.Entry != game.NoEntry {
		species = lab.Dex.At(lab.Entry)
		maxHP = game.MaxHP(species)
	}
	given := func(name, fallback string) string {
		if query.Has(name) {
			return query.Get(name)
		}
		return fallback
	}
	lab.Fields = capture.Fields{
		MaxHP:  given("max_hp", strconv.Itoa(maxHP)),
		Rate:   given("rate", strconv.Itoa(species.CaptureRate)),
		Ball:   cmp.Or(query.Get("ball"), string(capture.Poke)),
		Status: query.Get("status"),
	}
	lab.Fields.HP = given("hp", lab.Fields.MaxHP)
	lab.Attempt, fieldsErr = lab.Fields.Parse()
	lab.Attempt.Criticals, criticalErr = parseSwitch(query, "critical")
	if lab.Attempt.Rate != species.CaptureRate && lab.Attempt.Rate != species.AdventureRate() {
		lab.Entry = game.NoEntry
	}
	return errors.Join(entryErr, fieldsErr, criticalErr)
}

func labEntry(lab *views.Lab, query url.Values) (int, error) {
	// The species was picked from the list of another Pokédex than is now chosen.
	if listed := query.Get("listed"); listed != "" && listed != lab.DexID {
		return 0, nil
	}
	if text := query.Get("find"); text != "" {
		found := lab.Dex.Search(text)
		if len(found) == 0 {
			return game.NoEntry, refusal.Newf(refusal.BadInput, "No species in this Pokédex matches %.40q.", text)
		}
		for _, entry := range found {
			if species := lab.Dex.At(entry); dex.Fold(species.Label()) == dex.Fold(text) || strconv.Itoa(species.Number) == text {
				return entry, nil
			}
		}
		return found[0], nil
	}
	entry, err := parseEntry(query)
	if err != nil || entry != game.NoEntry && !lab.Dex.Has(entry) {
		return game.NoEntry, refusal.Newf(refusal.BadInput, "The species (entry) must be a whole number from 1 to %d.", lab.Dex.Len())
	}
	return entry, nil
}

// throwInLab rolls from a seed in the URL, so that reloading shows the same throws.
func throwInLab(lab *views.Lab, query url.Values) error {
	odds, err := lab.Attempt.Odds()
	if err != nil {
		return err
	}
	if query.Has("throw") {
		lab.Thrown = odds.Throw(new(game.NewDice(query.Get("throw"))).Rand())
	}
	if query.Has("tally") {
		dice := new(game.NewDice(query.Get("tally"))).Rand()
		lab.Tally = map[capture.Outcome]int{}
		for range views.LabThrows {
			lab.Tally[odds.Throw(dice)]++
		}
	}
	return nil
}
