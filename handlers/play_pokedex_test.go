package handlers

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
)

func TestSearchingFilteringAndSortingThePokedex(t *testing.T) {
	v := newVisitor(t)
	path := v.start("mode=safari&dex=national")
	met := v.move(path, "hunt", "").Follow().Text("#creature")
	for query, want := range map[string]string{
		"q=flabebe":                      "Flabébé",
		"q=025":                          "Pikachu",
		"q=%25":                          "",
		"show=seen":                      met,
		"show=caught":                    "",
		"type=water&habitat=peaks":       "Volcanion",
		"sort=name":                      "Abomasnow",
		"sort=number&order=desc":         "Pecharunt",
		"page=3":                         "Unown",
		"page=99&type=Ice&habitat=peaks": "Kyurem",
	} {
		page := v.Get(path+"/pokedex?"+query).Says(".totals", "Total Pokémon Seen: 1")
		if got := page.Text("#statistics tbody tr:first-child a"); got != want {
			t.Errorf("%s: the first is %q, want %q", query, got, want)
		}
	}
	link := v.Get(path+"/pokedex/25").Find(`a[href^="/lab?"]`).AttrOr("href", "")
	v.Get(link).Expect(http.StatusOK).Says("#lab-species [selected]", "Pikachu")
	v.Get(path + "/pokedex/1026").Expect(http.StatusNotFound)
}

func TestTheLargestPokedexPlays(t *testing.T) {
	var file strings.Builder
	file.WriteString("50000\n")
	for number := 1; number <= 50_000; number++ {
		fmt.Fprintf(&file, "%d Tuft%d Grass 50\n", number, number)
	}
	v := newVisitor(t)
	id := strings.TrimPrefix(v.Upload("/dexes", file.String(), "").Location(), "/dexes/")
	path := v.start("mode=adventure&dex=" + id)
	v.Get(path+"/hunt").Says(".habitats", "50,000 missing").Press("#hunt").Press("#throw-ultra").Says("#balls", "29")
	v.Get(path+"/pokedex?page=500").Says("#statistics", "Tuft50000").Says(".totals", "Total Pokémon Seen: 1")
	v.Get(path+"/types?page=25").Says("#types", "Grass: Tuft48001, ")
	v.Get("/lab?find=tuft77&dex="+id).Expect(http.StatusOK).Says("#working", "× 128 ×")
}
