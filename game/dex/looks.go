package dex

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
)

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

// PictureID names a picture by its content. A Pokédex holds only the ids: the files are kept beside it.
type PictureID string

// PictureIDOf is the id of a picture's file.
func PictureIDOf(file []byte) PictureID {
	return PictureID(fmt.Sprintf("%.16x", sha256.Sum256(file)))
}

var pictureIDPattern = regexp.MustCompile(`^[0-9a-f]{32}$`)

// Pictures lists the pictures that the entries have, each once, in Pokédex order.
func (d *Dex) Pictures() []PictureID {
	var ids []PictureID
	listed := map[PictureID]bool{"": true}
	for _, s := range d.All() {
		if !listed[s.Picture] {
			ids, listed[s.Picture] = append(ids, s.Picture), true
		}
	}
	return ids
}
