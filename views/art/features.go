package art

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"strings"

	"github.com/tallgrass/tallgrass/game/dex"
)

// A feature is how a type shows on a creature. Crests grow up from the origin;
// tails and wings grow up and to the right.
type feature struct {
	typeName string
	tint     paint
	shapes   []dex.Shape // for species that have none
	colors   []dex.Color // likewise
	sky      sky         // for its legends
	crests   []part
	tails    []part
	wings    []part
}

var features = slices.Concat(elementalFeatures, livingFeatures)

// featureIndex finds a type's features. An unknown type borrows another's.
func featureIndex(typeName string) int {
	standard, _ := dex.StandardType(typeName)
	name := strings.ToLower(standard)
	if i := slices.IndexFunc(features, func(f feature) bool { return f.typeName == name }); i >= 0 {
		return i
	}
	hash := sha256.Sum256([]byte(name))
	return int(binary.BigEndian.Uint16(hash[:])) % len(features)
}
