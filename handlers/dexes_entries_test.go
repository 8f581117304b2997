package handlers

import (
	"fmt"
	"net/http"
	"path"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile"
)

// newest is a Pokédex as a new game gets it.
func (v *visitor) newest(dexPath string) *dex.Dex {
	v.T.Helper()
	return v.saved(v.start("mode=safari&dex=" + path.Base(dexPath))).Dex
}

func (v *visitor) share(dexPath string) string {
	v.T.Helper()
	return strings.TrimPrefix(v.Post(dexPath+"/share", "").Follow().Find("#share-link").AttrOr("value", ""), "http://tallgrass.home")
}

func TestAPokedexGrowsFromNothing(t *testing.T) {
	v := newVisitor(t)
	own := v.Post("/dexes/new", "").Location()
	v.Post("/dexes/new", "").Follow().Says("h1", "My Pokédex 2").Says("#list", "Nothing lives here")
	v.Post("/games", "trainer=Tess&mode=safari&dex="+path.Base(own)).Expect(http.StatusUnprocessableEntity).Says("#notice", "no entries yet")

	v.Post(own+"/entries", "name=Moss&types=grass/Bug&catch_percent=20").Follow().Says("#odds", "20%")
	v.Post(own+"/entries", "name=Fern&types=Fire&types=&capture_rate=255&evolves_from=1&legend=true&description=Tall%0D%0Aand+green").Follow().Says("#family", "from Moss")
	v.Post(own+"/entries/1", "capture_rate=9&habitat=lake").Follow()
	want := []dex.Species{
		{Number: 1, Name: "Moss", Types: []string{"Grass", "Bug"}, CatchPercent: 20, CaptureRate: 9, Home: dex.Lake},
		{Number: 2, Name: "Fern", Types: []string{"Fire"}, CatchPercent: 100, CaptureRate: 255, Home: dex.Peaks, EvolvesFrom: 1, Legend: new(true), Description: "Tall and green"},
	}
	for fields, why := range map[string]string{
		"name=+": "name is empty", "types=": "one or two types", "catch_percent=101": "0 to 100", "number=x": "whole number",
		"evolves_from=2": "from itself", "evolves_from=1": "from itself", "evolves_from=3": "no such entry", "color=plaid": "not a colour", "legend=maybe": "yes or no",
	} {
		v.Post(own+"/entries/1", fields+"&form=Kept").Expect(http.StatusUnprocessableEntity).Says("#notice", why).Button("[name=form][value=Kept]")
	}
	v.Get(own+"/entries/1?catch_percent=77&meet=ultra").Says("#odds", "77%").Button("#would-be[data-throw]")
	v.Post(own+"/entries/3", "name=Oak").Expect(http.StatusNotFound)
	if diff := cmp.Diff(want, v.newest(own).Species()); diff != "" {
		t.Error(diff)
	}
	for range want {
		v.Post(own+"/entries/1/delete", "").Expect(http.StatusOK).Press("button.danger").Says("#done", "was removed")
	}
	v.Get(own).Says("h1", "0 entries")
}

func TestGamesKeepTheirVersionAndTheNextTakesTheNewest(t *testing.T) {
	s := newSite(t, Config{})
	owner, guest := s.visitor(t), s.visitor(t)
	own := owner.Upload("/dexes", dexfile.Sample, "").Location()
	link := owner.share(own)
	begun := guest.start("mode=safari&dex=" + path.Base(link))
	earlier := guest.Post(begun+"/challenge", "").Location()
	owner.Post(own+"/entries/1", "catch_percent=99").Follow()
	guest.Get(link).Says("#entries", "99%")

	percentIn := func(r reply) int {
		return guest.saved(strings.TrimSuffix(r.Location(), "/hunt")).Dex.At(0).CatchPercent
	}
	playedOut := func(challenge string) reply {
		guest.Post(challenge+"/close", "confirm=yes")
		return guest.Post(challenge+"/play", "trainer=Gus")
	}
	got := []int{guest.saved(begun).Dex.At(0).CatchPercent, percentIn(playedOut(earlier)), percentIn(guest.Post(begun+"/again", ""))}
	got = append(got, percentIn(playedOut(guest.Post(begun+"/challenge", "").Location())))
	owner.Post(own+"/share", "shared=no")
	got = append(got, percentIn(guest.Post(begun+"/again", "")))
	owner.share(own) // a new link is not the guest's
	got = append(got, percentIn(guest.Post(begun+"/again", "")))
	if diff := cmp.Diff([]int{45, 45, 99, 99, 45, 45}, got); diff != "" {
		t.Error(diff)
	}
	for _, route := range []string{"entries", "entries/1", "entries/1/delete", "entries/1/picture", "entries/1/picture/delete", "file", "copy"} {
		guest.Post(own+"/"+route, "name=Mine&confirm=yes").Expect(http.StatusNotFound)
	}
	guest.Post("/dexes/kanto/entries/1", "name=Mine").Expect(http.StatusNotFound)
}

func TestRemovingAnEntryKeepsTheOthersFamilies(t *testing.T) {
	v := newVisitor(t)
	own := v.Post("/dexes/kanto/copy", "").Location()
	v.Post(own+"/entries/9", "evolves_from=").Follow()
	v.Post(own+"/entries/4/delete", "confirm=yes").Follow()
	v.Get(own+"/entries/2/delete").Says("#question", "will evolve from Bulbasaur").Press("button.danger")
	edited := v.newest(own)
	var got []int
	for entry := range 10 {
		got = append(got, edited.At(entry).EvolvesFrom)
	}
	if diff := cmp.Diff([]int{0, 1, dex.NoEarlierStage, 3, 0, 5, dex.NoEarlierStage, 0, 8, 9}, got); diff != "" {
		t.Error(diff)
	}
	again := v.newest(v.Upload("/dexes", v.Get(own+"/pokedex.csv").Body.String(), "").Location())
	if diff := cmp.Diff(edited.Species(), again.Species()); diff != "" {
		t.Errorf("after a download and an upload: %s", diff)
	}
}

func TestAnOldTabOverwritesNothingInSilence(t *testing.T) {
	v := newVisitor(t)
	own := v.Upload("/dexes", dexfile.Sample, "").Location()
	first, second, third, adding := v.Get(own+"/entries/1"), v.Get(own+"/entries/2"), v.Get(own+"/entries/3"), v.Get(own+"/entries")
	page, newFile := v.Get(own), v.Get(own+"/file")
	for range 2 {
		first.PressWith("#save-entry", "types=Ice&catch_percent=1").Says("#done", "saved")
	}
	second.PressWith("#save-entry", "types=Ice").Says("#done", "saved")
	first.PressWith("#save-entry", "types=Ice&catch_percent=2").Expect(http.StatusConflict).Says("#stored", "Safari catch % “1”").PressWith(
		"#save-entry", "types=Ice").
		Says(
			"#odds", "2%")

	page.Press("#read-again").Expect(http.StatusConflict)
	newFile.PressWith("#upload", "text=1+Oak+Grass+5").Expect(http.StatusConflict)

	for range 2 {
		adding.PressWith("#save-entry", "name=Oak").Says("#done", "saved")
	}
	question := v.Get(own + "/entries/1/delete")
	question.Press("button.danger")
	question.Press("button.danger").Expect(http.StatusConflict)
	third.PressWith("#save-entry", "types=Ice").Expect(http.StatusConflict).Says("h1", "Cindermouse").Button("form[action$='/entries/2']")
	first.PressWith("#save-entry", "types=Ice").Expect(http.StatusConflict).Says("#notice", "Mossling has been renamed or removed")
	v.Get(own).Says("h1", "8 entries")
}

func TestConcurrent_EditsAtOnceAreAllKept(t *testing.T) {
	v := newVisitor(t)
	own := v.Upload("/dexes", dexfile.Sample, "").Location()
	var edits sync.WaitGroup
	for entry := range 8 {
		edits.Go(func() { v.Post(fmt.Sprint(own, "/entries/", entry+1), "base_hp=7") })
	}
	edits.Wait()
	for _, s := range v.newest(own).All() {
		if s.BaseHP != 7 {
			t.Errorf("%s lost its edit", s.Name)
		}
	}
}

func TestEveryEntryCanBeFoundAndASharedPokedexCopied(t *testing.T) {
	s := newSite(t, Config{})
	owner, guest := s.visitor(t), s.visitor(t)
	link := owner.share(owner.Post("/dexes/national/copy", "").Location())
	guest.Get(link+"?page=18").Says("#entries", "Pecharunt").Says(".pager", "18 of 18")
	guest.Get(link+"?q=mew").Says("#found", "2 entries")
	guest.Get(link).Press("#copy-dex").Says("h1", "National (copy) (copy) 1,025").Button("#add-entry")
	guest.Post(link+"/copy", "").Follow().Says("h1", "(copy) 2")
}
