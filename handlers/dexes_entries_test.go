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
	v.t.Helper()
	return v.saved(v.start("mode=safari&dex=" + path.Base(dexPath))).Dex
}

func (v *visitor) share(dexPath string) string {
	v.t.Helper()
	return strings.TrimPrefix(v.post(dexPath+"/share", "").follow().Find("#share-link").AttrOr("value", ""), "http://tallgrass.home")
}

func TestAPokedexGrowsFromNothing(t *testing.T) {
	v := newVisitor(t)
	own := v.post("/dexes/new", "").location()
	v.post("/dexes/new", "").follow().says("h1", "My Pokédex 2").says("#list", "Nothing lives here")
	v.post("/games", "trainer=Tess&mode=safari&dex="+path.Base(own)).expect(http.StatusUnprocessableEntity).says("#notice", "no entries yet")

	v.post(own+"/entries", "name=Moss&types=grass/Bug&catch_percent=20").follow().says("#odds", "20%")
	v.post(own+"/entries", "name=Fern&types=Fire&types=&capture_rate=255&evolves_from=1&legend=true&description=Tall%0D%0Aand+green").follow().says("#family", "from Moss")
	v.post(own+"/entries/1", "capture_rate=9&habitat=lake").follow()
	want := []dex.Species{
		{Number: 1, Name: "Moss", Types: []string{"Grass", "Bug"}, CatchPercent: 20, CaptureRate: 9, Home: dex.Lake},
		{Number: 2, Name: "Fern", Types: []string{"Fire"}, CatchPercent: 100, CaptureRate: 255, Home: dex.Peaks, EvolvesFrom: 1, Legend: new(true), Description: "Tall and green"},
	}
	for fields, why := range map[string]string{
		"name=+": "name is empty", "types=": "one or two types", "catch_percent=101": "0 to 100", "number=x": "whole number",
		"evolves_from=2": "from itself", "evolves_from=1": "from itself", "evolves_from=3": "no such entry", "color=plaid": "not a colour", "legend=maybe": "yes or no",
	} {
		v.post(own+"/entries/1", fields+"&form=Kept").expect(http.StatusUnprocessableEntity).says("#notice", why).button("[name=form][value=Kept]")
	}
	v.get(own+"/entries/1?catch_percent=77&meet=ultra").says("#odds", "77%").button("#would-be[data-throw]")
	v.post(own+"/entries/3", "name=Oak").expect(http.StatusNotFound)
	if diff := cmp.Diff(want, v.newest(own).Species()); diff != "" {
		t.Error(diff)
	}
	for range want {
		v.post(own+"/entries/1/delete", "").expect(http.StatusOK).press("button.danger").says("#done", "was removed")
	}
	v.get(own).says("h1", "0 entries")
}

func TestGamesKeepTheirVersionAndTheNextTakesTheNewest(t *testing.T) {
	s := newSite(t, Config{})
	owner, guest := s.visitor(t), s.visitor(t)
	own := owner.upload("/dexes", dexfile.Sample, "").location()
	link := owner.share(own)
	begun := guest.start("mode=safari&dex=" + path.Base(link))
	earlier := guest.post(begun+"/challenge", "").location()
	owner.post(own+"/entries/1", "catch_percent=99").follow()
	guest.get(link).says("#entries", "99%")

	percentIn := func(r reply) int {
		return guest.saved(strings.TrimSuffix(r.location(), "/hunt")).Dex.At(0).CatchPercent
	}
	playedOut := func(challenge string) reply {
		guest.post(challenge+"/close", "confirm=yes")
		return guest.post(challenge+"/play", "trainer=Gus")
	}
	got := []int{guest.saved(begun).Dex.At(0).CatchPercent, percentIn(playedOut(earlier)), percentIn(guest.post(begun+"/again", ""))}
	got = append(got, percentIn(playedOut(guest.post(begun+"/challenge", "").location())))
	owner.post(own+"/share", "shared=no")
	got = append(got, percentIn(guest.post(begun+"/again", "")))
	owner.share(own) // a new link is not the guest's
	got = append(got, percentIn(guest.post(begun+"/again", "")))
	if diff := cmp.Diff([]int{45, 45, 99, 99, 45, 45}, got); diff != "" {
		t.Error(diff)
	}
	for _, route := range []string{"entries", "entries/1", "entries/1/delete", "entries/1/picture", "entries/1/picture/delete", "file", "copy"} {
		guest.post(own+"/"+route, "name=Mine&confirm=yes").expect(http.StatusNotFound)
	}
	guest.post("/dexes/kanto/entries/1", "name=Mine").expect(http.StatusNotFound)
}

func TestRemovingAnEntryKeepsTheOthersFamilies(t *testing.T) {
	v := newVisitor(t)
	own := v.post("/dexes/kanto/copy", "").location()
	v.post(own+"/entries/9", "evolves_from=").follow()
	v.post(own+"/entries/4/delete", "confirm=yes").follow()
	v.get(own+"/entries/2/delete").says("#question", "will evolve from Bulbasaur").press("button.danger")
	edited := v.newest(own)
	var got []int
	for entry := range 10 {
		got = append(got, edited.At(entry).EvolvesFrom)
	}
	if diff := cmp.Diff([]int{0, 1, 0, 3, 0, 5, dex.NoEarlierStage, 0, 8, 9}, got); diff != "" {
		t.Error(diff)
	}
	again := v.newest(v.upload("/dexes", v.get(own+"/pokedex.csv").Body.String(), "").location())
	if diff := cmp.Diff(edited.Species(), again.Species()); diff != "" {
		t.Errorf("after a download and an upload: %s", diff)
	}
}

func TestAnOldTabOverwritesNothingInSilence(t *testing.T) {
	v := newVisitor(t)
	own := v.upload("/dexes", dexfile.Sample, "").location()
	first, second, third, adding := v.get(own+"/entries/1"), v.get(own+"/entries/2"), v.get(own+"/entries/3"), v.get(own+"/entries")
	page, newFile := v.get(own), v.get(own+"/file")
	for range 2 {
		first.pressWith("#save-entry", "types=Ice&catch_percent=1").says("#done", "saved")
	}
	second.pressWith("#save-entry", "types=Ice").says("#done", "saved")
	first.pressWith("#save-entry", "types=Ice&catch_percent=2").expect(http.StatusConflict).says("#stored", "catch percent “1”").
		pressWith("#save-entry", "types=Ice").says("#odds", "2%")
	page.press("#read-again").expect(http.StatusConflict)
	newFile.pressWith("#upload", "text=1+Oak+Grass+5").expect(http.StatusConflict)

	for range 2 {
		adding.pressWith("#save-entry", "name=Oak").says("#done", "saved")
	}
	question := v.get(own + "/entries/1/delete")
	question.press("button.danger")
	question.press("button.danger").expect(http.StatusConflict)
	third.pressWith("#save-entry", "types=Ice").expect(http.StatusConflict).says("h1", "Cindermouse").button("form[action$='/entries/2']")
	first.pressWith("#save-entry", "types=Ice").expect(http.StatusConflict).says("#notice", "Mossling has been renamed or removed")
	v.get(own).says("h1", "8 entries")
}

func TestEditsAtOnceAreAllKept(t *testing.T) {
	v := newVisitor(t)
	own := v.upload("/dexes", dexfile.Sample, "").location()
	var edits sync.WaitGroup
	for entry := range 8 {
		edits.Go(func() { v.post(fmt.Sprint(own, "/entries/", entry+1), "base_hp=7") })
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
	link := owner.share(owner.post("/dexes/national/copy", "").location())
	guest.get(link+"?page=18").says("#entries", "Pecharunt").says(".pager", "18 of 18")
	guest.get(link+"?q=mew").says("#found", "2 entries")
	guest.get(link).press("#copy-dex").says("h1", "National (copy) (copy) 1,025").button("#add-entry")
	guest.post(link+"/copy", "").follow().says("h1", "(copy) 2")
}
