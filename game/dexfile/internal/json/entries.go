package json

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/tallgrass/tallgrass/game/dexfile/internal/table"
)

// list is an array or a keyed object that may hold the entries.
type list struct {
	key      string
	value    node
	keys     []string // of the member that has the most fields
	fields   int      // how many that is
	weight   int      // its length times those
	likeness int
	types    int    // 1 if it has a field for them
	groups   []list // its members, if it is a list of lists
}

// findLists looks a few levels down, and gives the list that is most like a Pokédex first.
func findLists(key string, v node, levels int) []list {
	const mostKept = 50
	lists := []list{measureList(key, v)}
	var children []list
	for key, member := range v.members() {
		if !v.isObject() || levels == 0 || member.isScalar() {
			continue
		}
		inner := findLists(key, member, levels-1)
		if inner[0].value.offset == member.offset && inner[0].keys != nil && (member.isArray() || inner[0].fields > 1) {
			children = append(children, inner[0])
		}
		if lists = append(lists, inner...); len(lists) > 2*mostKept {
			lists = likeliestFirst(lists)[:mostKept]
		}
	}
	if joined := join(key, v, children); len(joined.groups) > 1 {
		lists = append(lists, joined)
	}
	return likeliestFirst(lists)
}

// join makes one list of those whose entries are of one kind: the forms under each name, say, or each region's creatures.
func join(key string, v node, lists []list) list {
	joined := list{key: key, value: v}
	for _, l := range likeliestFirst(lists) {
		shared := table.Count(l.keys, func(key string) bool { return slices.Contains(joined.keys, key) })
		fewer := min(len(l.keys), len(joined.keys))
		isAlike := shared == fewer || 4*shared >= 3*fewer && table.Likeness("", l.keys) == table.Likeness("", joined.keys)
		if !isAlike || l.likeness == 0 || table.NamesSpecies(l.key) {
			continue
		}
		if joined.groups = append(joined.groups, l); l.fields > joined.fields {
			joined.keys, joined.fields = l.keys, l.fields
		}
		joined.weight, joined.types = joined.weight+l.weight, max(joined.types, l.types)
		joined.likeness = max(joined.likeness, l.likeness, table.Likeness(key, nil))
	}
	slices.SortFunc(joined.groups, func(a, b list) int { return a.value.offset - b.value.offset })
	return joined
}

// holds reports whether another list is part of this one.
func (l list) holds(other list) bool {
	if l.groups != nil {
		return slices.ContainsFunc(l.groups, func(group list) bool { return group.holds(other) })
	}
	return other.value.offset >= l.value.offset && other.value.offset < l.value.offset+len(l.value.raw)
}

func likeliestFirst(lists []list) []list {
	slices.SortStableFunc(lists, func(a, b list) int { return cmp.Or(b.likeness-a.likeness, b.types-a.types, b.weight-a.weight) })
	return lists
}

func measureList(key string, v node) list {
	const sampled = 20
	l, length := list{key: key, value: v}, 0
	for _, member := range v.members() {
		if member.isScalar() {
			continue
		}
		if length++; length > sampled {
			continue
		}
		if !member.isObject() && v.isArray() {
			l.fields = max(l.fields, 1)
		} else if keys := recordKeys(member); member.isObject() && table.CountNamed(keys) > l.fields {
			l.keys, l.fields, l.types = keys, table.CountNamed(keys), min(table.Count(keys, isTypeKey), 1)
		}
	}
	// One field says little: an object of stats has its HP, and a setting its name.
	if l.weight = length * l.fields; l.weight == 0 {
		l.likeness = -1
	} else if l.likeness = table.Likeness(key, l.keys); l.likeness == 2 && (l.fields < 2 || length < 2 && v.isObject()) {
		l.likeness = 1
	}
	return l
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
	for key, value := range v.members() {
		switch m := table.MeaningOf(key); {
		case value.isArray() && table.NamesSpecies(key) && measureList(key, value).weight > 0:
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
			isBranched := value.isObject() && branches(key, value)
			if !isBranched && (!value.isObject() || !slices.Contains(groupKeys, table.FoldHeader(key))) {
				if !yield(key, value) {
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

// branches spots {"name": {"english": …}} and {"evolution": {"prev": …, "next": …}}.
func branches(key string, object node) bool {
	m := table.MeaningOf(key)
	if m.Field == table.EvolvesInto && m.Rank == table.Weak {
		for inner := range object.members() {
			if table.MeaningOf("evolution."+inner).Rank >= table.Usual {
				return true
			}
		}
	}
	return m.Field == table.Name && m.Rank >= table.Usual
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
	case table.EvolvesInto, table.EvolvesFrom:
		next, later := v.stages()
		return strings.Join(append(next, later...), ", ")
	}
	return v.cellText(usualParts)
}

// stages keeps the species of evolutions such as [{"to": 2, "level": 18}], and marks a number as no level: "#2".
// Their own evolutions come as "else > Fern > Oak", where the first word ends the line before it.
func (v node) stages() (next, later []string) {
	const mostStages = 20
	if v.isScalar() {
		return []string{v.scalar()}, nil
	}
	species, bestRank, itsOwn := v, 0, node{}
	for key, member := range v.members() {
		if !member.isScalar() && table.MeaningOf(key).Field == table.EvolvesInto {
			itsOwn = member
		}
		if rank := table.StageKeyRank(key); rank > bestRank {
			species, bestRank = member, rank
		}
		if len(next) < mostStages && v.isArray() {
			more, moreLater := member.stages()
			next, later = append(next, more...), append(later, moreLater...)
		} else if len(next) < mostStages { // an object may be keyed by its species
			next = append(next, key)
		}
	}
	if bestRank == 0 {
		return next, later
	} else if next, later = species.stages(); table.IsNumber(species.scalar()) {
		next[0] = "#" + strings.TrimPrefix(next[0], "#")
	}
	if len(next) == 1 && !itsOwn.isScalar() && itsOwn.offset != species.offset {
		after, afterThose := itsOwn.stages()
		later = append([]string{"else > " + next[0] + " > " + strings.Join(after, ", ")}, afterThose...)
	}
	return next, later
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
