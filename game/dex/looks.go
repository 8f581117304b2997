package dex

import "slices"

// Color is a species' main colour.
type Color string

// The ten colours.
const (
	ColorBlack  Color = "black"
	ColorBlue   Color = "blue"
	ColorBrown  Color = "brown"
	ColorGray   Color = "gray"
	ColorGreen  Color = "green"
	ColorPink   Color = "pink"
	ColorPurple Color = "purple"
	ColorRed    Color = "red"
	ColorWhite  Color = "white"
	ColorYellow Color = "yellow"
)

// Shape is a species' body plan.
type Shape string

// The fourteen shapes.
const (
	ShapeBall      Shape = "ball"
	ShapeSquiggle  Shape = "squiggle"
	ShapeFish      Shape = "fish"
	ShapeArms      Shape = "arms"
	ShapeBlob      Shape = "blob"
	ShapeUpright   Shape = "upright"
	ShapeLegs      Shape = "legs"
	ShapeQuadruped Shape = "quadruped"
	ShapeWings     Shape = "wings"
	ShapeTentacles Shape = "tentacles"
	ShapeHeads     Shape = "heads"
	ShapeHumanoid  Shape = "humanoid"
	ShapeBugWings  Shape = "bug-wings"
	ShapeArmor     Shape = "armor"
)

var (
	colors = []Color{ColorBlack, ColorBlue, ColorBrown, ColorGray, ColorGreen, ColorPink, ColorPurple, ColorRed, ColorWhite, ColorYellow}
	shapes = []Shape{
		ShapeBall, ShapeSquiggle, ShapeFish, ShapeArms, ShapeBlob, ShapeUpright, ShapeLegs,
		ShapeQuadruped, ShapeWings, ShapeTentacles, ShapeHeads, ShapeHumanoid, ShapeBugWings, ShapeArmor,
	}
)

// Colors lists every colour.
func Colors() []Color { return slices.Clone(colors) }

// Shapes lists every shape.
func Shapes() []Shape { return slices.Clone(shapes) }
