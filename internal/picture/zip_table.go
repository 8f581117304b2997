package picture

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
)

func (m member) tableRank() []int {
	return []int{
		lastIf(!slices.Contains([]string{"pokedex", "pokemon"}, dex.Fold(stem(m.name)))),
		lastIf(m.mentions("note", "todo")),
		slices.Index(tableEndings, m.ending()),
		lastIf(!m.mentions("dex", "mon", "species", "creature")),
		strings.Count(m.name, "/"),
	}
}

// dexFile returns the likeliest file in which there are entries, or else the
// likeliest of all, or a file for each creature end to end. It is nil if no file is named like a Pokédex.
func (z *Zip) dexFile() (content []byte, _ error) {
	const tried = 4
	read, entries := z.tables[:min(len(z.tables), 1)], 0
	for i := 0; i < min(len(z.tables), tried) && entries == 0; i++ {
		next, err := z.tables[i].read(dexfile.MaxBytes)
		if err != nil || len(z.tables) == 1 {
			return next, z.tables[i].refuse(err)
		}
		if entries = len(dexfile.Read(next, dexfile.Options{}).Species); entries > 0 || i == 0 {
			content, read = next, z.tables[i:i+1]
		}
	}
	const mostForms = 30
	if each := z.filesOfCreatures(); len(each) > max(entries, 1) && (entries < 2 || entries <= mostForms && slices.Contains(each, read[0])) {
		var err error
		if content, err = joinCreatures(each); err != nil {
			return nil, err
		}
		read = each
	}
	if left := len(z.tables) - len(read); left > 0 {
		first := z.tables[slices.IndexFunc(z.tables, func(m member) bool { return !slices.Contains(read, m) })]
		z.notes = append(z.notes, message.New("zip.other-tables", message.Count(left), message.Text("File", ShownName(first.name))))
	}
	return content, nil
}

// filesOfCreatures lists the JSON files of the folder that is likeliest to have one for each creature. Folders such
// as "gen1" and "gen2" count as one, and so do those that hold a single file.
func (z *Zip) filesOfCreatures() []member {
	byFolder, inFolder := map[string][]member{}, map[string]int{}
	for _, m := range z.tables {
		inFolder[path.Dir(m.name)] += lastIf(m.ending() == ".json")
	}
	rank := func(folder string) []int {
		return []int{
			lastIf(containsAny(path.Base(folder), "move", "attack", "item", "abilit")),
			lastIf(!containsAny(folder, "species")),
			lastIf(!containsAny(path.Base(folder), "dex", "mon", "creature")),
			-len(byFolder[folder]),
		}
	}
	for _, m := range z.tables {
		folder := strings.TrimRight(path.Dir(m.name), "0123456789")
		if inFolder[path.Dir(m.name)] == 1 && folder == path.Dir(m.name) {
			folder = path.Dir(folder) + "/" // apart from that folder's own files
		}
		if m.ending() == ".json" {
			byFolder[folder] = append(byFolder[folder], m)
		}
	}
	folders := slices.DeleteFunc(slices.Sorted(maps.Keys(byFolder)), func(folder string) bool { return len(byFolder[folder]) < 2 })
	if len(folders) == 0 {
		return nil
	}
	return byFolder[slices.MinFunc(folders, func(a, b string) int { return slices.Compare(rank(a), rank(b)) })]
}

// joinCreatures puts JSON files end to end, in the order of their creatures' numbers, or else of the files'.
func joinCreatures(files []member) ([]byte, error) {
	contents, orders, size := map[member][]byte{}, map[member][]int{}, 0
	for _, m := range files {
		content, err := m.read(dexfile.MaxBytes)
		if content = bytes.TrimPrefix(content, []byte("\ufeff")); err == nil && !json.Valid(content) {
			err = refusal.New(refusal.BadInput, "file.json.damaged")
		}
		if size += len(content); err != nil || size > dexfile.MaxBytes {
			return nil, cmp.Or(m.refuse(err), ErrFileTooLarge)
		}
		first := append(dexfile.Read(content, dexfile.Options{}).Species, dex.Species{})[0]
		inName, _ := strconv.Atoi(numberedKey(stem(m.name)).number) // 0 if it starts with none
		contents[m], orders[m] = content, []int{first.Number, inName}
	}
	slices.SortStableFunc(files, func(a, b member) int { return slices.Compare(orders[a], orders[b]) })
	var joined []byte
	for _, m := range files {
		joined = append(joined, contents[m]...)
	}
	return joined, nil
}
