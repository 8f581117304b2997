package art

import "github.com/tallgrass/tallgrass/game/dex"

var (
	petals = mirrored(placeAll([]spot{{turn: 26}, {turn: 77}, {turn: 128}}, solid(accent, oval(0, -29, 13, 13))))
	fronds = mirrored(solid(leaf, "M0 2C14-12 36-8 44 12C30 2 16 6 0 2Z")+solid(lime, "M0 2C4-18 24-24 36-16C24-12 14-2 0 2Z")) + solid(leaf, "M0 2C-10-8-6-20 0-24C6-20 10-8 0 2Z")
	leaves = mirrored(solid(leaf, "M0-4C8-24 30-26 40-18C32-2 14 2 0-4Z") + line("M6-6L28-16"))
)

var plantKinds = []kind{
	{name: "radish", shape: dex.ShapeLegs, bodies: []body{radishBody}, head: head{hat: spot{scale: 1.5}.place(leafTuft)}, gentle: true},
	{
		name: "flower", shape: dex.ShapeHumanoid, gentle: true,
		bodies: []body{stemBody, bellBody.backed(spot{y: -14, scale: 1.2}.place(leaves))},
		head:   head{mane: petals, skull: roundSkull},
	},
	{name: "pitcher", shape: dex.ShapeBlob, bodies: []body{stemBody, pitcherBody}, head: head{skull: bunSkull, mouth: laugh}},
	{name: "mushroom", shape: dex.ShapeBlob, bodies: []body{bootedBody}, head: head{hat: spot{y: 6, scale: 1.25}.place(toadstool)}, gentle: true},
	{
		name: "palm", shape: dex.ShapeLegs, bodies: []body{palmBody}, gentle: true,
		head: head{hat: spot{scale: 1.25}.place(fronds) + mirrored(solid(clay, dot(12, 7, 7))) + solid(clay, dot(0, 9, 7))},
	},
	{name: "tree", shape: dex.ShapeBlob, bodies: []body{treeBody}},
	{name: "cactus", shape: dex.ShapeBlob, bodies: []body{pottedBody.backed(mirrored(tube(coat, 10, "M24-34H40V-54") + line("M47-48h4M40-61v-4")))}},
	{name: "bulb", shape: dex.ShapeBlob, bodies: []body{huskBody}, gentle: true},
	{name: "vines", shape: dex.ShapeLegs, bodies: []body{tangledBody}},
	{name: "burr", shape: dex.ShapeBall, bodies: []body{burrBody}},
}

var leafTuft = mirrored(solid(lime, "M0 2C4-10 14-16 22-14C20-4 10 2 0 2Z")) + solid(leaf, "M0 2C-10-6-8-20 0-26C8-20 10-6 0 2Z")

var radishBody = body{
	shoulders: spot{x: 22, y: -30, turn: 20, scale: .7}.andOpposite(),
	behind:    mirrored(tube(pale, 4, "M10-14l4 11h6")),
	flank:     spot{y: -40, scale: 1.2},
	belly:     patch(pale, oval(0, -6, 24, 13)),
	face:      &skull{outline: "M0-64C20-64 31-52 31-38C31-20 10-16 0-5C-10-16-31-20-31-38C-31-52-20-64 0-64Z", top: spot{y: -63}, face: spot{y: -40, scale: 1.1}},
}

var stemBody = body{
	shoulders: spot{x: 4, y: -10, turn: 30, scale: .6}.andOpposite(),
	behind:    tube(leaf, 6, "M0-50Q4-26 0-12L-9-3M0-12L9-3") + spot{y: -16}.place(leaves),
	necks:     []spot{{y: -62}},
}

var pitcherBody = body{
	footprint: 36,
	shoulders: spot{x: 24, y: -40, turn: 6, scale: .7}.andOpposite(),
	behind:    spot{y: -2, scale: 1.35}.place(leaves) + solid(leaf, "M14-74C2-104-26-106-40-94C-26-84-8-84 14-74Z") + tube(leaf, 2.6, "M22-70C48-92 56-64 44-62"),
	flank:     spot{y: -24, scale: 1.2},
	face:      &skull{outline: "M-25-70C-18-54-33-44-32-26C-30-6-14-2 0-2S30-6 32-26C33-44 18-54 25-70Z", top: spot{x: 8, y: -76, scale: .7}, face: spot{y: -37, scale: 1.1}},
	front:     solid(rose, oval(0, -70, 30, 10)) + solid(night, oval(0, -70, 22, 5.5)) + patch(white, "M-16-73l3 6 3-7ZM-3-75l3 7 3-7ZM10-74l3 7 3-6Z"),
}

var treeBody = body{
	footprint: 38,
	shoulders: spot{x: 20, y: -20, turn: 24, scale: .6}.andOpposite(),
	behind: mirrored(tube(coat, 6, "M18-36L38-44L42-58M38-44l10-1")) +
		solid(leaf, "M-30-62a15 15 0 0 1-6-27a18 18 0 0 1 26-12a16 16 0 0 1 26 1a17 17 0 0 1 22 14a14 14 0 0 1-8 24Z"),
	flank: spot{y: -24},
	face:  &skull{outline: "M-24-72Q0-64 24-72C20-46 22-18 34 0H12L4-5L-6 0H-34C-22-18-20-46-24-72Z", top: spot{y: -70}, face: spot{y: -44}},
}

var tangledBody = body{
	footprint: 36,
	shoulders: spot{x: 24, y: -44, scale: .7}.andOpposite(),
	behind: mirrored(solid(clay, oval(14, -4, 10, 5)) + tube(coat, 5, "M26-52C52-54 54-78 42-76Q36-72 42-68M28-28C50-18 58-40 48-42M12-66C14-88 30-88 28-80") +
		solid(leaf, "M44-24Q46-12 58-12Q56-24 44-24Z")),
	belly: tube(coat, 5, "M-36-50Q-10-58 14-76M-14-76Q10-56 36-54M-36-30Q-10-10 26-14M36-32Q14-16-20-10M-28-66Q-36-40-22-14M28-66Q36-40 22-14"),
	face:  &skull{outline: dot(0, -40, 33), top: spot{y: -71}, face: spot{y: -41}},
}

var palmBody = body{
	shoulders: spot{x: 16, y: -20, turn: 26, scale: .6}.andOpposite(),
	belly:     streak(deep, 2, "M-24-24q24 8 48 0M-24-13q24 8 48 0"),
	face:      &skull{outline: "M-18-82H18C26-60 24-30 22-12L29 1H7L0-5L-7 1H-29L-22-12C-24-30-26-60-18-82Z", top: spot{y: -82}, face: spot{y: -49}},
}
