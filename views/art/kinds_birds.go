package art

import "github.com/tallgrass/tallgrass/game/dex"

var (
	shortBeak  = solid(amber, "M-6 6Q0 1 6 6L0 14Z")
	hookedBeak = solid(gold, "M5 4C-2-1-16 1-15 17Q-9 11 4 12Q7 8 5 4Z")
	longBeak   = solid(amber, "M3 4Q-8 1-36 14Q-8 15 3 12Q6 8 3 4Z") + streak(ink, 1.2, "M-28 13L2 8")
	duckBill   = solid(amber, "M-8 5Q-2 1 5 5Q12 8 9 13C0 20-24 18-22 11Q-18 7-8 5Z") + streak(ink, 1.2, "M-20 13Q-4 16 8 11")
	hawkHead   = head{ears: spot{turn: 30}.place(plume), skull: tuftedSkull, mask: paleChin, mouth: hookedBeak}
)

var birdKinds = []kind{
	{
		name: "songbird", shape: dex.ShapeWings, tail: fanTail, implied: flier,
		bodies: []body{fledglingBody, perchedBody, soaringBody},
		head:   head{skull: roundSkull, mask: paleCheeks, mouth: shortBeak},
	},
	{name: "hawk", shape: dex.ShapeWings, bodies: []body{perchedBody, soaringBody}, head: hawkHead, tail: forkTail, implied: flier},
	{name: "phoenix", bodies: []body{phoenixBody}, head: hawkHead, implied: flier},
	{name: "heron", shape: dex.ShapeWings, bodies: []body{waderBody}, head: head{skull: roundSkull, mouth: longBeak}, tail: forkTail, implied: flier},
	{
		name: "owl", shape: dex.ShapeWings, bodies: []body{roostingBody}, tail: fanTail, implied: flier,
		head: head{ears: plume, skull: wideSkull, mask: patch(pale, dot(-12, 0, 13)+dot(12, 0, 13)), mouth: shortBeak},
	},
	{name: "duck", shape: dex.ShapeWings, bodies: []body{duckBody}, head: head{skull: roundSkull, mouth: duckBill}, tail: stubTail, implied: flier},
	{
		name: "penguin", shape: dex.ShapeHumanoid, bodies: []body{roostingBody}, tail: stubTail, implied: flier,
		head: head{skull: roundSkull, mask: heartFace, mouth: shortBeak},
	},
	{
		name: "fowl", shape: dex.ShapeLegs, tail: fanTail, implied: flier,
		bodies: []body{fledglingBody, runnerBody},
		head:   head{skull: roundSkull, mouth: solid(scarf, oval(0, 17, 4, 6)) + shortBeak},
	},
	{
		name: "ostrich", shape: dex.ShapeLegs, bodies: []body{ostrichBody}, tail: pomTail, implied: flier,
		head: head{skull: roundSkull, mask: heartFace, mouth: spot{scale: 1.3, y: -1}.place(shortBeak)},
	},
}

var phoenixBody = body{
	footprint: 30,
	shoulders: spot{x: 22, y: -62, turn: -26, scale: .95}.andOpposite(),
	behind: mirrored(solid(tint, "M2-26C10-10 26-22 40-2C20 2 4-4 0-20Z")+
		solid(tint, "M10-52Q36-60 54-94Q62-78 55-68Q62-62 53-53Q58-45 46-40Q47-31 34-31Q30-23 12-30Z")+
		solid(coat, "M10-54Q32-60 47-81Q50-66 42-61Q46-52 35-49Q36-40 26-41Q22-34 12-38Z")) + solid(pale, "M0-26Q12-10 0 2Q-12-10 0-26Z"),
	torso: "M-10-68C-10-54-20-48-15-34Q-10-20 0-20T15-34C20-48 10-54 10-68Z",
	flank: spot{y: -38, scale: .7},
	belly: patch(pale, oval(0, -40, 9, 14)),
	over:  mirrored(tube(amber, 2.6, "M7-23l2 7")),
	necks: []spot{{y: -74, scale: .8}},
}

var duckBody = body{
	zoom:      1.08,
	footprint: 34,
	shoulders: []spot{{x: 8, y: -38, turn: -12, scale: .85}},
	behind:    solid(amber, "M-8-12V-5L-21 1H-2L-3-12ZM9-12V-5L0 1H19L14-12Z"),
	torso:     "M-24-52C-38-26-22-9 2-9C26-9 38-24 40-44Q28-36 16-39Q4-40 0-54Z",
	flank:     spot{x: 6, y: -28},
	belly:     patch(pale, oval(-22, -24, 15, 19)),
	over:      solid(deep, "M-4-31C4-39 18-33 27-32Q24-17 8-18Q-6-20-4-31Z"),
	necks:     []spot{{x: -13, y: -62}},
}

var ostrichBody = body{
	footprint: 34,
	tails:     []spot{{x: 30, y: -52, turn: -20, scale: 1.3}},
	behind:    tube(amber, 3.6, "M2-32L-14-20L-18-2H-28M14-32L20-16L38-14l2 8") + tube(pale, 7, "M-8-46Q-26-50-24-84"),
	torso:     "M-14-52C-6-66 30-68 36-48Q38-38 29-38Q28-29 19-32Q14-25 6-30Q-2-26-6-33Q-18-36-14-52Z",
	flank:     spot{x: 12, y: -48},
	over:      solid(pale, "M0-50Q14-58 28-48Q24-42 19-44Q15-38 10-42Q2-40 0-50Z"),
	necks:     []spot{{x: -24, y: -86, scale: .74}},
}
