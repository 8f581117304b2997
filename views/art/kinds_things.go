package art

import "github.com/tallgrass/tallgrass/game/dex"

var (
	musicNotes = tube(accent, 1.4, "M46-62V-80l10-3v17") + solid(accent, oval(42, -61, 4.4, 3.4)+oval(52, -65, 4.4, 3.4))
	nail       = tube(steel, 1.6, "M0 0V13M-3 13h6")
	fumes      = solid(deep, dot(-38, -70, 15)+dot(40, -66, 13)+dot(42, -34, 12)+dot(-42, -32, 11)+dot(52, -88, 5)+dot(-50, -94, 4))
	cracks     = line("M-20-68l5 8-4 6M24-34l-8 3-1 7M12-70l-2 7")
)

var thingKinds = []kind{
	{name: "orb", shape: dex.ShapeBall, bodies: []body{roundBody, ringedBody}},
	{
		name: "bomb", shape: dex.ShapeBall, bodies: []body{roundBody},
		head: head{hat: solid(steel, "M-8 3V-6H8V3Z") + tube(bone, 1.6, "M0-7q0-10 10-10") + solid(gold, "M16-30l3 7 8-2-4 7 5 5-8 0-2 7-4-7-8 1 5-6-4-6 7 1Z"), mouth: grin},
	},
	{name: "singer", shape: dex.ShapeBall, bodies: []body{balloonBody.holding(musicNotes)}, head: head{ears: lambEar, mouth: gasp}, gentle: true},
	{name: "puff", shape: dex.ShapeBall, bodies: []body{puffBody}, gentle: true},
	{name: "smog", bodies: []body{puffBody, puffBody.backed(fumes)}, head: head{eyes: &drowsyEye, mouth: gasp}, gentle: true},
	{name: "dumpling", shape: dex.ShapeBall, bodies: []body{dumplingBody}, head: inventedHead, gentle: true},
	{name: "blob", shape: dex.ShapeBlob, bodies: []body{puddingBody}, head: head{mouth: smile}, gentle: true},
	{
		name: "sludge", shape: dex.ShapeArms,
		bodies: []body{puddingBody.backed(mirrored(solid(coat, "M24-24Q44-26 44-50Q48-60 54-50Q60-46 56-36V-26Q52-22 50-28Q44-12 30-10Z")))},
		head:   head{mouth: solid(night, "M-12 8Q0 4 12 8C14 22-14 22-12 8Z") + patch(coat, "M-6 5v8q2 3 4 0V5Z")},
	},
	{name: "boulder", shape: dex.ShapeArms, bodies: []body{boulderBody.holding(cracks)}, head: head{mouth: smirk}},
	{name: "golem", shape: dex.ShapeHumanoid, bodies: []body{golemBody}, head: head{skull: craggySkull, mouth: line("M-9 12h18")}},
	{
		name: "magnet", shape: dex.ShapeArms, gentle: true,
		bodies: []body{magnetBody, magnetBody.backed(mirrored(spot{x: 20, y: -14, turn: 16}.place(nail) + spot{x: 34, y: -16, turn: -50}.place(nail)))},
	},
	{
		name: "robot", shape: dex.ShapeHumanoid, bodies: []body{topBody, golemBody},
		head: head{ears: spot{x: 6, y: 14, turn: 68}.place(solid(steel, "M-6 4V-6H6V4Z")), skull: boxSkull, mask: solid(frost, "M-19-10H19V8H-19Z"), mouth: line("M-6 13h12")},
	},
	{name: "egg", shape: dex.ShapeLegs, bodies: []body{bootedBody.holding(eggshell)}, head: head{mouth: smile}, gentle: true},
	{name: "eggs", shape: dex.ShapeHeads, bodies: []body{heapBody.holding(nest)}, head: head{skull: eggSkull}, gentle: true},
	{
		name: "origami", bodies: []body{origamiBody}, gentle: true,
		head: head{skull: foldedSkull, mask: patch(water, "M-50 0L-20-2L-14 24Z"), mouth: line("M-20-2L-14 18")},
	},
	{name: "crystal", shape: dex.ShapeBall, bodies: []body{crystalBody}},
	{name: "bell", shape: dex.ShapeBlob, bodies: []body{bellBody}, gentle: true},
	{
		name: "teapot", gentle: true,
		bodies: []body{dumplingBody.backed(tube(coat, 6, "M32-38C60-44 58-10 36-12") + solid(coat, "M-34-10Q-52-16-56-46H-46Q-44-32-32-32Z"))},
	},
	{name: "blade", bodies: []body{bladeBody}, head: head{skull: roundSkull}},
	{name: "top", shape: dex.ShapeArms, bodies: []body{topBody}, head: inventedHead},
	{name: "strider", shape: dex.ShapeLegs, bodies: []body{squattingBody, stiltsBody}, head: inventedHead},
	{name: "cluster", shape: dex.ShapeHeads, bodies: []body{twinBody, stalksBody}, head: inventedHead},
}

var (
	eggshell = solid(bone, "M-31-34L-22-26L-13-32L-3-25L7-32L17-25L31-34C30-4-30-4-31-34Z")
	nest     = solid(clay, "M-52-8Q0 2 52-8Q48 6 0 6T-52-8Z")
)

var balloonBody = body{
	shoulders: spot{x: 26, y: -40, turn: 14, scale: .7}.andOpposite(),
	behind:    mirrored(solid(deep, oval(15, -4, 11, 5)) + tube(coat, 8, "M28-32l11 6")),
	flank:     spot{y: -46, scale: 1.4},
	belly:     patch(pale, oval(0, -6, 22, 15)),
	face:      &skull{outline: dot(0, -39, 33), top: spot{y: -70}, ear: spot{x: 20, y: 7, turn: 4}, face: spot{y: -42, scale: 1.25}},
}

var golemBody = body{
	footprint: 48,
	shoulders: spot{x: 22, y: -62, turn: -10, scale: .8}.andOpposite(),
	behind:    mirrored(solid(deep, "M6-20L4 1H27L24-22Z")),
	torso:     "M-20-72H20L34-56L28-24L14-14H-14L-28-24L-34-56Z",
	flank:     spot{y: -36, scale: 1.2},
	belly:     line("M-28-42L-10-38L-4-26L-10-14M-10-38L8-44L30-38M-4-26L16-28L22-18"),
	over:      mirrored(solid(coat, "M36-46L50-48L56-22L48-12H36L32-24Z") + solid(deep, "M26-66L42-68L52-56L48-44L32-44Z")),
	necks:     []spot{{y: -70, scale: .92}},
}

var origamiBody = body{
	tails:  []spot{{x: 34, y: -34, turn: -10, scale: .6}},
	behind: solid(water, "M14-22L52-62L38-16Z") + solid(deep, "M-6-30L8-84L22-28Z"),
	torso:  "M-30-62L-16-60L-8-34L16-38L40-18L6-2L-24-16Z",
	belly:  patch(deep, "M-24-16L40-18L6-2Z") + line("M-24-16L-8-34L6-2"),
	over:   solid(water, "M-2-26L32-72L30-20Z"),
	necks:  []spot{{x: -21, y: -68, scale: .84}},
}

var crystalBody = body{
	shoulders: spot{x: 24, y: -44, turn: 6, scale: .8}.andOpposite(),
	belly:     patch(pale, "M-18-76L-36-54H-14L0-76Z") + streak(deep, 1.4, "M-36-54H36M18-76L14-54M-22-54L0-6L22-54"),
	face:      &skull{outline: "M-20-76H20L38-54L0-6L-38-54Z", top: spot{y: -75}, face: spot{y: -47}},
}

var bladeBody = body{
	footprint: 20,
	shoulders: spot{x: 14, y: -50, turn: 16, scale: .8}.andOpposite(),
	behind:    solid(steel, "M-11-50V-14L0 0L11-14V-50Z") + line("M0-46V-14") + tube(gold, 6, "M-28-54Q0-44 28-54"),
	necks:     []spot{{y: -71, scale: .88}},
}

var magnetBody = body{
	shoulders: spot{x: 32, y: -54, turn: 6, scale: .65}.andOpposite(),
	belly:     solid(scarf, "M-44-32H0V0H-44Z") + solid(water, "M44-32H0V0H44Z"),
	face:      &skull{outline: "M-38-14V-48C-38-96 38-96 38-48V-14H14V-30C14-44-14-44-14-30V-14Z", top: spot{y: -82}, face: spot{y: -62}},
}
