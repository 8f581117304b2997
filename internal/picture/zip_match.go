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

const deepestPath = 8

func pathKey(name string) string {
	return strings.TrimPrefix(path.Clean("/"+strings.ToLower(norm.NFC.String(strings.ReplaceAll(name, `\`, "/")))), "/")
}

// A key is something that a picture can be found by: the end of its path, its name, or its number and what follows that.
type key struct{ path, name, number string }

func nameKey(name string) key { return key{name: dexedit.NameKey(name)} }

func numberKey(number int, rest string) key {
	return key{name: dex.Fold(rest), number: strconv.Itoa(number)}
}

// fileKeys are those of a file's name, or of an Image cell, the most exact first.
func fileKeys(file string) (keys []key) {
	parts := strings.Split(pathKey(file), "/")
	for i := max(0, len(parts)-deepestPath); i < len(parts); i++ {
		keys = append(keys, key{path: strings.Join(parts[i:], "/")})
	}
	return append(keys, nameKey(stem(parts[len(parts)-1])))
}

// match gives entries their pictures, by their place in Zip.pictures: by the Image cell, else by name,
// section or number. Each way is tried for all entries, and leaves the next what is not taken.
func (z *Zip) match(species []dex.Species, origins []dexfile.Origin) (pictureByEntry map[int]int) {
	byKey := map[key]int{}
	for i, m := range slices.Backward(z.pictures) { // so that the likeliest stays
		for _, k := range fileKeys(m.name) {
			byKey[k] = i
		}
		name := strings.TrimPrefix(stem(m.name), "#")
		rest := strings.TrimLeft(name, "0123456789")
		if number, err := strconv.Atoi(strings.TrimSuffix(name, rest)); err == nil {
			byKey[numberKey(number, rest)] = i
		}
	}
	delete(byKey, key{})
	pictureByEntry, taken := map[int]int{}, map[int]bool{}
	give := func(entry int, k key, mayShare bool) {
		_, has := pictureByEntry[entry]
		if picture, found := byKey[k]; found && !has && (mayShare || !taken[picture]) {
			pictureByEntry[entry], taken[picture] = picture, true
		}
	}
	const ways = 6
	keys := make([][ways]key, len(species))
	for entry, s := range species {
		origin := origins[entry]
		for _, k := range fileKeys(origin.Image) {
			give(entry, k, true)
		}
		keys[entry] = [ways]key{
			numberKey(s.Number, s.Label()), nameKey(s.Label()), nameKey(origin.Section), nameKey(s.Name), numberKey(s.Number, s.Form), numberKey(s.Number, ""),
		}
	}
	for way := range ways {
		for entry := range species {
			give(entry, keys[entry][way], false)
		}
	}
	return pictureByEntry
}

// Fits reports whether any of the pictures is for one of the species.
func (z *Zip) Fits(species []dex.Species, origins []dexfile.Origin) bool {
	return len(z.match(species, origins)) > 0
}
