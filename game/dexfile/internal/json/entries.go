package json

import (
	"iter"
	"slices"
	"strings"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
)

// listKeys are the keys under which a Pokédex is usually kept.
var listKeys = []string{"pokemon", "pokemons", "pokedex", "dex", "species", "creatures", "monsters"}

// candidate is an array or a keyed object that may hold the entries.
type candidate struct {
	key      string
	value    node
	fields   int    // the most that a member has
	weight   int    // its length times those
	runnerUp string // the key of a list beside it that is left unread
}

// findList looks a few levels down for the list that is most like a Pokédex.
func findList(key string, v node, levels int) candidate {
	length, fields := measureList(v)
	own := candidate{key: key, value: v, fields: fields, weight: length * fields}
	if slices.Contains(listKeys, table.FoldHeader(key)) {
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
		best.runnerUp = second.key
	}
	return best
}

func measureList(v node) (length, fields int) {
	const sampled = 20
	for _, member := range v.members() {
		if member.isScalar() {
			continue
		}
		if length++; length > sampled {
			continue
		}
		if member.isObject() {
			fields = max(fields, table.CountNamed(recordKeys(member)))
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
		if m := table.MeaningOf(key); m.Field != table.Name || m.Rank < table.Usual {
			continue
		}
		for index, first := range column.members() {
			return first.isScalar() && (index == "" || table.IsNumber(index))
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
		switch m := table.MeaningOf(key); {
		case value.isArray() && slices.Contains(listKeys, table.FoldHeader(key)):
			return false
		case m.Field == table.Name && m.Rank >= table.Usual:
			hasName = hasName || value.isScalar()
		case m.Field == table.Number:
			hasNumber = true
		case m.Field == table.Type1:
			types := table.SplitTypes(value.cellText(usualParts))
			hasTypes = hasTypes || len(types) > 0 && len(types) <= 2 && table.IsKnownType(types[0])
		}
	}
	return hasNumber && hasName && hasTypes
}

// groupKeys name objects whose members belong to the entry itself. Other nested
// objects, such as an evolution with its own name and number, describe something else.
var groupKeys = []string{"base", "stats", "basestats", "fields", "attributes", "properties", "profile", "info", "details", "node"}

// recordCells yields an entry's values under their headers.
func recordCells(record node) iter.Seq2[string, node] {
	return func(yield func(string, node) bool) {
		for key, value := range record.members() {
			if !value.isObject() {
				if !yield(key, value) {
					return
				}
				continue
			}
			m := table.MeaningOf(key)
			// {"name": {"english": …}} and {"evolution": {"prev": …, "next": …}}
			isBranched := m.Field == table.Name && m.Rank >= table.Usual || m.Field == table.EvolvesInto && m.Rank == table.Weak
			if !isBranched && !slices.Contains(groupKeys, table.FoldHeader(key)) {
				if m.Field != "" && !yield(key, value) {
					return
				}
				continue
			}
			for inner, member := range value.members() {
				if isBranched {
					inner = key + "." + inner
				}
				if !yield(inner, member) {
					return
				}
			}
		}
	}
}

// usualParts are enough to show that there are too many types.
const usualParts = 3

// textUnder is a value as the cell under a header.
func (v node) textUnder(header string) string {
	if v.isScalar() {
		return v.scalar()
	}
	switch table.MeaningOf(header).Field { // how many of a list's values matter
	case table.Image, table.Description:
		return v.cellText(1)
	case table.EvolvesInto:
		return v.cellText(20)
	}
	return v.cellText(usualParts)
}

// cellText flattens a value: ["Grass", "Poison"] and
// [{"type": {"name": "Grass"}}, ...] both give "Grass, Poison".
func (v node) cellText(mostParts int) string {
	if v.isScalar() {
		return v.scalar()
	}
	var parts []string
	for key, member := range v.members() {
		if slices.Contains([]string{"name", "type", "en", "english"}, strings.ToLower(key)) {
			return member.cellText(mostParts)
		}
		if len(parts) < mostParts {
			if part := member.cellText(mostParts); part != "" {
				parts = append(parts, part)
			}
		}
	}
	return strings.Join(parts, ", ")
}
