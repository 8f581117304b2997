package handlers

import (
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"testing"
)

func TestAnEntryShowsItsFamilyAsFarAsItIsKnown(t *testing.T) {
	v := newVisitor(t)
	path := v.start("mode=safari&dex=kanto")
	page := v.Get(path+"/pokedex/2").Says("#family [aria-current]", "Ivysaur").Says("#family li:last-child", "from Ivysaur")
	if got := page.Find("#family .unseen").Length(); got != 3 || page.Has("#family img") {
		t.Errorf("%d of its three stages are hidden", got)
	}
	if v.Get(path+"/pokedex/151").Says(".entry-card", "Legend").Has("#family") {
		t.Error("Mew has a family")
	}
}

func TestALegendBringsItsSky(t *testing.T) {
	v := newVisitor(t)
	for name, want := range map[string]bool{"Zapdos": true, "Pidgey": false} {
		id := strings.TrimPrefix(v.Upload("/dexes", "1\n1 "+name+" Flying 50\n", "").Location(), "/dexes/")
		for _, mode := range []string{"safari", "adventure"} {
			page := v.move(v.start("mode="+mode+"&dex="+id), "hunt", "").Follow()
			if page.Has(".stage .sky") != want || page.Has(".stage .legendary") != want {
				t.Errorf("in %s, %s is not staged as legend = %t", mode, name, want)
			}
			if want {
				v.Get(page.Find(".sky").AttrOr("src", "")).Expect(http.StatusOK)
			}
		}
	}
}

func TestBrokenFamiliesBreakNoPage(t *testing.T) {
	const entries = 30
	file := fmt.Sprintln(entries)
	for number := 1; number <= entries; number++ {
		file += fmt.Sprintf("%d Tuft%[1]d Grass 50\n", number)
	}
	v := newVisitor(t)
	id := strings.TrimPrefix(v.Upload("/dexes", file, "").Location(), "/dexes/")
	exported := v.export(v.start("mode=safari&dex=" + id))

	for name, evolvesFrom := range map[string]func(number int) int{
		"one loop":       func(number int) int { return number%entries + 1 },
		"all from one":   func(int) int { return 1 },
		"missing stages": func(number int) int { return (number - 15) * 1000 },
	} {
		t.Run(name, func(t *testing.T) {
			edited := exported
			for number := 1; number <= entries; number++ {
				field := fmt.Sprintf(`"name":"Tuft%d"`, number)
				edited = strings.Replace(edited, field, fmt.Sprintf(`%s,"evolves_from":%d`, field, evolvesFrom(number)), 1)
			}
			path := importedPath(v, edited)
			v.Get(path + "/pokedex?view=gallery").Expect(http.StatusOK)
			v.move(path, "hunt", "").Follow().Says("#creature", "Tuft")
			for _, number := range []int{1, 2, entries} {
				v.Get(fmt.Sprint(path, "/pokedex/", number)).Expect(http.StatusOK).Says("h1", fmt.Sprint("Tuft", number))
			}
			if first := v.export(path); v.export(importedPath(v, first)) != first {
				t.Error("a second trip changed the export")
			}
		})
	}
}

func TestAnExportWithoutFamiliesIsStillBuiltIn(t *testing.T) {
	newKeys := regexp.MustCompile(`,"(evolves_from|legend|habitat)":[^,}]+`)
	v := newVisitor(t)
	for _, id := range []string{"kanto", "national"} {
		exported := v.export(v.start("mode=safari&dex=" + id))
		path := importedPath(v, newKeys.ReplaceAllString(exported, ""))
		if link := v.Get(path+"/pokedex/1").Find(`a[href^="/lab?"]`).AttrOr("href", ""); !strings.Contains(link, "dex="+id) {
			t.Errorf("%s came back as another Pokédex: %s", id, link)
		}
		if v.export(path) != exported {
			t.Errorf("%s did not regain its families", id)
		}
	}
}

func importedPath(v *visitor, file string) string {
	return regexp.MustCompile(`/games/[^/]+`).FindString(v.Upload("/games/import", file, "").Location())
}
