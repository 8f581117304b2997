package game

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/binary"
	"math/rand/v2"
	"strconv"

	"github.com/tallgrass/tallgrass/game/message"
)

// Dice is the state of a game's generator.
type Dice struct{ pcg rand.PCG }

// NewDice seeds a generator from any text.
func NewDice(seed string) Dice {
	sum := sha256.Sum256([]byte(seed))
	return Dice{*rand.NewPCG(binary.BigEndian.Uint64(sum[:8]), binary.BigEndian.Uint64(sum[8:]))}
}

// Rand returns a generator whose rolls advance d.
func (d *Dice) Rand() *rand.Rand { return rand.New(&d.pcg) }

// MarshalText writes the state in base64.
func (d Dice) MarshalText() ([]byte, error) {
	raw, err := d.pcg.MarshalBinary()
	return base64.StdEncoding.AppendEncode(nil, raw), err
}

// UnmarshalText reads what MarshalText wrote.
func (d *Dice) UnmarshalText(text []byte) error {
	raw, err := base64.StdEncoding.AppendDecode(nil, text)
	if err != nil || d.pcg.UnmarshalBinary(raw) != nil {
		return message.New("save.dice")
	}
	return nil
}

// diceFor returns a generator for the nth time that something is decided, from
// the seed alone. One more roll of the game's own dice would change every saved
// game from there on, so all new chance comes from here.
func (s State) diceFor(purpose string, nth int) *rand.Rand {
	return new(NewDice(purpose + " " + strconv.Itoa(nth) + " " + s.Seed)).Rand()
}

// ShinyOneIn is how rare a shiny meeting is.
const ShinyOneIn = 128

// MetShiny reports whether the latest meeting, over or not, was with a shiny
// creature. That depends on the seed and the count of meetings alone, and changes
// no odds and no points.
func (s State) MetShiny() bool {
	return s.Totals.Seen > 0 && s.diceFor("shiny", s.Totals.Seen).IntN(ShinyOneIn) == 0
}
