package handlers

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"strings"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/internal/forms"
	"github.com/tallgrass/tallgrass/internal/locale"
	"github.com/tallgrass/tallgrass/views/lab"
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
	if err := errors.Join(dexErr, readLab(&view, listed, query)); err != nil {
		view.Errors = strings.Split(locale.Error(err), "\n")
		return x.render(http.StatusUnprocessableEntity, lab.Page(view))
	}
	if err := throwInLab(&view, query); err != nil {
		return err
	}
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
		view.Note, err = "These numbers are from a Pokédex that you cannot open, so the species has no name here. The odds are the same.", nil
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
		view.Outcomes = map[capture.Outcome]int{}
		for range lab.Throws {
			view.Outcomes[odds.Throw(dice)]++
		}
	}
	return nil
}
