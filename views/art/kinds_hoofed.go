package art

import "github.com/tallgrass/tallgrass/game/dex"

var (
	longMuzzle = patch(pale, oval(-23, 26, 17, 14))
	longMouth  = patch(ink, oval(-24, 20, 1.6, 2.4)+oval(-15, 23, 1.6, 2.4)) + line("M-15 30q7-1 10-6")
	horseMane  = solid(tint, "M-4-24Q18-36 30-22L26-18Q42-12 40 2L34-1Q46 12 40 26L35 20Q38 36 26 42L14 4Z")
	broadNose  = solid(pale, oval(0, 13, 17, 10)) + patch(ink, oval(-6, 11, 2, 2.6)+oval(6, 11, 2, 2.6))
	trunk      = solid(coat, "M-7 3C-8 16-8 24-15 24Q-19 23-20 18L-27 20C-24 40 8 38 7 3") + line("M-5 12h6M-6 18l5 1")
	tusks      = mirrored(solid(bone, "M9 11Q12 24 25 20Q16 18 15 9Z"))
)

var hoofedKinds = []kind{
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
