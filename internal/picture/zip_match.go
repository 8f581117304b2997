package picture

import (
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/internal/dexedit"
)

// index finds pictures, by their place in Zip.pictures. Of several with one key it keeps the first.
type index struct {
	byPath, byName map[string]int
	byNumber       map[numbered]int
}

// numbered is a file's name such as "007", or "007 Mossling".
type numbered struct {
	number int
	name   string
}

const deepestPath = 8

func pathKey(name string) string {
	return strings.TrimPrefix(path.Clean("/"+strings.ToLower(norm.NFC.String(strings.ReplaceAll(name, `\`, "/")))), "/")
}

// tailsOf lists "a/b/c.png", "b/c.png" and "c.png".
func tailsOf(name string) (tails []string) {
	parts := strings.Split(pathKey(name), "/")
	for i := max(0, len(parts)-deepestPath); i < len(parts); i++ {
		tails = append(tails, strings.Join(parts[i:], "/"))
	}
	return tails
}

func newIndex(pictures []member) index {
	x := index{map[string]int{}, map[string]int{}, map[numbered]int{}}
	for i, m := range slices.Backward(pictures) {
		for _, tail := range tailsOf(m.name) {
			x.byPath[tail] = i
		}
		name := strings.TrimPrefix(stem(m.name), "#")
		x.byName[dexedit.NameKey(name)] = i
		rest := strings.TrimLeft(name, "0123456789")
		if number, err := strconv.Atoi(strings.TrimSuffix(name, rest)); err == nil {
			x.byNumber[numbered{number, dex.Fold(rest)}] = i
		}
	}
	return x
}

func (x index) named(image string) (picture int, found bool) {
	if image == "" {
		return 0, false
	}
	for _, tail := range tailsOf(image) {
		if picture, found = x.byPath[tail]; found {
			return picture, true
		}
	}
	picture, found = x.byName[dexedit.NameKey(stem(pathKey(image)))]
	return picture, found
}

// match gives entries their pictures: by the Image cell, else by name, section or
// number. Each way is tried for all entries, and leaves the next what is not taken.
func (z *Zip) match(species []dex.Species, origins []dexfile.Origin) (pictureByEntry map[int]int) {
	x := newIndex(z.pictures)
	origins = append(slices.Clone(origins), make([]dexfile.Origin, len(species)-len(origins))...)
	pictureByEntry, taken := map[int]int{}, map[int]bool{}
	for entry, origin := range origins {
		if picture, found := x.named(origin.Image); found {
			pictureByEntry[entry], taken[picture] = picture, true
		}
	}
	byName := func(name string) (int, bool) {
		picture, found := x.byName[dexedit.NameKey(name)]
		return picture, found && name != ""
	}
	byNumber := func(s dex.Species, name string) (int, bool) {
		picture, found := x.byNumber[numbered{s.Number, dex.Fold(name)}]
		return picture, found
	}
	for _, way := range []func(dex.Species, dexfile.Origin) (int, bool){
		func(s dex.Species, _ dexfile.Origin) (int, bool) { return byNumber(s, s.Label()) },
		func(s dex.Species, _ dexfile.Origin) (int, bool) { return byName(s.Label()) },
		func(_ dex.Species, o dexfile.Origin) (int, bool) { return byName(o.Section) },
		func(s dex.Species, _ dexfile.Origin) (int, bool) { return byName(s.Name) },
		func(s dex.Species, _ dexfile.Origin) (int, bool) { return byNumber(s, s.Form) },
		func(s dex.Species, _ dexfile.Origin) (int, bool) { return byNumber(s, "") },
	} {
		for entry, s := range species {
			if _, has := pictureByEntry[entry]; has {
				continue
			}
			if picture, found := way(s, origins[entry]); found && !taken[picture] {
				pictureByEntry[entry], taken[picture] = picture, true
			}
		}
	}
	return pictureByEntry
}

// Fits reports whether any of the pictures is for one of the species.
func (z *Zip) Fits(species []dex.Species, origins []dexfile.Origin) bool {
	return len(z.match(species, origins)) > 0
}
