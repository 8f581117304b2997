package dex

import (
	"hash/fnv"
	"slices"
	"strings"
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

var habitats = []Habitat{Meadow, Forest, Lake, Cave, Marsh, Peaks, Ruins}

// Unknown types hash into the first so many, which must keep their order.
const hashedHabitats = 7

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

// Name is the habitat as players see it.
func (h Habitat) Name() string {
	if h == Anywhere {
		return "Anywhere"
	}
	return TypeName(string(h))
}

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
	return habitats[hash.Sum32()%hashedHabitats]
}
