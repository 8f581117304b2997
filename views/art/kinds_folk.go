package art

import "github.com/tallgrass/tallgrass/game/dex"

var (
	inventedHead = head{invented: true}
	wizardHat    = solid(night, "M-17 2Q-8-18 2-28Q14-30 20-20L10-20L17 2Z") + solid(night, "M-32 6Q0-8 32 6Q0 10-32 6Z") + patch(gold, "M0-17l2 4 5 1-4 3 1 5-4-3-4 3 1-5-4-3 5-1Z")
	jesterHat    = mirrored(solid(accent, "M0 4C0-20 28-24 34-4Q24-10 21 8Z") + solid(gold, dot(35, 0, 4)))
	longHair     = solid(tint, "M0-26C30-26 32 0 32 16Q34 30 42 36Q26 44 16 30H-16Q-26 44-42 36Q-34 30-32 16C-32 0-30-26 0-26Z")
	fairyWings   = mirrored(spot{x: 10, y: -32, scale: 1.15}.place(solid(frost, "M0 0C4-26 30-36 34-22Q35-11 22-6C36 0 26 16 0 4Z")))
	wand         = tube(bone, 2, "M-33-46L-42-70") + spot{x: -43, y: -66, scale: .9}.place(solid(gold, "M0-21l4 7 8 1-6 6 2 8-8-4-8 4 2-8-6-6 8-1Z"))
	crystalBall  = solid(wisp, dot(38, -52, 10)) + patch(white, dot(35, -55, 3))
	belt         = solid(scarf, "M-22-26Q0-21 22-26L19-17Q0-12-19-17Z") + solid(gold, oval(0, -19, 7, 6))
	cape         = solid(scarf, "M-28-72Q-54-50-58-4Q-40-10-28-3Q0-10 28-3Q40-10 58-4Q54-50 28-72Z")
)

var folkKinds = []kind{
	{name: "critter", shape: dex.ShapeUpright, bodies: []body{pearBody, shaggyBody, stoutBody}, head: inventedHead},
	{name: "beast", shape: dex.ShapeQuadruped, bodies: []body{pupBody, pouncingBody, prowlingBody}, head: inventedHead},
	{
		name: "goblin", shape: dex.ShapeHumanoid, bodies: []body{dungareesBody, capedBody},
		head: head{ears: spot{x: 4, y: 10, turn: 44}.place(pointedEar), skull: wideSkull, mouth: grin},
	},
	{
		name: "imp", shape: dex.ShapeUpright, tail: arrowTail,
		bodies: []body{cheeringBody, wavingBody, spinyBody},
		head:   head{ears: horn, skull: bunSkull, mouth: spot{y: -3, scale: 1.4}.place(grin)},
	},
	{
		name: "pixie", shape: dex.ShapeUpright, implied: flier, gentle: true,
		bodies: []body{cheeringBody.winged(fairyWings).holding(wand)},
		head:   head{ears: spot{x: 3, y: 6, turn: 30}.place(nub), skull: roundSkull},
	},
	{
		name: "wrestler", shape: dex.ShapeHumanoid, head: head{skull: boxSkull, mouth: grin},
		bodies: []body{boxerBody, bruiserBody.wearing(belt), bruiserBody.wearing(belt).backed(cape)},
	},
	{
		name: "boxer", shape: dex.ShapeHumanoid,
		bodies: []body{boxerBody.holding(mirrored(solid(scarf, oval(36, -48, 12, 13)) + line("M26-45q4-4 8-1")))},
		head:   head{skull: roundSkull, mouth: smirk},
	},
	{name: "kicker", shape: dex.ShapeHumanoid, bodies: []body{kickingBody}, head: head{skull: roundSkull, mouth: smirk}},
	{
		name: "mage", shape: dex.ShapeHumanoid,
		bodies: []body{crossLeggedBody, crossLeggedBody.holding(crystalBall), robedBody.holding(crystalBall)},
		head:   head{ears: spot{x: 4, y: 10, turn: 44}.place(pointedEar), skull: foxSkull, hat: wizardHat, mouth: smile},
	},
	{
		name: "jester", shape: dex.ShapeHumanoid, bodies: []body{dancerBody}, gentle: true,
		head: head{skull: roundSkull, mask: patch(white, oval(0, 3, 21, 18)), hat: jesterHat, mouth: spot{y: 3}.place(laugh) + solid(scarf, dot(0, 5, 3.6))},
	},
	{
		name: "diva", shape: dex.ShapeHumanoid, bodies: []body{tutuBody, robedBody}, gentle: true,
		head: head{mane: longHair, skull: roundSkull, mask: heartFace, mouth: smile},
	},
	{name: "dancer", shape: dex.ShapeHumanoid, bodies: []body{tutuBody, dancerBody, robedBody}, head: inventedHead, gentle: true},
	{
		name: "knight", shape: dex.ShapeHumanoid, bodies: []body{dungareesBody, capedBody.holding(spot{x: -36, y: -30}.place(sword))},
		head: head{skull: boxSkull, mask: solid(steel, "M-34-30H34V30H14V10L20 6V-10H-20V6L-14 10V30H-34Z"), mouth: smirk},
	},
	{
		name: "alien", shape: dex.ShapeUpright,
		bodies: []body{crossLeggedBody, capedBody.backed(spot{x: 16, y: -20, scale: 1.3}.place(whipTail)).holding(spot{x: -80, y: 14}.place(crystalBall))},
		head:   head{ears: feeler, skull: domeSkull, mouth: line("M-3 10h6")},
	},
	{name: "genie", shape: dex.ShapeArms, bodies: []body{genieBody}, head: inventedHead},
	{name: "sprite", shape: dex.ShapeArms, bodies: []body{spriteBody}, head: inventedHead, gentle: true},
	{name: "ghost", shape: dex.ShapeArms, bodies: []body{sheetBody}, head: head{mouth: tongue}},
	{name: "wisp", shape: dex.ShapeBall, bodies: []body{wispBody}, head: head{mouth: fangs}},
}

var sword = solid(steel, "M-4-6V-42L0-50L4-42V-6Z") + tube(gold, 3, "M-8-5H8M0-4V8")

var kickingBody = body{
	shoulders: []spot{{x: 18, y: -44, turn: 10, scale: .8}},
	behind: tube(coat, 9, "M12-24L14-5h8M4-28L-20-32L-42-44") + solid(accent, "M-40-36L-52-42L-48-62Q-40-62-38-48Z") +
		tube(coat, 6.5, "M20-46L36-40L40-50M2-48L-12-48") + solid(pale, dot(41, -53, 5.5)+dot(-15, -49, 5.5)),
	torso: "M2-56L28-50L20-22Q8-14-2-26Z",
	flank: spot{x: 12, y: -38, scale: .7},
	belly: solid(accent, "M-6-32L26-28v6L-6-26Z"),
	necks: []spot{{x: 16, y: -68, scale: .9, turn: 8}},
}

var sheetBody = body{
	footprint: 26,
	shoulders: spot{x: 22, y: -62, turn: -6, scale: .8}.andOpposite(),
	behind:    mirrored(solid(coat, "M24-54Q42-62 52-48L47-46L49-38L42-41L39-34Q34-42 26-38Z")),
	flank:     spot{y: -30, scale: 1.2},
	face: &skull{
		outline: "M0-86C22-86 30-68 30-50Q30-28 38-12Q26-10 20-19Q14-6 4-16Q-4-4-12-17Q-22-8-32-14Q-29-32-30-50C-30-68-22-86 0-86Z",
		top:     spot{y: -84}, face: spot{y: -58, scale: 1.15},
	},
}

var wispBody = body{
	footprint: 22,
	shoulders: spot{x: 26, y: -30, turn: 20, scale: .7}.andOpposite(),
	behind:    solid(wisp, "M0-6C-44-6-48-46-36-70L-28-60Q-28-88-2-98Q-6-84 8-76L18-90Q22-72 32-64L40-72C50-40 42-6 0-6Z"),
	flank:     spot{y: -44, scale: 1.2},
	face:      &skull{outline: dot(0, -40, 27), top: spot{y: -65, scale: .7}, face: spot{y: -42, scale: 1.1}},
}
