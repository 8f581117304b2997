package dexedit

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/game/message"
)

// Source is a list of entries, with where its file has each.
type Source struct {
	Species []dex.Species
	Origins []dexfile.Origin
}

// Merge carries a maker's edits over to a new reading of the file, or to a new file.
// An edit is whatever differs between Base and Mine, so none needs to be recorded.
type Merge struct {
	Base      Source                        // as the last file gave it; empty if there was none
	Mine      Source                        // as it stands, each entry with the Origin of the one in Base that it began as
	Next      Source                        // as the file now gives it
	SameRows  bool                          // Base and Next are readings of one table
	FileAlone bool                          // no pictures came with Next, so its own are old ones, matched again
	FileLists bool                          // which entries there are is for the file alone to say
	TakesFile func(conflictKey string) bool // nil keeps every edit
}

// Conflict is something that both the maker and the new file have changed.
type Conflict struct {
	Key                      string // names it in a form
	Entry                    string
	Field, Mine, File        message.Message
	MinePicture, FilePicture dex.PictureID
}

// Merged is the outcome of a Merge.
type Merged struct {
	Species   []dex.Species
	Conflicts []Conflict // each settled as TakesFile says
	Removed   []int      // the entries of Next that it does not have
	Edited    bool       // it differs from Next in more than pictures
}

// trio is one creature in the three lists, and nil where it is missing. Each EvolvesFrom counts trios.
type trio struct {
	base, mine, next *dex.Species
	gaveWay          bool // its link, to break a loop
}

// Run keeps Next's order, and puts the maker's own entries last. It writes on all three lists.
func (m Merge) Run() (merged Merged) {
	trios := m.align()
	keepUnmatchedPictures(trios)
	settled, places := make([]*dex.Species, len(trios)), make([]int, len(trios)+1)
	for i := range trios {
		settled[i] = m.settle(i, trios, &merged)
	}
	m.breakLoops(trios, settled, &merged)
	merged.Species = make([]dex.Species, 0, len(trios))
	for i, s := range settled {
		if s != nil {
			merged.Species = append(merged.Species, *s)
			places[i+1] = len(merged.Species)
		} else if trios[i].next != nil {
			merged.Removed = append(merged.Removed, i)
		}
	}
	for i := range merged.Species {
		s := &merged.Species[i]
		if s.Home = cmp.Or(s.Home, dex.HabitatOfType(s.Types[0])); s.EvolvesFrom > 0 {
			s.EvolvesFrom = places[s.EvolvesFrom]
		}
	}
	dex.Complete(merged.Species)
	return merged
}

func (m Merge) align() []trio {
	trios := make([]trio, 0, len(m.Next.Species))
	// place puts each of a list's entries into the trio that it has, or into a new one.
	place := func(list []dex.Species, trioOf map[int]int, slot func(*trio) **dex.Species) {
		for entry := range list {
			if _, found := trioOf[entry]; !found {
				trioOf[entry], trios = len(trios), append(trios, trio{})
			}
		}
		for entry := range list {
			s := &list[entry]
			if *s = leaveUnsaid(*s); s.EvolvesFrom > 0 {
				s.EvolvesFrom = trioOf[s.EvolvesFrom-1] + 1
			}
			*slot(&trios[trioOf[entry]]) = s
		}
	}
	ofBase := pair(m.Base, m.Next, byRow)
	if !m.SameRows {
		ofBase = PairAlike(m.Base, m.Next)
	}
	if m.FileAlone {
		m.keepPictures(ofBase)
	}
	ofMine, added := pair(m.Mine, m.Base, byRow), pair(m.Mine, m.Next, byLabelAndNumber, byLabel)
	place(m.Next.Species, map[int]int{}, func(t *trio) **dex.Species { return &t.next })
	place(m.Base.Species, ofBase, func(t *trio) **dex.Species { return &t.base })
	for entry := range m.Mine.Species {
		if base, found := ofMine[entry]; found {
			ofMine[entry] = ofBase[base]
		} else if next, found := added[entry]; found && trios[next].base == nil { // the maker added it, and so has the file
			ofMine[entry] = next
		}
	}
	place(m.Mine.Species, ofMine, func(t *trio) **dex.Species { return &t.mine })
	return trios
}

// keepPictures stops a renumbered file from handing 2.png to whoever is second now. Only a changed Image cell moves a picture.
func (m Merge) keepPictures(ofBase map[int]int) {
	held := map[dex.PictureID]bool{}
	for _, s := range slices.Concat(m.Base.Species, m.Mine.Species) {
		held[s.Picture] = true
	}
	for entry, s := range m.Next.Species {
		if held[s.Picture] && m.Next.Origins[entry].Image == "" {
			m.Next.Species[entry].Picture = ""
		}
	}
	for base, next := range ofBase {
		if picture := m.Base.Species[base].Picture; picture != "" && m.Base.Origins[base].Image == m.Next.Origins[next].Image {
			m.Next.Species[next].Picture = picture
		}
	}
}

// keepUnmatchedPictures leaves an entry its picture where the file now gives it none, unless that has gone to another.
func keepUnmatchedPictures(trios []trio) {
	moved := map[dex.PictureID]bool{}
	for _, t := range trios {
		if t.next != nil && (t.base == nil || t.base.Picture != t.next.Picture) {
			moved[t.next.Picture] = true
		}
	}
	for _, t := range trios {
		if t.base != nil && t.next != nil && t.next.Picture == "" && !moved[t.base.Picture] {
			t.next.Picture = t.base.Picture
		}
	}
}

// ask records a conflict about a trio, and reports whether the file is to have its way.
func (m Merge) ask(i int, t trio, c Conflict, merged *Merged) bool {
	c.Key, c.Entry = fmt.Sprint(i, "-", c.Key), cmp.Or(t.mine, t.next).Label()
	merged.Conflicts = append(merged.Conflicts, c)
	return m.TakesFile != nil && m.TakesFile(c.Key)
}

// settle gives the entry that a trio becomes, or nil.
func (m Merge) settle(i int, trios []trio, merged *Merged) *dex.Species {
	t := trios[i]
	takesFile := func(c Conflict) bool { return m.FileLists && c.Key == "entry" || m.ask(i, t, c, merged) }
	whole := Conflict{Key: "entry", Field: message.New("edit.choice.entry")}
	switch {
	case t.mine == nil && (t.base == nil || t.next == nil):
		return t.next
	case t.mine == nil:
		whole.Mine, whole.File = message.New("edit.choice.removed"), message.New("edit.choice.changed-in-file")
		t.base.Number = t.next.Number // a row that has only moved is no reason to ask
		if !reflect.DeepEqual(t.base, t.next) && takesFile(whole) {
			return t.next
		}
		merged.Edited = true
		return nil
	case t.next == nil:
		whole.Mine, whole.File = message.New("edit.choice.kept"), message.New("edit.choice.not-in-file")
		if isAdded := t.base == nil && len(m.Base.Species) > 0; !isAdded && (reflect.DeepEqual(t.base, t.mine) || takesFile(whole)) {
			return nil
		}
		merged.Edited = true
		return t.mine
	}
	s, base := *t.next, cmp.Or(t.base, &dex.Species{})
	// Only its number and type say that this is the same creature, which is too little to hand it edits unasked.
	if !m.SameRows && t.mine.Name == base.Name && dex.NameKey(base.Name) != dex.NameKey(s.Name) && !reflect.DeepEqual(t.mine, base) {
		whole.Mine, whole.File = message.New("edit.choice.renamed", message.Text("Name", s.Label())), message.New("edit.choice.replaced", message.Text("Name", s.Label()))
		if takesFile(whole) {
			if m.FileAlone && t.next.Picture == base.Picture { // it came along with the row
				t.next.Picture = ""
			}
			return t.next
		}
	}
	for _, f := range mergedFields {
		if f.same(t.mine, base) || f.same(t.mine, t.next) {
			continue
		}
		if !f.same(t.next, base) && takesFile(f.conflict(t, trios)) {
			continue
		}
		f.copy(&s, t.mine)
		merged.Edited = merged.Edited || f.name != "picture"
	}
	return &s
}

// breakLoops asks about each family in which edited links and the file's together go round in a circle.
func (m Merge) breakLoops(trios []trio, settled []*dex.Species, merged *Merged) {
	for isDone := false; !isDone; { // a link that was put back may close another loop
		isDone = true
		reachedFrom := make([]int, len(trios)) // counted from 1
		for start := range trios {
			at := start
			for ; at >= 0 && settled[at] != nil && reachedFrom[at] == 0; at = settled[at].EvolvesFrom - 1 {
				reachedFrom[at] = start + 1
			}
			if at >= 0 && reachedFrom[at] == start+1 {
				isDone = false
				m.breakLoop(at, trios, settled, merged)
			}
		}
	}
}

// breakLoop has one side's link give way to the other's. Neither side has a loop of its own, so each has a link in this one.
func (m Merge) breakLoop(first int, trios []trio, settled []*dex.Species, merged *Merged) {
	linkOf := func(s *dex.Species) int { return cmp.Or(s, &dex.Species{}).EvolvesFrom }
	edited, filed := first, first
	for at := settled[first].EvolvesFrom - 1; at != first; at = settled[at].EvolvesFrom - 1 {
		if link := settled[at].EvolvesFrom; link != linkOf(trios[at].next) {
			edited = at
		} else if link != linkOf(trios[at].mine) {
			filed = at
		}
	}
	shown := func(at int) message.Message {
		return message.New("edit.choice.evolves", message.Text("Name", settled[at].Label()), message.Text("Earlier", settled[settled[at].EvolvesFrom-1].Label()))
	}
	loser, other := filed, trios[filed].mine
	if m.ask(edited, trios[edited], Conflict{Key: "loop", Field: message.New("edit.field.loop"), Mine: shown(edited), File: shown(filed)}, merged) {
		loser, other = edited, trios[edited].next
	}
	if settled[loser].EvolvesFrom = linkOf(other); trios[loser].gaveWay { // or two answers could undo each other for ever
		settled[loser].EvolvesFrom = dex.NoEarlierStage
	}
	trios[loser].gaveWay = true
}

// field is one thing about an entry that can be edited.
type field struct {
	name  string // in the entry's form
	label message.Message
	same  func(a, b *dex.Species) bool
	copy  func(to, from *dex.Species)
}

func fieldAt[T any](name string, label message.Message, at func(*dex.Species) *T) field {
	return field{name, label, func(a, b *dex.Species) bool { return reflect.DeepEqual(at(a), at(b)) }, func(to, from *dex.Species) { *at(to) = *at(from) }}
}

var mergedFields = []field{
	fieldAt("name", message.New("file.field.name"), func(s *dex.Species) *string { return &s.Name }),
	fieldAt("number", message.New("file.field.number"), func(s *dex.Species) *int { return &s.Number }),
	fieldAt("form", message.New("file.field.form"), func(s *dex.Species) *string { return &s.Form }),
	fieldAt("types", message.New("file.field.type1"), func(s *dex.Species) *[]string { return &s.Types }),
	{ // two ways to say one thing, so they come from the same side
		"catch_percent", message.New("file.field.catch"),
		func(a, b *dex.Species) bool {
			return a.CatchPercent == b.CatchPercent && a.CaptureRate == b.CaptureRate
		},
		func(to, from *dex.Species) { to.CatchPercent, to.CaptureRate = from.CatchPercent, from.CaptureRate },
	},
	fieldAt("base_hp", message.New("file.field.base-hp"), func(s *dex.Species) *int { return &s.BaseHP }),
	fieldAt("color", message.New("file.field.color"), func(s *dex.Species) *dex.Color { return &s.Color }),
	fieldAt("shape", message.New("file.field.shape"), func(s *dex.Species) *dex.Shape { return &s.Shape }),
	fieldAt("evolves_from", message.New("file.field.evolves-from"), func(s *dex.Species) *int { return &s.EvolvesFrom }),
	fieldAt("legend", message.New("file.field.legend"), func(s *dex.Species) **bool { return &s.Legend }),
	fieldAt("habitat", message.New("file.field.habitat"), func(s *dex.Species) *dex.Habitat { return &s.Home }),
	fieldAt("description", message.New("file.field.description"), func(s *dex.Species) *string { return &s.Description }),
	fieldAt("picture", message.New("edit.field.picture"), func(s *dex.Species) *dex.PictureID { return &s.Picture }),
}

func (f field) conflict(t trio, trios []trio) Conflict {
	shown := func(s *dex.Species) message.Message {
		values := fieldsOf(*s)[f.name]
		switch {
		case f.name == "evolves_from" && s.EvolvesFrom > 0:
			earlier := trios[s.EvolvesFrom-1]
			return message.Verbatim(cmp.Or(earlier.mine, earlier.next).Label())
		case f.name == "catch_percent":
			return message.New("edit.choice.rates", message.Percent("Percent", s.CatchPercent), message.Number("Rate", s.CaptureRate))
		case f.name == "picture" && s.Picture != "":
			return message.New("edit.choice.picture")
		case f.name == "legend" && s.IsLegend():
			return message.New("edit.choice.legend")
		case f.name == "legend" && s.Legend != nil:
			return message.New("edit.choice.no-legend")
		case strings.Join(values, "") == "" || f.name == "evolves_from":
			return message.New("edit.choice.empty")
		}
		return Shown(f.name, values...)
	}
	c := Conflict{Key: f.name, Field: f.label, Mine: shown(t.mine), File: shown(t.next)}
	if f.name == "picture" {
		c.MinePicture, c.FilePicture = t.mine.Picture, t.next.Picture
	}
	return c
}

// An identity is something that an entry may be known again by.
type identity func(dex.Species, dexfile.Origin) key

type key struct {
	number int
	text   string
}

func byRow(_ dex.Species, o dexfile.Origin) key            { return key{number: o.Row} }
func byName(s dex.Species, _ dexfile.Origin) key           { return key{text: dex.NameKey(s.Name)} }
func byLabel(s dex.Species, _ dexfile.Origin) key          { return key{text: dex.NameKey(s.Label())} }
func byLabelAndNumber(s dex.Species, _ dexfile.Origin) key { return key{s.Number, s.Label()} }
func byNameAndNumber(s dex.Species, _ dexfile.Origin) key  { return key{s.Number, dex.NameKey(s.Name)} }
func byNumberAndType(s dex.Species, _ dexfile.Origin) key  { return key{s.Number, s.Types[0]} }

// PairAlike maps the entries of one list to those of another that seem to be the same creatures.
func PairAlike(from, to Source) map[int]int {
	return pair(from, to, byLabelAndNumber, byLabel, byNameAndNumber, byNumberAndType)
}

// ShareAName reports whether an entry of one list is named as one of the other.
func ShareAName(a, b Source) bool { return len(pair(a, b, byName)) > 0 }

// pair maps entries of one list to those of another. Each identity is tried on those
// that are left, and pairs the entries that share it in order.
func pair(from, to Source, identities ...identity) map[int]int {
	pairs, taken := map[int]int{}, make([]bool, len(to.Species))
	for _, identify := range identities {
		waiting := map[key][]int{}
		for entry, s := range to.Species {
			if !taken[entry] {
				key := identify(s, to.Origins[entry])
				waiting[key] = append(waiting[key], entry)
			}
		}
		for entry, s := range from.Species {
			if _, isPaired := pairs[entry]; isPaired {
				continue
			}
			if key := identify(s, from.Origins[entry]); len(waiting[key]) > 0 {
				other := waiting[key][0]
				pairs[entry], taken[other], waiting[key] = other, true, waiting[key][1:]
			}
		}
	}
	return pairs
}
