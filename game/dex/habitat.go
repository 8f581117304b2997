package dex

import (
	"cmp"
	"hash/fnv"
	"slices"
	"strings"

	"github.com/tallgrass/tallgrass/game/message"
)

// Habitat is a place to hunt in.
type Habitat string

// The seven habitats. Anywhere stands for all of them together.
const (
	Anywhere Habitat = ""
	Meadow   Habitat = "meadow"
	Forest   Habitat = "forest"
	Lake     Habitat = "lake"
	Cave     Habitat = "cave"
	Marsh    Habitat = "marsh"
	Peaks    Habitat = "peaks"
	Ruins    Habitat = "ruins"
)

// Unknown types hash into this list, so it must never change.
var habitats = []Habitat{Meadow, Forest, Lake, Cave, Marsh, Peaks, Ruins}

var habitatByType = map[string]Habitat{
	"normal": Meadow, "fairy": Meadow, "flying": Meadow,
	"grass": Forest, "bug": Forest,
	"water": Lake, "ice": Lake,
	"rock": Cave, "ground": Cave, "steel": Cave, "dark": Cave,
	"poison": Marsh, "ghost": Marsh,
	"fire": Peaks, "fighting": Peaks, "dragon": Peaks,
	"psychic": Ruins, "electric": Ruins,
}

// Habitats lists the seven habitats.
func Habitats() []Habitat { return slices.Clone(habitats) }

// Habitat is where the species lives: its Home, or else it goes by its first type.
func (s Species) Habitat() Habitat {
	if s.Home != Anywhere {
		return s.Home
	}
	firstType := strings.ToLower(s.Types[0])
	if habitat, known := habitatByType[firstType]; known {
		return habitat
	}
	hash := fnv.New32a()
	hash.Write([]byte(firstType))
	return habitats[hash.Sum32()%uint32(len(habitats))]
}

// Population is what lives in one habitat, laid out so that a weighted draw
// takes a binary search however large the Pokédex is.
type Population struct {
	members    Set
	ordinary   Set
	entries    []int32
	cumulative []int32
	total      int
}

// Weight is how common the species is in an Adventure's hunts.
func (s Species) Weight() int { return s.AdventureRate() + 20 }

// Len counts the entries that live here.
func (p *Population) Len() int { return len(p.entries) }

// Members is the set of entries that live here.
func (p *Population) Members() Set { return p.members }

// Ordinary is the set of the members that are no legends.
func (p *Population) Ordinary() Set { return p.ordinary }

// TotalWeight is the sum of the members' weights.
func (p *Population) TotalWeight() int { return p.total }

// Pick returns the entry that a roll from 0 to below TotalWeight lands on.
func (p *Population) Pick(roll int) int {
	index, _ := slices.BinarySearch(p.cumulative, int32(roll)+1)
	return int(p.entries[index])
}

func (p *Population) add(entry int, s Species) {
	p.members.add(entry)
	if !s.IsLegend() {
		p.ordinary.add(entry)
	}
	p.entries = append(p.entries, int32(entry))
	p.total += s.Weight()
	p.cumulative = append(p.cumulative, int32(p.total))
}

// Name is the habitat as players see it.
func (h Habitat) Name() message.Message {
	return message.New("habitat." + message.Key(cmp.Or(h, "anywhere")))
}
