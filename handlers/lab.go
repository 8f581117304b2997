package handlers

import (
	"cmp"
	"context"
	"errors"
	"math"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/forms"
	"github.com/tallgrass/tallgrass/internal/locale"
	"github.com/tallgrass/tallgrass/views/lab"
	"github.com/tallgrass/tallgrass/views/ui"
)

func (s *server) lab(x *exchange) error {
	query := x.r.URL.Query()
	if len(query) == 0 {
		query = url.Values{"entry": {"1"}, "critical": {"on"}}
	}
	view := lab.View{NextSeed: randomSeed()[:6]}
	listed, dexErr := s.openLabDexes(x, &view, query)
	if dexErr != nil && !isRefusal(dexErr) {
		return dexErr
	}
	var err error
	if view.Dexes, err = s.dexChoices(x, view.DexID); err != nil {
		return err
	}
	if err := errors.Join(dexErr, readLab(x.ctx, &view, listed, query)); err != nil {
		view.Errors = strings.Split(ui.SayError(x.ctx, err), "\n")
		return x.render(http.StatusUnprocessableEntity, lab.Page(view))
	}
	throwInLab(&view, query)
	x.w.Header().Set("HX-Replace-Url", labURL(view, query))
	return x.render(http.StatusOK, lab.Page(view))
}

// openLabDexes gives the view the chosen Pokédex, and returns the one whose list
// the species was picked from. They differ just after another was chosen.
func (s *server) openLabDexes(x *exchange, view *lab.View, query url.Values) (listed *dex.Dex, err error) {
	view.DexID = cmp.Or(query.Get("dex"), string(db.Kanto))
	if view.Dex, err = s.openUsableDex(x, view.DexID); err == nil {
		listed, err = s.openUsableDex(x, cmp.Or(query.Get("listed"), view.DexID))
	}
	if !isRefusal(err) {
		return listed, err
	}
	if view.Dex == nil {
		view.DexID, view.Dex = string(db.Kanto), dex.Kanto()
	}
	query.Del("entry")
	query.Del("find")
	if query.Has("rate") && query.Has("max_hp") {
		view.Note, err = ui.T(x.ctx, "lab.closed-dex"), nil
	}
	return view.Dex, err
}

func (s *server) openUsableDex(x *exchange, idOrToken string) (*dex.Dex, error) {
	info, err := s.usableDex(x, idOrToken)
	if err != nil {
		return nil, err
	}
	return s.Store.Dex(x.ctx, info.Version)
}

// labURL holds every number of an answer, so that it means the same to anyone.
func labURL(view lab.View, query url.Values) string {
	values := forms.Values(forms.Filled([]forms.Field{
		{Name: "dex", Value: view.DexID},
		{Name: "entry", Value: forms.EntryValue(view.Entry)},
		{Name: "rate", Value: view.Fields.Rate},
		{Name: "max_hp", Value: view.Fields.MaxHP},
		{Name: "hp", Value: view.Fields.HP},
		{Name: "ball", Value: view.Fields.Ball},
		{Name: "status", Value: view.Fields.Status},
		{Name: "critical", Value: query.Get("critical")},
		{Name: "throw", Value: query.Get("throw")},
		{Name: "tally", Value: query.Get("tally")},
	})...)
	return "/lab?" + values.Encode()
}

// throwInLab rolls from a seed in the URL, so that reloading shows the same throws.
func throwInLab(view *lab.View, query url.Values) {
	odds, _ := view.Attempt.Odds() // readLab has refused what Odds would
	if query.Has("throw") {
		view.Thrown = odds.Throw(new(game.NewDice(query.Get("throw"))).Rand())
	}
	if query.Has("tally") {
		dice := new(game.NewDice(query.Get("tally"))).Rand()
		view.Outcomes = map[capture.Outcome]int{}
		for range lab.Throws {
			view.Outcomes[odds.Throw(dice)]++
		}
	}
}

// readLab takes the numbers that the query gives, and the rest from the species.
func readLab(ctx context.Context, view *lab.View, listed *dex.Dex, query url.Values) error {
	var fieldsErr, criticalErr error
	entry, entryErr := labEntry(ctx, listed, query)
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
			view.Note = ui.T(ctx, "lab.no-namesake", message.Nested("Name", listed.Name(entry)))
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
	for _, entry := range d.Search(species.Label(), dex.Names{}) {
		if other := d.At(entry); dex.Fold(other.Label()) == dex.Fold(species.Label()) && other.CaptureRate == species.CaptureRate {
			return entry
		}
	}
	return game.NoEntry
}

func labEntry(ctx context.Context, d *dex.Dex, query url.Values) (int, error) {
	if text := query.Get("find"); text != "" {
		return findSpecies(ctx, d, text, query.Get("was_entry"))
	}
	entry, err := forms.Entry(query)
	if err != nil || entry != game.NoEntry && !d.Has(entry) {
		return game.NoEntry, refusal.New(refusal.BadInput, "lab.no_such_entry", message.Count(d.Len()))
	}
	return entry, nil
}

// findSpecies prefers an exact match, in English or the reader's language, and among those the one that was shown.
func findSpecies(ctx context.Context, d *dex.Dex, text, shown string) (int, error) {
	found := d.Search(text, locale.Of(ctx).Names)
	if len(found) == 0 {
		return game.NoEntry, refusal.New(refusal.BadInput, "lab.no_match", message.Quoted("Typed", text))
	}
	best, exact := found[0], false
	for _, entry := range found {
		species := d.At(entry)
		isNamed := slices.Contains([]string{dex.SearchForm(species.Label()), dex.SearchForm(ui.Say(ctx, d.Name(entry)))}, dex.SearchForm(text))
		if (isNamed || strconv.Itoa(species.Number) == text) && (!exact || forms.EntryValue(entry) == shown) {
			best, exact = entry, true
		}
	}
	return best, nil
}
