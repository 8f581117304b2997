package art

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tallgrass/tallgrass/game/dex"
)

// A paint is a colour, or a placeholder for one of the creature's own.
type paint string

// Placeholders, which a palette fills in.
const (
	coat   paint = "{coat}"   // the main colour
	deep   paint = "{deep}"   // the coat, darker: far limbs and markings
	pale   paint = "{pale}"   // belly and muzzle
	accent paint = "{accent}" // the second colour
	tint   paint = "{tint}"   // the first type's colour
)

// Paints that all creatures share.
const (
	ink    paint = "#2b2a22"
	shadow paint = "#314"
	white  paint = "#fff"
	bone   paint = "#fbefd0"
	blush  paint = "#f58a8a"
	gold   paint = "#ffd23e"
	amber  paint = "#f9a93a"
	flame  paint = "#f2622e"
	leaf   paint = "#58b04a"
	lime   paint = "#b9de62"
	water  paint = "#4fb6e8"
	frost  paint = "#d3f2fa"
	venom  paint = "#b45fd6"
	clay   paint = "#c48f56"
	stone  paint = "#a9a294"
	steel  paint = "#c5d0da"
	night  paint = "#625a84"
	wisp   paint = "#c6b6f7"
	rose   paint = "#ffb3d1"
	orchid paint = "#f06aa8"
	scarf  paint = "#dd4538"
	teal   paint = "#35b5a5"
)

type rgb uint32

func (c rgb) String() string { return fmt.Sprintf("#%06x", uint32(c)) }

// toward mixes in a percentage of another colour.
func (c rgb) toward(other rgb, percent rgb) rgb {
	var mixed rgb
	for shift := 0; shift < 24; shift += 8 {
		from, to := c>>shift&0xff, other>>shift&0xff
		mixed |= (from*(100-percent) + to*percent) / 100 << shift
	}
	return mixed
}

const (
	shadesPerColor  = 5
	accentsPerColor = 4
)

// A palette is the shades of one colour, and the accents that go with them.
type palette struct {
	color   dex.Color
	shiny   dex.Color // what a shiny wears instead
	shades  [shadesPerColor]rgb
	accents [accentsPerColor]rgb
}

// Black is slate and white is tinted, so that both show on dark and light.
var palettes = []palette{
	{dex.ColorBlack, dex.ColorGreen, [...]rgb{0x656a7e, 0x6d657c, 0x5f6e75, 0x6f6a72, 0x5f6586}, [...]rgb{0xffcb47, 0xf2685a, 0x62d6cb, 0xc9a7f5}},
	{dex.ColorBlue, dex.ColorPink, [...]rgb{0x62aee8, 0x8fd0ee, 0x5590dc, 0x5cc2d2, 0x8aa8ee}, [...]rgb{0xffd45e, 0xff907c, 0x3c5fae, 0xf9b7d2}},
	{dex.ColorBrown, dex.ColorBlue, [...]rgb{0xc48d58, 0xdfb47c, 0xa8734c, 0xd4894a, 0xb8977a}, [...]rgb{0x85573c, 0xe8623e, 0x56b3a2, 0xf7cf62}},
	{dex.ColorGray, dex.ColorRed, [...]rgb{0xa5abb3, 0xbcbdb8, 0x8c96a6, 0xaaa1b2, 0x98a8a3}, [...]rgb{0xf28c42, 0x5a9fdc, 0xe9697a, 0xf5d05b}},
	{dex.ColorGreen, dex.ColorPurple, [...]rgb{0x7cc461, 0xa6d46c, 0x58b484, 0x8fd6a8, 0x8aad50}, [...]rgb{0xfad850, 0xf5836f, 0x347d58, 0xf7aacb}},
	{dex.ColorPink, dex.ColorYellow, [...]rgb{0xf7a6c0, 0xfbc3cf, 0xee8bb0, 0xf9ab9f, 0xe9aede}, [...]rgb{0xd4497c, 0x74cfc0, 0xffdf78, 0x9c7ddc}},
	{dex.ColorPurple, dex.ColorYellow, [...]rgb{0xa681d6, 0xc2a4e6, 0x8c70c6, 0xb974bd, 0x9890dc}, [...]rgb{0xffd45e, 0x7fdcb4, 0xf78fb5, 0x6850a6}},
	{dex.ColorRed, dex.ColorBlue, [...]rgb{0xe85c4a, 0xf4854e, 0xd65060, 0xf27868, 0xcf6040}, [...]rgb{0xffd054, 0x933d50, 0x4fbfb0, 0xffb48a}},
	{dex.ColorWhite, dex.ColorPurple, [...]rgb{0xfbfaf5, 0xeaf2fa, 0xf8efdf, 0xf2ecf8, 0xe9f3ec}, [...]rgb{0x6ab6e8, 0xf07f6c, 0xa98be0, 0xf5bf48}},
	{dex.ColorYellow, dex.ColorGreen, [...]rgb{0xf9d450, 0xfbe488, 0xf3bb45, 0xe6d562, 0xf6cf7d}, [...]rgb{0xee7f38, 0x4fa8c9, 0x6fae54, 0x8f6bc4}},
}

func paletteIndex(color dex.Color) int {
	return slices.IndexFunc(palettes, func(p palette) bool { return p.color == color })
}

func (l Look) palette(t trait) palette {
	p := pick(l, t, palettes)
	if l.is(shinyTrait) {
		return palettes[paletteIndex(p.shiny)]
	}
	return p
}

// painter swaps the placeholders in a drawing for real colours.
func (l Look) painter() *strings.Replacer {
	const dusk, cream = 0x3a2040, 0xfffaea
	main := l.palette(colorTrait).shades[l.traits[shadeTrait]]
	return strings.NewReplacer(
		string(coat), main.String(),
		string(deep), main.toward(dusk, 28).String(),
		string(pale), main.toward(cream, 76).String(),
		string(tint), string(pick(l, firstTypeTrait, features).tint),
		string(accent), l.palette(accentColorTrait).accents[l.traits[accentTrait]].String(),
	)
}
