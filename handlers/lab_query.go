package handlers

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"net/url"
	"strconv"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/forms"
	"github.com/tallgrass/tallgrass/views/lab"
)

// readLab takes the numbers that the query gives, and the rest from the species.
func readLab(view *lab.View, listed *dex.Dex, query url.Values) error {
	var fieldsErr, criticalErr error
	entry, entryErr := labEntry(listed, query)
	species, maxHP := dex.Species{CaptureRate: 45}, 100
	if entry != game.NoEntry {
		species = listed.At(entry)
		maxHP = game.MaxHP(species)
		if query.Has("was_entry") && query.Get("was_entry") != forms.EntryValue(entry) {
			dropOldNumbers(query, maxHP)
		}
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

	view.Entry, view.Find = entry, query.Get("find")
	switch {
	case entry == game.NoEntry:
	case view.Attempt.Rate != species.CaptureRate && view.Attempt.Rate != species.AdventureRate():
		view.Entry, view.Find = game.NoEntry, ""
	case cmp.Or(query.Get("listed"), view.DexID) != view.DexID:
		if view.Entry, view.Find = namesake(view.Dex, species), ""; view.Entry == game.NoEntry {
			view.Note = fmt.Sprintf("This Pokédex has no %s with that rate, so its numbers stay as if typed.", species.Label())
		}
	}
	return errors.Join(entryErr, fieldsErr, criticalErr)
}

// dropOldNumbers makes way for the numbers of a species that was just picked.
// What was typed since the last answer stays, and so does the share of HP left.
func dropOldNumbers(query url.Values, newMaxHP int) {
	untouched := func(name string) bool { return query.Get(name) == query.Get("was_"+name) }
	if untouched("rate") {
		query.Del("rate")
	}
	if !untouched("max_hp") {
		return
	}
	if untouched("hp") {
		old, err := capture.Fields{MaxHP: query.Get("max_hp"), HP: query.Get("hp"), Rate: "0", Ball: string(capture.Poke)}.Parse()
		if err != nil {
			query.Del("hp")
		} else if old.HP > 1 {
			query.Set("hp", strconv.Itoa(max(1, int(math.Round(float64(newMaxHP*old.HP)/float64(old.MaxHP))))))
		}
	}
	query.Del("max_hp")
}

// namesake finds the same species in another Pokédex.
func namesake(d *dex.Dex, species dex.Species) int {
	for _, entry := range d.Search(species.Label()) {
		if other := d.At(entry); dex.Fold(other.Label()) == dex.Fold(species.Label()) && other.CaptureRate == species.CaptureRate {
			return entry
		}
	}
	return game.NoEntry
}

func labEntry(d *dex.Dex, query url.Values) (int, error) {
	if text := query.Get("find"); text != "" {
		return findSpecies(d, text, query.Get("was_entry"))
	}
	entry, err := forms.Entry(query)
	if err != nil || entry != game.NoEntry && !d.Has(entry) {
		return game.NoEntry, refusal.New(refusal.BadInput, "lab.no_such_entry", message.Count(d.Len()))
	}
	return entry, nil
}

// findSpecies prefers an exact match, and among those the one that was shown.
func findSpecies(d *dex.Dex, text, shown string) (int, error) {
	found := d.Search(text)
	if len(found) == 0 {
		return game.NoEntry, refusal.New(refusal.BadInput, "lab.no_match", message.Quoted("Typed", text))
	}
	best, exact := found[0], false
	for _, entry := range found {
		species := d.At(entry)
		if (dex.Fold(species.Label()) == dex.Fold(text) || strconv.Itoa(species.Number) == text) && (!exact || forms.EntryValue(entry) == shown) {
			best, exact = entry, true
		}
	}
	return best, nil
}
