package locale

import (
	"go/ast"
	"go/types"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game/dex"
)

// declared finds the texts of a package's constants of one type, or those in one of its variables.
func (s source) declared(pkg, name string) (texts []string) {
	collect := func(node ast.Node) bool {
		expr, _ := node.(ast.Expr)
		if text, _ := literal(expr); text != "" {
			texts = append(texts, text)
		}
		return true
	}
	for _, file := range s.files {
		ast.Inspect(file, func(node ast.Node) bool {
			if spec, ok := node.(*ast.ValueSpec); ok && (spec.Names[0].Name == name || spec.Type != nil && types.ExprString(spec.Type) == name) {
				ast.Inspect(spec, collect)
			}
			return file.Name.Name == pkg
		})
	}
	return texts
}

// endings lists what the source may add to each prefix of a key.
func endings(src source) map[string][]string {
	regions, fields := []string{"national"}, []string{}
	for _, region := range dex.Regions() {
		regions = append(regions, region.ID)
	}
	for _, field := range src.declared("table", "Field") {
		fields = append(fields, strings.ReplaceAll(field, "_", "-"))
	}
	statuses, listed := src.declared("capture", "Status"), strings.Fields
	byPrefix := map[string][]string{}
	for prefixes, list := range map[string][]string{
		"perk. perk-name.":                      src.declared("game", "Perk"),
		"medal-name. win.medal- trainer.medal.": src.declared("game", "Medal"),
		"mode.":                                 src.declared("game", "Mode"),
		"ball. ball-name. ball-short.":          src.declared("capture", "Ball"),
		"outcome.":                              src.declared("capture", "Outcome"),
		"status. lab.status.":                   slices.Concat(statuses, listed("none")),
		"trails.left-":                          slices.Concat(statuses, listed("healthy")),
		"habitat.":                              slices.Concat(src.declared("dex", "Habitat"), listed("anywhere")),
		"color.":                                src.declared("dex", "Color"),
		"shape.":                                src.declared("dex", "Shape"),
		"misplaced. worker. worker-name. staff-count.": src.declared("farm", "WorkerKind"),
		"property. property-use. hiring-hint.":         src.declared("farm", "PropertyKind"),
		"feat.":                                        src.declared("collection", "Feat"),
		"encoding.":                                    src.declared("dexes", "usualEncodings"),
		"built-in.":                                    regions,
		"file.field.":                                  fields,
		"month. short-month.":                          listed("1 2 3 4 5 6 7 8 9 10 11 12"),
		"weekday.":                                     listed("0 1 2 3 4 5 6"),
		"action.":                                      listed("bankrupt claim-all demolish end-day hunt leave lull restock throw trail weaken"),
		"editor.field.":                                listed("base_hp capture_rate catch_percent color description evolves_from form habitat legend name number second_type shape types"),
		"editor.legend-":                               listed("false true"),
		"conflicts.side.":                              listed("file mine"),
		"lab.criticals-":                               listed("off on"),
		"pokedex-show.":                                listed("caught missing seen"),
		"invite.link.":                                 listed("challenge club"),
		"trial.":                                       listed("caught critical got-out"),

		"title.daily. daily.same-day. host.fresh. club-page.play. review-page.heading.":                  listed("safari trek"),
		"challenge-page.game. challenge-page.play-today. challenge-page.continue. challenge-page.pitch.": listed("safari trek"),
	} {
		for _, prefix := range listed(prefixes) {
			byPrefix[prefix] = slices.Sorted(slices.Values(list))
		}
	}
	return byPrefix
}

func TestKeysMadeFromAPrefixAreAllThereAndNoMore(t *testing.T) {
	src := readSource(t)
	wanted, keys := endings(src), slices.Sorted(maps.Keys(englishEntries()))
	uses, _ := findUses(src)
	for _, u := range slices.DeleteFunc(uses, func(u use) bool { return !u.prefix }) {
		var found []string
		for _, key := range keys {
			if ending, ok := strings.CutPrefix(key, u.key); ok {
				found = append(found, ending)
			}
		}
		if !slices.Equal(found, wanted[u.key]) {
			t.Errorf("%s: after %q the catalogue has %q, and the source may add %q", u.where, u.key, found, wanted[u.key])
		}
	}
}
