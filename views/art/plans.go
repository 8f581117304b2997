package art

import "github.com/tallgrass/tallgrass/game/dex"

// A plan is what the creatures of one shape are put together from.
type plan struct {
	shape  dex.Shape
	bodies []body
	skulls []skull
	ears   []part
	mouths []part
	tails  []part // for when no type provides one
}

var plans = []plan{
	{dex.ShapeBall, ballBodies, smoothSkulls, oddEars, plainMouths, noTails},
	{dex.ShapeSquiggle, squiggleBodies, scalySkulls, scalyEars, plainMouths, noTails},
	{dex.ShapeFish, fishBodies, smoothSkulls, noEars, plainMouths, noTails},
	{dex.ShapeArms, armsBodies, smoothSkulls, oddEars, plainMouths, noTails},
	{dex.ShapeBlob, blobBodies, smoothSkulls, oddEars, plainMouths, noTails},
	{dex.ShapeUpright, uprightBodies, allSkulls, beastEars, beastMouths, beastTails},
	{dex.ShapeLegs, legsBodies, smoothSkulls, oddEars, plainMouths, beastTails},
	{dex.ShapeQuadruped, quadrupedBodies, allSkulls, beastEars, beastMouths, beastTails},
	{dex.ShapeWings, wingsBodies, birdSkulls, birdEars, beaks, birdTails},
	{dex.ShapeTentacles, tentaclesBodies, smoothSkulls, scalyEars, plainMouths, noTails},
	{dex.ShapeHeads, headsBodies, smoothSkulls, oddEars, plainMouths, noTails},
	{dex.ShapeHumanoid, humanoidBodies, birdSkulls, beastEars, beastMouths, noTails},
	{dex.ShapeBugWings, bugWingsBodies, smoothSkulls, bugEars, plainMouths, noTails},
	{dex.ShapeArmor, armorBodies, smoothSkulls, bugEars, plainMouths, noTails},
}

// A body stands on the origin, facing the viewer or the left. Its parts are
// listed from back to front.
type body struct {
	footprint float64 // half the shadow's width, if unusual
	shoulders []spot  // where a type's wings go
	tails     []spot
	behind    part
	torso     path
	flank     spot // the middle of the markings
	belly     part // cut to the torso
	over      part
	necks     []spot // the middle of each head
	face      *skull // instead of torso and necks, for a body that is all head
	front     part
}
