package dex

import "slices"

// Color is a species' main colour.
type Color string

// The ten colours.
const (
	Black  Color = "black"
	Blue   Color = "blue"
	Brown  Color = "brown"
	Gray   Color = "gray"
	Green  Color = "green"
	Pink   Color = "pink"
	Purple Color = "purple"
	Red    Color = "red"
	White  Color = "white"
	Yellow Color = "yellow"
)

// Shape is a species' body plan.
type Shape string

// The fourteen shapes.
const (
	Ball      Shape = "ball"
	Squiggle  Shape = "squiggle"
	Fish      Shape = "fish"
	Arms      Shape = "arms"
	Blob      Shape = "blob"
	Upright   Shape = "upright"
	Legs      Shape = "legs"
	Quadruped Shape = "quadruped"
	Wings     Shape = "wings"
	Tentacles Shape = "tentacles"
	Heads     Shape = "heads"
	Humanoid  Shape = "humanoid"
	BugWings  Shape = "bug-wings"
	Armor     Shape = "armor"
)

var (
	colors = []Color{Black, Blue, Brown, Gray, Green, Pink, Purple, Red, White, Yellow}
	shapes = []Shape{
		Ball, Squiggle, Fish, Arms, Blob, Upright, Legs,
		Quadruped, Wings, Tentacles, Heads, Humanoid, BugWings, Armor,
	}
)

// Colors lists every colour.
func Colors() []Color { return slices.Clone(colors) }

// Shapes lists every shape.
func Shapes() []Shape { return slices.Clone(shapes) }
