package art

import "github.com/tallgrass/tallgrass/game/dex"

var (
	bugHead    = head{ears: feeler, skull: roundSkull}
	mandibles  = mirrored(solid(bone, "M12 10Q14 22 3 23Q8 17 5 12Z"))
	stagJaw    = solid(bone, "M-6 4C8-4 10-22-6-34C22-28 20 0 6 8Z") + solid(bone, "M5-10l-9-3 8-6")
	toadstool  = solid(accent, "M-36 8C-38-30 38-30 36 8Q0-2-36 8Z") + patch(white, dot(-18, -6, 4.5)+dot(2, -12, 5)+dot(21, -4, 4))
	toadstools = placeAll(
		[]spot{{x: -16, y: 5, turn: -22, scale: .4}, {x: 6, y: 2, turn: 6, scale: .68}},
		solid(bone, "M-10 2L-7-28H7L10 2Z")+spot{y: -30}.place(toadstool),
	)
)

var bugKinds = []kind{
	{name: "caterpillar", shape: dex.ShapeSquiggle, bodies: []body{grubBody}, head: bugHead, implied: insect},
	{
		name: "cocoon", shape: dex.ShapeBlob, bodies: []body{cocoonBody}, gentle: true, implied: insect,
		head: head{eyes: &drowsyEye, mouth: line("M-3 9h6")},
	},
	{
		name: "butterfly", shape: dex.ShapeBugWings, bodies: []body{butterflyBody}, implied: flyingInsect, gentle: true,
		head: head{ears: curlFeeler, skull: roundSkull},
	},
	{
		name: "moth", shape: dex.ShapeBugWings, bodies: []body{mothBody}, implied: flyingInsect, gentle: true,
		head: head{mane: spot{scale: .8}.place(ruff), ears: combFeeler, skull: roundSkull},
	},
	{name: "bee", shape: dex.ShapeBugWings, bodies: []body{beeBody}, head: bugHead, tail: solid(bone, "M0-7L30 2L0 9Z"), implied: flyingInsect},
	{name: "dragonfly", shape: dex.ShapeBugWings, bodies: []body{darterBody}, head: bugHead, implied: flyingInsect},
	{name: "gnat", shape: dex.ShapeLegs, bodies: []body{mopBody}, head: head{ears: combFeeler, mouth: mandibles}, implied: insect},
	{name: "beetle", shape: dex.ShapeArmor, bodies: []body{beetleBody}, head: bugHead, implied: insect},
	{
		name: "stag", shape: dex.ShapeArmor, bodies: []body{beetleBody, sentryBody}, implied: insect,
		head: head{ears: spot{turn: -14}.place(stagJaw), skull: wideSkull, mouth: grin},
	},
	{
		name: "mantis", shape: dex.ShapeBugWings, bodies: []body{mantisBody}, implied: flyingInsect,
		head: head{ears: feeler, skull: foxSkull, mouth: mandibles},
	},
	{name: "spider", shape: dex.ShapeArmor, bodies: []body{spiderBody}, head: head{skull: roundSkull, mouth: fangs}, implied: insect},
	{name: "pillbug", shape: dex.ShapeArmor, bodies: []body{pillBugBody}, head: bugHead, implied: insect},
	{
		name: "scorpion", shape: dex.ShapeArmor, head: head{mouth: fangs}, implied: insect,
		bodies: []body{crabBody.backed(tube(coat, 8, "M10-46C34-66 24-92 6-86") + solid(bone, "M6-92L-10-82L6-80Z"))},
	},
	{name: "sporebug", bodies: []body{crabBody}, head: head{hat: toadstools}, implied: []string{"bug", "grass"}},
	{name: "snail", shape: dex.ShapeSquiggle, bodies: []body{snailBody}, head: bugHead, gentle: true},
}

var cocoonBody = body{
	footprint: 24,
	shoulders: spot{x: 14, y: -30, turn: 24, scale: .6}.andOpposite(),
	behind:    tube(clay, 4, "M-30-104Q0-110 34-102") + solid(leaf, "M18-104Q30-94 42-98Q34-110 18-104Z") + line("M0-104V-86"),
	belly:     streak(deep, 2.4, "M-28-42Q0-30 28-46M-26-30Q0-20 26-34M-20-18Q0-11 20-22M-22-72Q0-68 22-76"),
	face:      &skull{outline: "M0-88C18-82 28-62 27-46C26-26 12-12 0-4C-12-12-26-26-27-46C-28-62-18-82 0-88Z", top: spot{x: 14, y: -76, turn: 36, scale: .7}, face: spot{y: -56}},
}

var butterflyBody = body{
	footprint: 28,
	tails:     []spot{{x: 2, y: -22, turn: 52, scale: .5}},
	behind: mirrored(solid(accent, "M6-44C36-52 56-34 46-18Q42-12 44-3Q36-10 30-11C14-14 8-28 6-44Z") + patch(pale, dot(32, -28, 7)) +
		solid(coat, "M6-48C14-88 54-106 59-82C62-58 44-40 6-42Z") + patch(accent, oval(41, -74, 11, 13)) + patch(gold, dot(41, -74, 5)+dot(44, -54, 2.6))),
	torso: oval(0, -33, 9, 20),
	belly: streak(deep, 3, "M-12-31q12 5 24 0M-12-23q12 5 24 0"),
	necks: []spot{{y: -58, scale: .84}},
}

var mantisBody = body{
	footprint: 38,
	tails:     []spot{{x: 36, y: -24, scale: .6}},
	behind: solid(frost, "M0-46C16-70 46-74 48-62C46-50 22-44 0-42Z") + tube(deep, 3.5, "M-4-26L-16-16L-14-2M8-24L6-12L12-2M20-22L30-14L30-2") +
		tube(deep, 4, "M-12-50L-30-44L-38-60") + solid(bone, "M-36-64C-56-62-60-42-54-28C-52-42-46-52-37-55Z"),
	torso: "M-18-62C-18-44-14-26 0-20C16-12 38-16 44-30C30-42 14-40 4-38Q-4-46-4-64Z",
	flank: spot{x: 18, y: -28, scale: .7},
	belly: line("M14-40q5 10 0 24M26-40q5 10 0 24"),
	necks: []spot{{x: -11, y: -74, scale: .88}},
	front: tube(coat, 4.5, "M-6-48L-12-34L-24-44") + solid(bone, "M-22-48C-42-46-46-26-40-12C-38-26-32-36-23-39Z"),
}
