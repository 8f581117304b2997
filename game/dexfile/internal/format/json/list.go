package json

import (
	"slices"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/cell"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/field"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
)

// listKeys are the keys under which a Pokédex is usually kept.
var listKeys = []string{"pokemon", "pokemons", "pokedex", "dex", "species", "creatures", "monsters"}

// candidate is an array or a keyed object that may hold the entries.
type candidate struct {
	key    string
	value  node
	fields int    // the most that a member has
	weight int    // its length times those
	rival  string // the key of a list beside it that is left unread
}

// findList looks a few levels down for the list that is most like a Pokédex.
func findList(key string, v node, levels int) candidate {
	length, fields := measureList(v)
	own := candidate{key: key, value: v, fields: fields, weight: length * fields}
	if slices.Contains(listKeys, field.FoldHeader(key)) {
		own.weight *= dex.MaxEntries
	}
	if !v.isObject() || levels == 0 {
		return own
	}
	var best, second candidate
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

func measureList(v node) (length, fields int) {
	const tasted = 20
	for _, member := range v.members() {
		if member.isScalar() {
			continue
		}
		if length++; length > tasted {
			continue
		}
		if member.isObject() {
			fields = max(fields, field.CountNamed(recordKeys(member)))
		} else if v.isArray() {
			fields = max(fields, 1)
		}
	}
	return length, fields
}

// recordKeys lists the headers that an object's cells would stand under.
func recordKeys(record node) []string {
	var keys []string
	for key := range recordCells(record) {
		if keys = append(keys, key); len(keys) == table.MaxColumns {
			break
		}
	}
	return keys
}

// isColumnar spots {"name": [...], "type": [...]}, and pandas' way of writing
// it, {"name": {"0": ...}, ...}.
func isColumnar(v node) bool {
	for key, column := range v.members() {
		if m := field.MeaningOf(key); m.Key != field.Name || m.Rank < field.Usual {
			continue
		}
		for index, first := range column.members() {
			return first.isScalar() && (index == "" || cell.IsNumber(index))
		}
	}
	return false
}

// isLoneEntry spots an object with a number, a name and standard types of its own.
func isLoneEntry(v node) bool {
	var hasNumber, hasName, hasTypes bool
	if !v.isObject() {
		return false
	}
	for key, value := range v.members() {
		switch m := field.MeaningOf(key); {
		case value.isArray() && slices.Contains(listKeys, field.FoldHeader(key)):
			return false
		case m.Key == field.Name && m.Rank >= field.Usual:
			hasName = hasName || value.isScalar()
		case m.Key == field.Number:
			hasNumber = true
		case m.Key == field.Type1:
			types := cell.SplitTypes(value.cellText(usualParts))
			hasTypes = hasTypes || len(types) > 0 && len(types) <= 2 && cell.IsKnownType(types[0])
		}
	}
	return hasNumber && hasName && hasTypes
}
