package art

import "github.com/tallgrass/tallgrass/game/dex"

var fishLips = solid(rose, oval(-10, 13, 6, 5)) + line("M-13 13h6")

var seaKinds = []kind{
	{name: "carp", shape: dex.ShapeFish, bodies: []body{deepFishBody}, head: head{mouth: fishLips}, gentle: true},
	{name: "goldfish", shape: dex.ShapeFish, bodies: []body{veiledFishBody}, head: head{mouth: fishLips}, gentle: true},
	{name: "minnow", shape: dex.ShapeFish, bodies: []body{minnowBody}},
	{
		name: "shark", shape: dex.ShapeFish,
		bodies: []body{minnowBody.backed(solid(coat, "M-6-60Q4-82 22-86Q16-68 22-50Z"))},
		head:   head{mouth: solid(white, "M-16 8Q0 13 14 7Q2 24-16 8Z") + streak(ink, 1.2, "M-10 10l3 5 4-4 4 5 4-5 3 2")},
	},
	{name: "whale", shape: dex.ShapeFish, bodies: []body{whaleBody}, head: head{mouth: line("M-14 9q14 9 28 0")}, gentle: true},
	{name: "seal", shape: dex.ShapeFish, bodies: []body{sealBody}, head: head{skull: roundSkull, mouth: whiskers + muzzle}, gentle: true},
	{
		name: "seahorse", shape: dex.ShapeBlob, bodies: []body{seahorseBody},
		head: head{mane: spot{x: 14, y: -8, turn: 30, scale: 1.2}.place(frill), skull: pipeSkull, mouth: solid(pale, oval(-42, 13, 3.4, 7))},
	},
	{
		name: "starfish", shape: dex.ShapeBlob, gentle: true,
		bodies: []body{starBody, starBody.backed(spot{y: -92, turn: 180}.place(solid(accent, starOutline)))},
	},
	{
		name: "clam", shape: dex.ShapeBall,
		bodies: []body{clamBody, clamBody.backed(mirrored(solid(bone, "M0-102L8-84L26-96L28-76L50-80L42-60L60-54L40-40H0")))},
	},
	{name: "crab", shape: dex.ShapeArmor, bodies: []body{crabBody}},
	{name: "hermit", shape: dex.ShapeArmor, bodies: []body{hermitBody}, head: bugHead},
	{name: "ammonite", shape: dex.ShapeTentacles, bodies: []body{ammoniteBody}, head: head{skull: roundSkull}},
	{
		name: "jellyfish", shape: dex.ShapeTentacles,
		bodies: []body{jellyBody, jellyBody.backed(mirrored(tube(accent, 3.4, "M28-42c14 4 8 20 24 24M15-38c-4 14 12 20 6 35")))},
	},
	{name: "octopus", shape: dex.ShapeTentacles, bodies: []body{octopusBody}},
	{name: "squid", shape: dex.ShapeTentacles, bodies: []body{squidBody}},
	{name: "anemone", shape: dex.ShapeTentacles, bodies: []body{anemoneBody}},
}

var sealBody = body{
	footprint: 46,
	shoulders: []spot{{x: 6, y: -32, turn: -14, scale: .8}},
	behind:    solid(deep, "M-26-18Q-42-12-46 0Q-28 2-18-8Z") + solid(deep, "M42-28Q30-38 34-52Q44-48 46-40Q52-48 61-46Q58-30 42-28Z"),
	torso:     "M-34-50C-42-22-30-1 0-1C30-1 48-12 49-34L41-35C34-20 14-26 2-54Z",
	flank:     spot{x: 10, y: -20},
	belly:     patch(pale, oval(-26, -18, 15, 22)),
	over:      solid(coat, "M-12-20Q-10 0 12 2Q10-12 2-21"),
	necks:     []spot{{x: -17, y: -57}},
}

var seahorseBody = body{
	zoom:      1.05,
	footprint: 24,
	shoulders: []spot{{x: 14, y: -42, turn: 12, scale: .8}},
	behind:    solid(accent, "M12-48L34-54Q40-42 32-30L12-34Z") + tube(coat, 7, "M8-28C18-10 4 0-6-6C-12-12-4-20 0-14"),
	torso:     "M-4-62C-22-50-18-28 2-22L13-22C20-36 14-48 20-64Z",
	flank:     spot{x: 8, y: -40, scale: .7},
	belly:     patch(pale, oval(-10, -40, 11, 18)) + streak(deep, 1.2, "M-16-46h16M-16-39h17M-14-32h14"),
	necks:     []spot{{x: 6, y: -73, scale: .9}},
}

const starOutline path = "M-6-90Q0-99 6-90L17-66L44-63Q54-60 47-52L27-34L32-7Q32 3 23-1L0-15L-23-1Q-32 3-32-7L-27-34L-47-52Q-54-60-44-63L-17-66Z"

var starBody = body{
	shoulders: spot{x: 14, y: -64, turn: -12, scale: .7}.andOpposite(),
	belly:     mirrored(patch(pale, dot(38, -56, 2.4)+dot(30, -54, 3)+dot(24, -11, 2.4)+dot(19, -20, 3))) + patch(pale, dot(0, -80, 2.4)+dot(0, -71, 3)),
	face:      &skull{outline: starOutline, top: spot{y: -92, scale: .6}, face: spot{y: -47}},
}

var clamBody = body{
	footprint: 44,
	shoulders: spot{x: 32, y: -20, turn: 14, scale: .6}.andOpposite(),
	behind: solid(coat, "M-26-20L-45-48Q-50-64-35-68Q-32-84-15-81Q0-94 15-81Q32-84 35-68Q50-64 45-48L26-20Z") +
		streak(deep, 2, "M-34-66L-16-30M-15-79L-6-34M34-66L16-30M15-79L6-34"),
	belly: patch(pale, dot(0, -38, 30)),
	face:  &skull{outline: oval(0, -37, 25, 23), top: spot{y: -58, scale: .8}, face: spot{y: -39}},
	front: solid(coat, "M-46-24Q-38-16-30-21Q-20-13-11-19Q0-12 11-19Q20-13 30-21Q38-16 46-24C42 8-42 8-46-24Z") + streak(deep, 2, "M-29-18l7 13M-11-16l3 13M29-18l-7 13M11-16l-3 13"),
}

var ammoniteBody = body{
	footprint: 44,
	shoulders: []spot{{x: 26, y: -68, turn: -12, scale: .75}},
	behind: solid(bone, dot(14, -48, 36)) + streak(clay, 2.6, "M16-47c-8-3-5-14 4-12c16 3 13 26-3 26c-26 0-26-38-1-39c22 0 31 16 28 30") +
		tube(coat, 6, "M-32-20Q-40-4-50-12M-22-16Q-24 0-34-3M-10-16Q-10-2-2-3M0-20Q6-4 18-6"),
	necks: []spot{{x: -17, y: -33, scale: .92}},
}
