package dexfile

import (
	"slices"

	"github.com/tallgrass/tallgrass/game/dex"
)

// listKeys are the keys under which a Pokédex is usually kept.
var listKeys = []string{"pokemon", "pokemons", "pokedex", "dex", "species", "creatures", "monsters"}

// jsonList is an array or a keyed object that may hold the entries.
type jsonList struct {
	key    string
	value  jsonValue
	weight int    // its length times the fields that its members have
	rival  string // the key of a list beside it that is left unread
}

// findList looks a few levels down for the list that is most like a Pokédex.
func findList(key string, v jsonValue, levels int) jsonList {
	own := jsonList{key: key, value: v, weight: weighList(v)}
	if slices.Contains(listKeys, foldKey(key)) {
		own.weight *= dex.MaxEntries
	}
	if !v.isObject() || levels == 0 {
		return own
	}
	var best, second jsonList
	for key, member := range v.members() {
		if member.isScalar() {
			continue
		}
		list := findList(key, member, levels-1)
		if list.weight > best.weight {
			list, best = best, list
		}
		if list.weight > second.weight {
			second = list
		}
	}
	if own.weight >= best.weight {
		return own
	}
	if second.weight > 1 {
		best.rival = second.key
	}
	return best
}

func weighList(v jsonValue) int {
	const tasted = 20
	length, fields := 0, 0
	for _, member := range v.members() {
		if member.isScalar() {
			continue
		}
		if length++; length > tasted {
			continue
		}
		if member.isObject() {
			fields = max(fields, countFields(recordKeys(member)))
		} else if v.isArray() {
			fields = max(fields, 1)
		}
	}
	return length * fields
}

// recordKeys lists the headers that an object's cells would stand under.
func recordKeys(record jsonValue) []string {
	var keys []string
	for key := range recordCells(record) {
		if keys = append(keys, key); len(keys) == maxColumns {
			break
		}
	}
	return keys
}

// isColumnar spots {"name": [...], "type": [...]}, and pandas' way of writing
// it, {"name": {"0": ...}, ...}.
func isColumnar(v jsonValue) bool {
	for key, column := range v.members() {
		if m := meaningOf(key); m.field != FieldName || m.rank < usual {
			continue
		}
		for index, first := range column.members() {
			return first.isScalar() && (index == "" || isNumber(index))
		}
	}
	return false
}
