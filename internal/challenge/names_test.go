package challenge

import (
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game/dex"
)

func TestTheFilterHidesPlainCasesAndNoOrdinaryName(t *testing.T) {
	for _, name := range []string{"fuck", "xXfuckerXx", "Sh1t head", "big ASS", "www.example.com", "example.com/win", "https://example.org"} {
		if !UnfitForPublic(name) {
			t.Errorf("%q is shown", name)
		}
	}
	names := strings.Split("Ann,Ann B.,J.R.,J.Li,Van Dyke,Ali Butt,Ana Lopez,Cassie,Hassan,Vanessa,Douglass,Yamashita,Dickens,Hancock,Titus,Analise,Kshitij,Essex,Scunthorpe,Class 7b,Tallgrass,Assad,Nasser,Zoë,小明", ",")
	kanto := dex.Kanto()
	for i := range kanto.Len() {
		names = append(names, kanto.At(i).Name)
	}
	for _, name := range names {
		if UnfitForPublic(name) {
			t.Errorf("%q is hidden", name)
		}
	}
}
