package art

import "github.com/tallgrass/tallgrass/game/dex"

var (
	mouseHead = head{ears: mouseEar, skull: foxSkull, mask: paleChin, mouth: whiskers + buckTeeth}
	catHead   = head{ears: catEar, skull: tuftedSkull, mask: paleChin + tabbyStripes, mouth: whiskers + pinkNose + catSmile}
	foxHead   = head{ears: tallEar, skull: foxSkull, mask: paleCheeks, mouth: nose + catSmile}
	apeHead   = head{ears: sideEar, skull: roundSkull, mask: heartFace, mouth: line("M-2 5v1M2 5v1") + spot{y: 2}.place(grin)}
	bearHead  = head{ears: roundEar, skull: bunSkull, mouth: muzzle}

	lionMane = solid(accent, "M0-33L10-28L22-31L25-20L36-15L32-4L39 6L30 13L31 25L19 26L12 37L0 32L-12 37L-19 26L-31 25L-30 13L-39 6L-32-4L-36-15L-25-20L-22-31L-10-28Z")
	ruff     = solid(pale, "M-26 4L-31 20L-21 20L-21 32L-10 28L-2 41L7 29L18 33L19 21L30 21L25 4Z")
	quills   = solid(accent, "M-22-30L-26-58L-12-50L-8-72L4-56L16-74L21-55L38-65L36-46L55-48L44-32L59-24L42-16L50-6H20Z")

	longMuzzle = patch(pale, oval(-23, 26, 17, 14))
	longMouth  = patch(ink, oval(-24, 20, 1.6, 2.4)+oval(-15, 23, 1.6, 2.4)) + line("M-15 30q7-1 10-6")
	horseMane  = solid(tint, "M-4-24Q18-36 30-22L26-18Q42-12 40 2L34-1Q46 12 40 26L35 20Q38 36 26 42L14 4Z")
	broadNose  = solid(pale, oval(0, 13, 17, 10)) + patch(ink, oval(-6, 11, 2, 2.6)+oval(6, 11, 2, 2.6))
	trunk      = solid(coat, "M-7 3C-8 16-8 24-15 24Q-19 23-20 18L-27 20C-24 40 8 38 7 3") + line("M-5 12h6M-6 18l5 1")
	tusks      = mirrored(solid(bone, "M9 11Q12 24 25 20Q16 18 15 9Z"))
)

var mammalKinds = []kind{
	{name: "mouse", shape: dex.ShapeUpright, bodies: []body{cubBody, pearBody, hopperBody}, head: mouseHead, tail: mouseTail, gentle: true},
	{name: "rat", shape: dex.ShapeQuadruped, bodies: []body{scurryingBody}, head: mouseHead, tail: mouseTail},
	{name: "cat", shape: dex.ShapeQuadruped, bodies: []body{sittingBody, prowlingBody}, head: catHead, tail: catTail},
	{name: "kitten", bodies: []body{cheeringBody}, head: catHead, tail: catTail, gentle: true},
	{
		name: "tiger", shape: dex.ShapeUpright, tail: ringTail,
		bodies: []body{cubBody, wavingBody.wearing(tigerStripes), bruiserBody},
		head:   head{ears: roundEar, skull: tuftedSkull, mask: paleChin + tigerMask, mouth: nose + fangs},
	},
	{
		name: "lion", shape: dex.ShapeQuadruped, bodies: []body{pupBody, prowlingBody}, tail: tuftTail,
		head: head{mane: lionMane, ears: nub, skull: bunSkull, mouth: muzzle},
	},
	{
		name: "dog", shape: dex.ShapeQuadruped, bodies: []body{pupBody, prowlingBody}, tail: bushyTail,
		head: head{mane: ruff, ears: floppyEar, skull: boxSkull, mask: blaze, mouth: solid(blush, "M-3 11v4c0 5 6 5 6 0v-4Z") + nose + line("M-7 9q4 5 7-1q3 6 7 1")},
	},
	{
		name: "wolf", shape: dex.ShapeQuadruped, bodies: []body{pouncingBody, prowlingBody}, tail: bushyTail,
		head: head{mane: ruff, ears: pointedEar, skull: tuftedSkull, mask: paleCheeks, mouth: nose + fangs},
	},
	{
		name: "fox", shape: dex.ShapeQuadruped, head: foxHead, tail: bushyTail,
		bodies: []body{
			sittingBody.backed(spot{x: 16, y: -18, turn: -24, scale: 1.1}.place(bushyTail)),
			prowlingBody.backed(placeAll([]spot{{x: 20, y: -54, turn: -56, scale: 1.15}, {x: 28, y: -52, turn: -32, scale: 1.15}, {x: 28, y: -44, turn: 40, scale: .8}}, bushyTail)),
		},
	},
	{
		name: "fennec", shape: dex.ShapeQuadruped, bodies: []body{sittingBody, pupBody},
		head: head{ears: spot{scale: 1.35}.place(fennecEar), skull: foxSkull, mask: paleCheeks, mouth: nose + catSmile}, gentle: true,
	},
	{name: "jackal", shape: dex.ShapeUpright, bodies: []body{wavingBody, capedBody}, head: foxHead, tail: bushyTail},
	{
		name: "rabbit", shape: dex.ShapeUpright, bodies: []body{cubBody, hopperBody}, tail: pomTail, gentle: true,
		head: head{ears: rabbitEar, skull: bunSkull, mask: paleChin, mouth: buckTeeth},
	},
	{
		name: "jackalope", shape: dex.ShapeQuadruped, bodies: []body{scurryingBody, pouncingBody, tyrantBody}, tail: pomTail,
		head: head{ears: spot{x: -6, y: -3, turn: -16}.place(antler) + spot{x: 3, y: 4, turn: 40, scale: .85}.place(rabbitEar), skull: bunSkull, mask: paleChin, mouth: buckTeeth},
	},
	{
		name: "squirrel", shape: dex.ShapeUpright, bodies: []body{cubBody, pearBody}, tail: squirrelTail, gentle: true,
		head: head{ears: spot{scale: .8}.place(pointedEar), skull: bunSkull, mask: paleCheeks, mouth: buckTeeth},
	},
	{
		name: "otter", shape: dex.ShapeUpright, bodies: []body{slinkingBody}, tail: thickTail,
		head: head{ears: spot{scale: .7}.place(roundEar), skull: wideSkull, mask: paleChin, mouth: whiskers + nose + catSmile},
	},
	{
		name: "badger", shape: dex.ShapeQuadruped, bodies: []body{scurryingBody, lowBody}, tail: ringTail,
		head: head{ears: nub, skull: foxSkull, mask: patch(pale, dot(0, 0, 34)) + patch(deep, oval(14, -1, 12, 9)+oval(-14, -1, 12, 9)), mouth: nose + catSmile},
	},
	{
		name: "armadillo", shape: dex.ShapeArmor, tail: thickTail,
		bodies: []body{armadilloBody, armadilloBody.backed(spot{x: 2, y: -6}.place(quills)).holding(mirrorAt(-22, spot{x: 13, y: -8}.place(claws)))},
		head:   head{ears: lambEar, skull: pointedSkull, mask: paleChin, mouth: patch(ink, dot(-35, 11, 3.6)) + line("M-18 15q8 2 13-3")},
	},
	{
		name: "hedgehog", shape: dex.ShapeQuadruped, bodies: []body{scurryingBody.backed(quills)}, tail: stubTail,
		head: head{ears: nub, skull: pointedSkull, mask: paleChin, mouth: patch(ink, dot(-35, 11, 3.6)) + line("M-18 15q8 2 13-3")},
	},
	{
		name: "mole", shape: dex.ShapeBlob, bodies: []body{burrowingBody, minerBody},
		head: head{skull: bunSkull, mask: paleChin, mouth: whiskers + solid(white, "M-3 10v6h6v-6") + solid(rose, "M0 1l3 2 4-1-1 4 2 3-4 1-4 3-4-3-4-1 2-3-1-4 4 1Z")},
	},
	{name: "monkey", shape: dex.ShapeUpright, bodies: []body{cheeringBody, wavingBody, apeBody}, head: apeHead, tail: monkeyTail},
	{name: "ape", shape: dex.ShapeHumanoid, bodies: []body{shaggyBody, apeBody}, head: apeHead, tail: stubTail},
	{name: "bear", shape: dex.ShapeUpright, bodies: []body{cubBody, stoutBody}, head: bearHead, tail: stubTail},
	{
		name: "sleeper", bodies: []body{cubBody, slumpedBody}, tail: stubTail, gentle: true,
		head: head{ears: roundEar, skull: bunSkull, eyes: &shutEye, mouth: muzzle + streak(water, 2, "M33-22h7l-7 8h7M44-36h9l-9 10h9")},
	},
	{
		name: "kangaroo", shape: dex.ShapeUpright, tail: thickTail, gentle: true,
		bodies: []body{hopperBody.wearing(joey)},
		head:   head{ears: spot{turn: 16, scale: .9}.place(longEar), skull: snoutSkull, mouth: muzzle},
	},
	{
		name: "bat", shape: dex.ShapeWings, bodies: []body{batBody}, tail: stubTail, implied: flier,
		head: head{ears: tallEar, skull: roundSkull, mouth: pinkNose + fangs},
	},
	{
		name: "horse", shape: dex.ShapeQuadruped, bodies: []body{fawnBody, steedBody}, tail: horseTail,
		head: head{mane: horseMane, ears: spot{scale: .8, turn: -12}.place(pointedEar), skull: longSkull, mask: longMuzzle, mouth: longMouth},
	},
	{
		name: "deer", shape: dex.ShapeQuadruped, bodies: []body{fawnBody, steedBody}, tail: pomTail, gentle: true,
		head: head{ears: spot{x: -4, scale: 1.3, turn: -8}.place(antler) + spot{x: 2, y: 4}.place(lambEar), skull: foxSkull, mask: blaze, mouth: nose + smile},
	},
	{
		name: "bull", shape: dex.ShapeQuadruped, bodies: []body{oxBody}, tail: tuftTail,
		head: head{ears: spot{x: 4, y: 6, turn: 14}.place(lambEar) + bullHorn, skull: boxSkull, mouth: broadNose + tube(gold, 1.6, "M-4 19a5 5 0 1 0 8 0")},
	},
	{
		name: "sheep", shape: dex.ShapeQuadruped, bodies: []body{woollyBody}, tail: pomTail, gentle: true,
		head: head{ears: ramHorn, skull: roundSkull, mask: heartFace, mouth: pinkNose + catSmile},
	},
	{
		name: "pig", shape: dex.ShapeQuadruped, bodies: []body{lowBody, heavyBody}, tail: curlTail,
		head: head{ears: lambEar, skull: bunSkull, mouth: mirrored(solid(bone, "M9 16Q18 15 17 6Q13 11 9 11Z")) + solid(rose, oval(0, 10, 10, 7)) + line("M-3 9v3M3 9v3")},
	},
	{
		name: "hippo", shape: dex.ShapeQuadruped, bodies: []body{lowBody, heavyBody}, tail: whipTail, gentle: true,
		head: head{
			ears: spot{scale: .7}.place(roundEar), skull: hippoSkull, eyes: &drowsyEye, mask: patch(pale, oval(0, 24, 34, 16)),
			mouth: patch(ink, oval(-8, 14, 2, 2.6)+oval(8, 14, 2, 2.6)) + mirrored(solid(white, "M9 24v5h5v-6")) + line("M-20 20q20 9 40 0"),
		},
	},
	{
		name: "rhino", shape: dex.ShapeQuadruped, bodies: []body{heavyBody, tyrantBody}, tail: tuftTail,
		head: head{ears: spot{scale: .75}.place(pointedEar), skull: jawSkull, mouth: solid(bone, "M-38 6Q-46-10-39-26Q-35-8-24 1Q-30 8-38 6Z") + line("M-38 18q20 4 32-2")},
	},
	{
		name: "elephant", shape: dex.ShapeQuadruped, bodies: []body{lowBody, heavyBody}, tail: tuftTail, gentle: true,
		head: head{mane: mirrored(solid(coat, "M14-14C40-32 46 4 32 20Q22 22 18 10Z") + patch(accent, oval(29, -1, 6, 12))), skull: roundSkull, mouth: tusks + trunk},
	},
	{
		name: "tapir", shape: dex.ShapeHumanoid, bodies: []body{pearBody, stoutBody}, tail: stubTail, gentle: true,
		head: head{ears: spot{scale: .8}.place(roundEar), skull: bunSkull, eyes: &drowsyEye, mouth: spot{y: 1, scale: .8}.place(trunk)},
	},
}

var (
	tigerStripes = mirrored(patch(night, "M19-28l-10 2 10 3ZM17-37l-9 2 10 3Z"))
	claws        = solid(bone, "M-7-4L-8 9L-3 1L0 11L3 1L8 9L7-4Z") + solid(coat, oval(0, -3, 8, 5))
	joey         = mirrored(solid(coat, oval(6, -35, 2.6, 5))) + solid(coat, oval(0, -26, 9, 8)) +
		patch(ink, dot(-3.5, -27, 1.5)+dot(3.5, -27, 1.5)) + solid(pale, "M-13-22Q0-18 13-22C13-2-13-2-13-22Z")
)

var armadilloBody = body{
	footprint: 42,
	shoulders: []spot{{x: 12, y: -48, turn: -26, scale: .7}},
	tails:     []spot{{x: 36, y: -12, turn: 10, scale: .8}},
	behind:    tube(coat, 9, "M-10-14l-2 9M26-14v9"),
	torso:     "M-22-12C-28-70 44-72 42-12Q10-6-22-12Z",
	belly:     streak(deep, 7, "M-4-58Q8-36 3-6M16-58Q28-36 24-6") + line("M-8-58Q4-36-1-6M0-58Q12-36 7-6M12-58Q24-36 20-6M20-58Q32-36 28-6"),
	necks:     []spot{{x: -20, y: -32, scale: .92}},
}

var burrowingBody = body{
	footprint: 44,
	shoulders: spot{x: 20, y: -16, turn: 4, scale: .7}.andOpposite(),
	torso:     "M-24-44L-26-8H26L24-44Z",
	belly:     patch(pale, oval(0, -12, 14, 18)),
	necks:     []spot{{y: -48}},
	front:     solid(clay, "M-44 0Q-38-16-24-14Q-12-20 0-15Q12-20 24-14Q38-16 44 0Q0 6-44 0Z") + mirrored(spot{x: 22, y: -16, turn: -10}.place(claws)),
}

var slumpedBody = body{
	footprint: 52,
	shoulders: spot{x: 26, y: -54, scale: .8}.andOpposite(),
	torso:     "M0-76C30-76 47-50 47-28C47-6 26-1 0-1S-47-6-47-28C-47-50-30-76 0-76Z",
	flank:     spot{y: -44, scale: 1.6},
	belly:     patch(pale, oval(0, -26, 24, 21)) + line("M-2-19l4 4m0-4l-4 4"),
	over:      mirrored(solid(coat, "M36-54C40-38 22-30 16-36Q12-42 24-50") + solid(coat, oval(38, -12, 13, 13)) + patch(accent, oval(38, -9, 6, 5)+dot(32, -17, 2)+dot(38, -19, 2)+dot(44, -17, 2))),
	necks:     []spot{{y: -74, scale: 1.05}},
}

var minerBody = body{
	footprint: 54,
	shoulders: spot{x: 24, y: -24, turn: 14, scale: .7}.andOpposite(),
	behind:    mirrored(tube(coat, 12, "M22-42Q42-42 45-58") + spot{x: 46, y: -64, turn: 186, scale: 1.4}.place(claws)),
	torso:     "M-22-66C-34-50-34-24-32-8H32C34-24 34-50 22-66Z",
	belly:     patch(pale, oval(0, -22, 19, 24)),
	necks:     []spot{{y: -68, scale: 1.1}},
	front:     solid(clay, "M-57 0Q-52-16-34-14Q-16-22 0-16Q16-20 34-13Q52-16 57 0Q0 6-57 0Z"),
}
