package art

import "github.com/tallgrass/tallgrass/game/dex"

var (
	nostrils   = patch(ink, dot(-35, 9, 1.4)+dot(-28, 8, 1.4))
	paleJaw    = patch(pale, "M-50 16Q-14 24 4 14Q16 18 14 30H-50Z")
	toothyJaw  = nostrils + solid(white, "M-29 18l3 6 3-5M-12 19l3 5 3-6") + line("M-40 16Q-14 23 3 14")
	forkTongue = streak(scarf, 2.2, "M-8 14q-2 8-9 9l-5-2m5 2l-3 5")
	snakeHead  = head{skull: wideSkull, mask: paleChin, mouth: forkTongue + patch(ink, dot(-4, 7, 1)+dot(2, 7, 1)) + line("M-15 11q14 6 28 0")}
	lizardHead = head{skull: snoutSkull, mask: paleChin, mouth: patch(ink, dot(-16, 7, 1.2)+dot(-10, 7, 1.2)) + solid(white, "M2 14l3 5 2-6") + line("M-16 13q14 4 27-2")}
	turtleHead = head{skull: snoutSkull, mask: paleChin, mouth: line("M-14 11q12 7 24-1")}
	dragonHead = head{ears: dragonHorn, skull: jawSkull, mask: paleJaw, mouth: toothyJaw}
	frogHead   = head{skull: frogSkull, mask: patch(pale, oval(0, 31, 34, 13)), mouth: patch(ink, dot(-3, 11, 1)+dot(3, 11, 1)) + line("M-20 15q20 13 40 0")}

	dragonWing = solid(accent, "M0 0L22-46Q46-40 52-8Q42-18 36-4Q28-14 20 4Z") + line("M22-45L36-5M22-45L20 3") + tube(coat, 3.5, "M0 0L22-46Q44-40 52-9")
	cobraHood  = solid(coat, "M0-20C46-24 48 22 10 44H-10C-48 22-46-24 0-20Z") + patch(accent, "M0-12C36-14 36 18 8 36H-8C-36 18-36-14 0-12Z") +
		streak(pale, 11, "M0 20V44") + streak(deep, 1.3, "M-5 28h10M-5 35h10")
)

var scalyKinds = []kind{
	{name: "lizard", shape: dex.ShapeUpright, bodies: []body{saurianBody, saurianBody, tyrantBody}, head: lizardHead, tail: thickTail},
	{name: "digger", bodies: []body{saurianBody.holding(oldBone), tyrantBody.holding(oldBone)}, head: lizardHead, tail: thickTail},
	{
		name: "saurian", shape: dex.ShapeUpright, bodies: []body{saurianBody, tyrantBody}, tail: thickTail,
		head: head{skull: jawSkull, mask: paleJaw, mouth: toothyJaw},
	},
	{
		name: "dragon", shape: dex.ShapeUpright, head: dragonHead, implied: flier,
		bodies: []body{
			saurianBody.winged(spot{x: 2, y: -36, scale: .7}.place(dragonWing)),
			tyrantBody.tailed(spot{x: 46, y: -26, turn: -24, scale: .55}).winged(spot{x: 8, y: -56}.place(dragonWing) + spot{x: -18, y: -52, flip: true, scale: .82}.place(dragonWing)),
		},
	},
	{name: "drake", shape: dex.ShapeQuadruped, bodies: []body{lowBody, prowlingBody}, head: dragonHead, tail: thickTail},
	{
		name: "crocodile", shape: dex.ShapeQuadruped, bodies: []body{lowBody, saurianBody, tyrantBody}, tail: thickTail,
		head: head{skull: crocodileSkull, mask: paleJaw, mouth: patch(ink, dot(-37, 6, 1.4)) + solid(white, "M-38 17l3 5 3-4 4 5 3-4 4 5 3-5 4 4 3-5Z") + line("M-44 16Q-14 23 3 14")},
	},
	{
		name: "chameleon", shape: dex.ShapeUpright, bodies: []body{saurianBody}, tail: curlTail, gentle: true,
		head: head{skull: snoutSkull, mask: paleChin, mouth: tube(orchid, 6, "M-4 15C-12 34-42 30-38 14Q-34 8-30 14") + line("M-16 12q14 4 27-1")},
	},
	{name: "turtle", shape: dex.ShapeQuadruped, bodies: []body{turtleBody, turtleBody, greatTurtleBody}, head: turtleHead, tail: stubTail},
	{name: "toad", shape: dex.ShapeQuadruped, bodies: []body{toadBody}, head: frogHead},
	{name: "frog", shape: dex.ShapeHumanoid, bodies: []body{frogBody, frogBody, bruiserBody}, head: frogHead},
	{name: "tadpole", shape: dex.ShapeLegs, bodies: []body{tadpoleBody}},
	{
		name: "newt", shape: dex.ShapeQuadruped, tail: thickTail, gentle: true,
		bodies: []body{lowBody, pearBody, stoutBody},
		head:   head{ears: gills, skull: wideSkull, mouth: line("M-13 8q13 9 26 0")},
	},
	{name: "snake", shape: dex.ShapeSquiggle, bodies: []body{coiledBody}, head: snakeHead, tail: rattleTail},
	{
		name: "cobra", shape: dex.ShapeSquiggle, bodies: []body{cobraBody}, tail: rattleTail,
		head: head{mane: cobraHood, skull: snakeHead.skull, mask: paleChin, mouth: snakeHead.mouth + solid(white, "M-11 13l2 6 3-5M9 13l-2 6-3-5")},
	},
	{
		name: "serpent", shape: dex.ShapeSquiggle, gentle: true,
		bodies: []body{rearingBody, airborneBody},
		head:   head{ears: frill, skull: snoutSkull, mask: paleChin, mouth: smile},
	},
	{
		name: "leviathan", shape: dex.ShapeSquiggle, bodies: []body{leviathanBody}, implied: flier,
		head: head{ears: spot{x: 4, y: 10, turn: 10}.place(frill) + dragonHorn, skull: jawSkull, mask: paleJaw, mouth: toothyJaw + tube(pale, 1.6, "M-38 12q-10 6-4 20")},
	},
	{name: "worm", shape: dex.ShapeSquiggle, bodies: []body{segmentedBody}, head: head{skull: craggySkull, mouth: line("M-14 11l6 3 6-3 6 3 6-3")}},
	{name: "plesiosaur", shape: dex.ShapeFish, bodies: []body{plesiosaurBody}, head: turtleHead, gentle: true},
	{name: "sauropod", shape: dex.ShapeQuadruped, bodies: []body{lowBody, sauropodBody}, tail: thickTail, head: turtleHead, gentle: true},
	{
		name: "pterosaur", shape: dex.ShapeWings, bodies: []body{batBody}, tail: whipTail, implied: flier,
		head: head{mane: solid(accent, "M4-20L40-32L22 0Z"), skull: crocodileSkull, mask: paleJaw, mouth: toothyJaw},
	},
}

// oldBone lies on the earth that it was dug from.
var oldBone = solid(clay, "M-60 3Q-44-14-22 3Z") +
	spot{x: -41, y: -12, turn: 62}.place(solid(bone, "M-3-11C-12-13-7-24 0-18C7-24 12-13 3-11V11C12 13 7 24 0 18C-7 24-12 13-3 11Z"))

var turtleBody = body{
	footprint: 42,
	shoulders: []spot{{x: 16, y: -50, turn: -24, scale: .7}},
	tails:     []spot{{x: 38, y: -14}},
	behind:    tube(deep, 10, "M-18-14v8M19-14v8") + tube(coat, 11, "M-3-14v9M31-14v9"),
	torso:     "M-18-18C-18-68 42-68 42-18Z",
	belly:     patch(clay, "M-20-60H44V0H-20Z") + line("M4-42H20L25-30L19-20M4-42L-1-30L4-20M20-42l5-9M4-42l-4-9M25-30H40"),
	over:      tube(bone, 4.5, "M-18-17Q12-12 43-17"),
	necks:     []spot{{x: -25, y: -38, scale: .9}},
}

var greatTurtleBody = body{
	footprint: 52,
	shoulders: []spot{{x: 24, y: -66, turn: -16, scale: .8}},
	behind: solid(deep, "M-30-24V-2Q-22 2-13-2V-24ZM14-24V-2Q22 2 30-2V-24Z") + solid(coat, "M-10-24L-12-1Q-1 3 9-1L8-24ZM30-24V-1Q41 3 51-1L48-24Z") +
		solid(bone, "M-14-62L-14-78L0-70L10-88L20-72L36-80L38-62L54-62L48-44Z"),
	torso: "M-26-24C-26-90 54-90 54-24Z",
	belly: patch(clay, "M-30-80H60V0H-30Z") + line("M4-56H26L33-41L26-24M4-56L-3-41L4-24M26-56l7-12M4-56l-6-12M33-41H52"),
	over:  tube(bone, 6, "M-26-23Q14-16 55-23"),
	necks: []spot{{x: -31, y: -46}},
}

var toadBody = body{
	zoom:      1.04,
	footprint: 44,
	shoulders: []spot{{x: 26, y: -36, turn: 6, scale: .75}, {x: 12, y: -42, turn: -22, scale: 1.3}, {x: 8, y: -46, turn: -62, scale: 1.25}},
	behind:    solid(deep, "M-34-26L-36-6L-44 1H-24L-20-20Z"),
	torso:     "M-32-36C-12-58 38-54 40-20C40-4 20-5 2-5S-34-10-32-36Z",
	flank:     spot{x: 16, y: -34},
	belly:     patch(pale, oval(-20, -10, 18, 14)),
	over:      solid(coat, "M34-28C16-34 10-16 22-7L12 1H40Q48-10 42-20") + solid(coat, "M-8-20L-8-6L-16 1H4L5-20"),
	necks:     []spot{{x: -18, y: -39}},
}

var frogBody = body{
	footprint: 42,
	shoulders: spot{x: 16, y: -32, scale: .8}.andOpposite(),
	behind:    mirrored(solid(coat, "M14-14C30-46 52-26 32-7L46 1H16Z")),
	torso:     "M-20-48C-28-24-22-4 0-4S28-24 20-48Z",
	flank:     spot{y: -26},
	belly:     patch(pale, oval(0, -20, 14, 17)),
	over:      mirrored(solid(coat, "M12-26L9-6L3 1H22L17-6L21-28")),
	necks:     []spot{{y: -54}},
}

var tadpoleBody = body{
	shoulders: []spot{{x: 4, y: -56, turn: -20, scale: .8}},
	behind:    solid(pale, "M10-52C34-62 40-44 58-62C60-26 36-14 10-20Z") + solid(coat, "M10-44Q36-36 56-56Q42-22 10-28Z"),
	flank:     spot{x: -10, y: -44, scale: 1.2},
	belly:     patch(pale, oval(-14, -6, 26, 14)),
	face:      &skull{outline: oval(-13, -36, 32, 29), top: spot{x: -13, y: -63}, face: spot{x: -16, y: -38, scale: 1.15}},
}

var cobraBody = body{
	zoom:      .98,
	footprint: 46,
	tails:     []spot{{x: 36, y: -12}},
	shoulders: spot{x: 20, y: -24, turn: 14, scale: .6}.andOpposite(),
	behind:    solid(coat, oval(0, -10, 43, 11)) + streak(accent, 4, "M-30-10l-2 5M-11-6v4M10-6v4M29-10l2 5"),
	torso:     "M-14-50L-12-33C-40-32-36-12 0-12S40-32 12-33L8-50Z",
	flank:     spot{y: -24},
	belly:     streak(pale, 10, "M-3-50Q-2-34 2-30"),
	necks:     []spot{{x: -3, y: -76}},
}

var leviathanBody = body{
	zoom:      .92,
	footprint: 54,
	shoulders: []spot{{x: -8, y: -46, turn: 4, scale: .7}},
	behind: solid(accent, "M-2-72l14 2-7 9 10 7-11 4 5 10-14 0ZM10-34l2-14 9 7 8-11 3 13 12-2-6 14Z") +
		solid(accent, "M54-26Q40-34 43-48L53-40L61-50Q65-34 54-26Z") + tube(coat, 7, "M50-4Q56-14 54-28") + tube(coat, 14, "M10-4C10-38 38-38 38-4"),
	torso: "M-28-70C-20-50-44-34-38-2H-10C-16-28 6-46-2-76Z",
	flank: spot{x: -12, y: -34},
	belly: streak(pale, 15, "M-27-66C-22-50-44-34-37-2") + streak(deep, 1.2, "M-36-44l13 4M-40-32l12 3M-42-20h12"),
	necks: []spot{{x: -16, y: -78, scale: 1.08}},
	front: waves,
}

var waves = solid(water, "M-52 2Q-50-10-40-11Q-40-4-28-5Q-22-12-14-11Q-14-4 0-5Q6-12 14-11Q14-4 28-5Q34-12 42-11Q42-4 58-6Q60 4 44 4Z")

var segmentedBody = body{
	footprint: 48,
	tails:     []spot{{x: 44, y: -34, turn: -40, scale: .7}},
	behind: placeAll([]spot{
		{x: 47, y: -30, scale: .55}, {x: 41, y: -15, scale: .7, turn: 40}, {x: 23, y: -12, scale: .85}, {x: 0, y: -15, turn: 70},
		{x: -19, y: -27, scale: 1.05, turn: 20}, {x: -14, y: -49, scale: 1.05, turn: 130},
	}, solid(coat, "M-6-14L8-13L15-3L11 11L-3 15L-14 7L-14-6Z")+patch(deep, "M14-3L10 10L-3 14L-9 9L5 5Z")),
	necks: []spot{{x: -16, y: -75}},
}

var plesiosaurBody = body{
	footprint: 52,
	shoulders: []spot{{x: 14, y: -34, turn: -24, scale: .85}},
	behind:    solid(deep, "M-26-20Q-46-18-52-6Q-34-2-18-10Z"),
	torso:     "M-34-74C-26-54-40-34-30-14C-22 0 30 0 44-12Q56-18 59-32Q48-24 40-27C26-44 2-42-9-34C-18-40-8-58-16-78Z",
	flank:     spot{x: 14, y: -28},
	belly:     streak(pale, 11, "M-33-70C-27-54-40-34-30-14C-22 0 30 0 44-10"),
	over:      solid(coat, "M-10-18Q-8-2 12 0Q12-12 4-20"),
	necks:     []spot{{x: -25, y: -79, scale: .84}},
	front:     waves,
}

var sauropodBody = body{
	footprint: 44,
	shoulders: []spot{{x: 10, y: -44, turn: -22}},
	tails:     []spot{{x: 36, y: -26, scale: .8}},
	behind:    tube(deep, 11, "M-20-22v16M17-22v16"),
	torso:     "M-32-76C-28-56-36-30-16-18L-15 0H1L2-14H22L23 0H39C44-30 36-50 12-50Q0-50-8-46Q-14-56-14-78Z",
	flank:     spot{x: 16, y: -36},
	belly:     streak(pale, 11, "M-32-72C-28-56-36-30-16-18"),
	necks:     []spot{{x: -24, y: -79, scale: .84}},
}
