package art

import (
	"slices"

	"github.com/tallgrass/tallgrass/game/dex"
)

// A feature is how a type shows on a creature. Crests grow up from the origin;
// tails and wings grow up and to the right.
type feature struct {
	typeName string
	shapes   []dex.Shape // for species that have none
	colors   []dex.Color // likewise
	flies    bool        // its wings are always worn, where there is room
	crests   []part
	tails    []part
	wings    []part
}

var features = slices.Concat(elementalFeatures, livingFeatures)
