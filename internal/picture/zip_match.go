package picture

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile"
)

// An Album is the pictures of a Pokédex's zips, by the names of their files. It is kept so that
// they can be matched again after a correction, and so that a maker can give out the rest.
type Album map[string]dex.PictureID

// Names lists the files, the likeliest first.
func (a Album) Names() []string { return slices.SortedFunc(maps.Keys(a), comparePictures) }

// Give gives each species the picture that matches it, or none, and returns the files' names by entry.
func (a Album) Give(species []dex.Species, origins []dexfile.Origin) map[int]string {
	names, given := a.Names(), map[int]string{}
	for entry, i := range match(names, species, origins) {
		given[entry] = names[i]
	}
	for entry := range species {
		species[entry].Picture = a[given[entry]]
	}
	return given
}

// Spare is the pictures that no entry has.
func (a Album) Spare(d *dex.Dex) Album {
	spare, used := maps.Clone(a), slices.Sorted(slices.Values(d.Pictures()))
	maps.DeleteFunc(spare, func(_ string, id dex.PictureID) bool { _, isUsed := slices.BinarySearch(used, id); return isUsed })
	return spare
}

// Words in the name of a file or its folder that say which view of a creature it is.
var (
	plainViews = strings.Fields("front default normal main sprite art artwork official portrait final")
	otherViews = strings.Fields("back shiny icon footprint egg shadow follower thumb")
)

// comparePictures prefers a plain view from the front, where a creature has several.
func comparePictures(a, b string) int {
	rank := func(name string) []int {
		words := wordsOf(stem(name))
		isOther := slices.ContainsFunc(otherViews, func(view string) bool {
			return containsAny(path.Base(path.Dir(name)), view) || slices.Contains(words[min(1, len(words)):], view)
		})
		return []int{lastIf(isOther), slices.Index(pictureEndings, strings.ToLower(path.Ext(name))), strings.Count(name, "/")}
	}
	return cmp.Or(slices.Compare(rank(a), rank(b)), strings.Compare(a, b))
}

func wordsOf(name string) []string {
	return strings.FieldsFunc(strings.ToLower(name), func(r rune) bool { return unicode.IsSpace(r) || unicode.IsPunct(r) })
}

const deepestPath = 8

func pathKey(name string) string {
	return strings.TrimPrefix(path.Clean("/"+strings.ToLower(norm.NFC.String(strings.ReplaceAll(name, `\`, "/")))), "/")
}

// A key is something that a picture can be found by: the end of its path, its name, or its number and what follows that.
type key struct {
	path, name, number string
	isLoose            bool // the file's name has more words, as in "7_Moss_front"
}

func (k key) loose() key { return key{k.path, k.name, k.number, true} }

func nameKey(name string) key { return key{name: dex.NameKey(name)} }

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

// pictureKeys are all that a picture can be found by.
func pictureKeys(file string) []key {
	const mostWords = 8
	keys, words := fileKeys(file), wordsOf(stem(file))
	words = words[:min(len(words), mostWords)]
	plain := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return slices.Contains(plainViews, word) || slices.Contains(otherViews, word) })
	keys = append(keys, nameKey(strings.Join(plain, " ")).loose(), numberedKey(stem(file)), numberedKey(strings.Join(plain, " ")).loose())
	for end := range words { // after both a number and a name, anything may follow
		if k := numberedKey(strings.Join(words[:end], " ")); k.name != "" {
			keys = append(keys, k.loose())
		}
	}
	return keys
}

// numberedKey is that of a name such as "007" or "#7 Moss", and empty for any other.
func numberedKey(name string) key {
	name = strings.TrimPrefix(name, "#")
	rest := strings.TrimLeft(name, "0123456789")
	if number, err := strconv.Atoi(strings.TrimSuffix(name, rest)); err == nil {
		return numberKey(number, rest)
	}
	return key{}
}

// match gives entries their pictures, by their place among the names: by the Image cell, else by name,
// section or number. Each way is tried for all entries, and leaves the next what is not taken.
func match(names []string, species []dex.Species, origins []dexfile.Origin) (pictureByEntry map[int]int) {
	if len(names) == 0 {
		return nil
	}
	byKey := map[key]int{}
	for i, name := range slices.Backward(names) { // so that the likeliest stays
		for _, k := range pictureKeys(name) {
			byKey[k] = i
		}
	}
	delete(byKey, key{})
	delete(byKey, key{}.loose())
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
	for way := range 2 * ways { // first exactly, and then loosely
		for entry := range species {
			k := keys[entry][way%ways]
			k.isLoose = way >= ways
			give(entry, k, false)
		}
	}
	return pictureByEntry
}

// Fits reports whether any of the pictures is for one of the species.
func (z *Zip) Fits(species []dex.Species, origins []dexfile.Origin) bool {
	return len(match(z.pictureNames(), species, origins)) > 0
}

func (z *Zip) pictureNames() (names []string) {
	for _, m := range z.pictures {
		names = append(names, m.name)
	}
	return names
}
