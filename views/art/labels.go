package art

import (
	_ "embed"
	"fmt"
	"strings"
	"sync"

	"github.com/tallgrass/tallgrass/game/dex"
)

//go:embed labels.txt
var labelsText string

// A label says what a built-in species is drawn as.
type label struct {
	kind      int
	bornGrown bool
}

// labels holds one for each entry of the National Pokédex.
var labels = sync.OnceValue(func() []label {
	all, err := parseLabels(labelsText)
	if err != nil {
		panic(fmt.Errorf("the built-in labels are damaged: %w", err))
	}
	return all
})

func labelOf(s dex.Species) (label, bool) {
	entry, builtIn := s.NationalEntry()
	if !builtIn {
		return label{}, false
	}
	return labels()[entry], true
}

func parseLabels(text string) ([]label, error) {
	given := map[int]label{}
	for line := range strings.Lines(text) {
		kindName, names, found := strings.Cut(line, ":")
		if !found || strings.HasPrefix(line, "#") {
			continue
		}
		for name := range strings.SplitSeq(names, ",") {
			entry, known := dex.Species{Name: name}.NationalEntry()
			if _, repeated := given[entry]; repeated || !known || kindIndex(kindName) < 0 {
				return nil, fmt.Errorf("%q as a %s is unknown or repeated", name, kindName)
			}
			given[entry] = label{kind: kindIndex(kindName), bornGrown: strings.Contains(name, "+")}
		}
	}
	return passDown(given)
}

// passDown gives a species with no label that of the stage before it.
func passDown(given map[int]label) ([]label, error) {
	national := dex.National()
	all := make([]label, national.Len())
	for entry, s := range national.All() {
		from := entry
		l, found := given[from]
		for !found {
			if from, found = national.EarlierStage(from); !found {
				return nil, fmt.Errorf("%s has no kind", s.Name)
			}
			l, found = given[from]
		}
		all[entry] = l
	}
	return all, nil
}
