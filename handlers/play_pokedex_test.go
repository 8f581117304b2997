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
	met := v.move(path, "hunt", "").follow().text("#creature")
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
		page := v.get(path+"/pokedex?"+query).says(".totals", "Total Pokémon Seen: 1")
		if got := page.text("#statistics tbody tr:first-child a"); got != want {
			t.Errorf("%s: the first is %q, want %q", query, got, want)
		}
	}
	link := v.get(path+"/pokedex/25").Find(`a[href^="/lab?"]`).AttrOr("href", "")
	v.get(link).expect(http.StatusOK).says("#lab-species [selected]", "Pikachu")
	v.get(path + "/pokedex/1026").expect(http.StatusNotFound)
}

func TestTheLargestPokedexPlays(t *testing.T) {
	var file strings.Builder
	file.WriteString("50000\n")
	for number := 1; number <= 50_000; number++ {
		fmt.Fprintf(&file, "%d Tuft%d Grass 50\n", number, number)
	}
	v := newVisitor(t)
	id := strings.TrimPrefix(v.upload("/dexes", file.String(), "").location(), "/dexes/")
	path := v.start("mode=adventure&dex=" + id)
	v.get(path+"/hunt").says(".habitats", "50,000 missing").press("#hunt").press("#throw-ultra").says("#balls", "29")
	v.get(path+"/pokedex?page=500").says("#statistics", "Tuft50000").says(".totals", "Total Pokémon Seen: 1")
	v.get(path+"/types?page=25").says("#types", "Grass: Tuft48001, ")
	v.get("/lab?find=tuft77&dex="+id).expect(http.StatusOK).says("#working", "× 128 ×")
}
