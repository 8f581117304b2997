package art

var roundBody = body{
	shoulders: spot{x: 25, y: -36, turn: 14, scale: .9}.andOpposite(),
	tails:     []spot{{x: 27, y: -18, turn: 4, scale: .9}},
	flank:     spot{y: -42, scale: 1.5},
	face:      &skull{outline: dot(0, -35, 34), top: spot{y: -67}, ear: spot{x: 21, y: 10, turn: 34}, face: spot{x: -2, y: -35, scale: 1.25}},
}

var puffBody = body{
	footprint: 24,
	shoulders: spot{x: 26, y: -46, turn: 18, scale: .85}.andOpposite(),
	flank:     spot{y: -50, scale: 1.4},
	behind:    solid(pale, dot(-36, -14, 5)+dot(34, -12, 3.5)),
	face: &skull{
		outline: "M-12-73a15 15 0 0 1 24 0a15 15 0 0 1 19 17a15 15 0 0 1 0 23a15 15 0 0 1-19 16a15 15 0 0 1-24 0a15 15 0 0 1-19-16a15 15 0 0 1 0-23a15 15 0 0 1 19-17Z",
		top:     spot{y: -76}, ear: spot{x: 22, y: 12, turn: 36}, face: spot{x: -1, y: -46, scale: 1.2},
	},
}

var burrBody = body{
	zoom:      .97,
	shoulders: spot{x: 25, y: -42, turn: 10, scale: .9}.andOpposite(),
	behind:    mirrored(solid(accent, "M14-66L33-71L30-54L45-47L33-37L43-23L28-21L29-4L13-11L0-1")),
	flank:     spot{y: -44, scale: 1.4},
	belly:     patch(pale, oval(0, -8, 26, 14)),
	face:      &skull{outline: oval(0, -39, 32, 30), top: spot{y: -67}, ear: spot{x: 15, y: 6, turn: 20}, face: spot{x: -1, y: -41, scale: 1.2}},
}

var dumplingBody = body{
	footprint: 38,
	shoulders: spot{x: 22, y: -32, turn: -2, scale: .9}.andOpposite(),
	tails:     []spot{{x: 31, y: -14, turn: -6, scale: .85}},
	flank:     spot{y: -36, scale: 1.5},
	face: &skull{
		outline: "M0-57C24-57 38-34 38-18C38-2 20 0 0 0S-38-2-38-18C-38-34-24-57 0-57Z",
		top:     spot{y: -55}, ear: spot{x: 20, y: 10, turn: 30}, face: spot{x: -2, y: -27, scale: 1.25},
	},
}

var ringedBody = body{
	footprint: 22,
	shoulders: spot{x: 19, y: -54, turn: -2, scale: .85}.andOpposite(),
	behind:    tube(accent, 4, "M-26-41C-62-22-36-17 2-24C40-32 64-47 26-47"),
	flank:     spot{y: -52, scale: 1.3},
	face:      &skull{outline: dot(0, -45, 30), top: spot{y: -73}, ear: spot{x: 18, y: 9, turn: 32}, face: spot{x: -1, y: -50, scale: 1.1}},
	front:     streak(ink, 4+2*outlineWeight, "M-30-21Q2-21 32-33") + streak(accent, 4, "M-36-21.5Q0-19 37-35"),
}

var spriteBody = body{
	footprint: 22,
	shoulders: spot{x: 20, y: -58, turn: -2, scale: .9}.andOpposite(),
	behind:    mirrored(tube(coat, 7, "M22-46Q36-38 42-44") + solid(pale, "M38-48l-1-7 5 2 4-5 2 6 6 0C54-36 38-34 38-48Z")),
	flank:     spot{y: -56, scale: 1.2},
	face: &skull{
		outline: "M0-80C18-80 28-68 28-52C28-36 18-30 14-22Q13-15 22-12C0-4-28-24-28-52C-28-68-18-80 0-80Z",
		top:     spot{y: -78}, ear: spot{x: 17, y: 8, turn: 30}, face: spot{x: -1, y: -55, scale: 1.05},
	},
}

var boulderBody = body{
	footprint: 44,
	shoulders: spot{x: 20, y: -54, turn: -4, scale: .9}.andOpposite(),
	behind:    mirrored(tube(coat, 9, "M24-46Q42-44 41-18") + solid(accent, "M30-3C25-24 56-24 52-3Q41 3 30-3Z") + line("M38-7v6M45-7v6")),
	flank:     spot{y: -48, scale: 1.2},
	belly:     patch(pale, oval(0, -16, 20, 11)),
	face: &skull{
		outline: "M-14-71H13Q27-66 30-52L28-32Q22-20 10-17H-11Q-24-21-29-33L-30-52Q-26-66-14-71Z",
		top:     spot{y: -69}, ear: spot{x: 18, y: 6, turn: 28}, face: spot{y: -46, scale: 1.1},
	},
}

var topBody = body{
	footprint: 20,
	shoulders: spot{x: 10, y: -42, turn: 4}.andOpposite(),
	behind:    mirrored(solid(coat, oval(33, -30, 8, 9)) + solid(accent, dot(22, -37, 3))),
	torso:     "M-18-46H18Q18-24 0-8Q-18-24-18-46Z",
	flank:     spot{y: -32, scale: .7},
	belly:     streak(accent, 4, "M-18-32q18 8 36 0M-18-23q18 8 36 0"),
	necks:     []spot{{y: -59, scale: 1.05}},
}

var genieBody = body{
	footprint: 20,
	shoulders: spot{x: 12, y: -44, turn: 2}.andOpposite(),
	behind:    tube(coat, 8, "M-16-44Q-32-40-36-52") + solid(accent, dot(-37, -56, 7)),
	torso:     "M-20-50H20C22-30 8-28 6-21Q6-15 16-14C4-2-14-12-14-26Q-22-36-20-50Z",
	flank:     spot{y: -36, scale: .8},
	belly:     solid(accent, "M-20-29H20v5H-20Z"),
	over:      tube(coat, 8, "M19-45Q32-38 24-32") + solid(accent, dot(20, -31, 6.5)),
	necks:     []spot{{y: -64, scale: .92}},
}

var puddingBody = body{
	footprint: 44,
	shoulders: spot{x: 22, y: -36, turn: 6}.andOpposite(),
	flank:     spot{y: -38, scale: 1.4},
	belly:     patch(deep, "M-50-12q10 8 20 2t20 2t20-1t20-1t20 0V4H-50Z"),
	face: &skull{
		outline: "M0-66C22-66 30-46 31-28Q32-16 40-11C48-2 34 3 24 0Q14 4 2 1Q-12 4-22 0C-34 3-48-2-40-11Q-32-16-31-28C-30-46-22-66 0-66Z",
		top:     spot{y: -64}, ear: spot{x: 18, y: 10, turn: 34}, face: spot{x: -2, y: -37, scale: 1.15},
	},
}

var huskBody = body{
	footprint: 36,
	shoulders: spot{x: 20, y: -38, turn: 4}.andOpposite(),
	flank:     spot{y: -46, scale: 1.2},
	face: &skull{
		outline: "M0-76C12-74 30-56 30-34C30-12 18-4 0-4S-30-12-30-34C-30-56-12-74 0-76Z",
		top:     spot{y: -73}, ear: spot{x: 17, y: 15, turn: 44}, face: spot{x: -1, y: -44, scale: 1.05},
	},
	front: solid(accent, "M-37-30L-22-19L-12-25L0-17L12-25L22-19L37-30C38-6 22 1 0 1S-38-6-37-30Z"),
}

var snailBody = body{
	footprint: 42,
	shoulders: []spot{{x: 16, y: -42, turn: -22, scale: .9}},
	behind:    solid(accent, dot(17, -30, 24)) + line("M18-29c-6-2-4-10 3-9c12 2 10 19-2 20c-20 0-20-28-2-29"),
	torso:     "M-33-42C-32-26-38-14-40-6Q-40 1-26 1H36Q50 0 48-6C30-10 0-4-4-42Z",
	flank:     spot{x: -10, y: -14},
	belly:     patch(pale, oval(-32, -14, 12, 22)),
	necks:     []spot{{x: -18, y: -49}},
}

var pottedBody = body{
	footprint: 42,
	shoulders: spot{x: 18, y: -34, turn: 4}.andOpposite(),
	flank:     spot{y: -44, scale: 1.1},
	belly:     patch(pale, oval(-1, -10, 15, 20)),
	face: &skull{
		outline: "M-27-6V-46C-27-82 27-82 27-46V-6Z",
		top:     spot{y: -71}, ear: spot{x: 17, y: 9, turn: 34}, face: spot{x: -1, y: -47, scale: 1.05},
	},
	front: solid(accent, "M-36-12Q0-6 36-12L30 1H-30Z") + tube(accent, 5, "M-36-16Q0-10 36-16") + mirrored(solid(coat, oval(17, -17, 6, 5.5))),
}

var bellBody = body{
	footprint: 36,
	shoulders: spot{x: 12, y: -34, turn: 10}.andOpposite(),
	torso:     "M-14-44C-20-24-24-16-35-8Q-30 3-19-2Q-10 4 0-1Q10 4 19-2Q30 3 35-8C24-16 20-24 14-44Z",
	flank:     spot{y: -22},
	belly:     patch(accent, "M-40-14Q0-2 40-14V4H-40Z"),
	necks:     []spot{{y: -52, scale: 1.1}},
}

var heapBody = body{
	footprint: 46,
	shoulders: spot{x: 12, y: -50, turn: 2}.andOpposite(),
	torso:     oval(0, -20, 16, 18),
	flank:     spot{y: -20},
	necks:     []spot{{y: -52, scale: .95}, {x: -27, y: -17, turn: -18, scale: .78}, {x: 27, y: -16, turn: 18, scale: .74}},
}

var twinBody = body{
	footprint: 32,
	shoulders: spot{x: 16, y: -22, turn: 26, scale: .9}.andOpposite(),
	behind:    mirrored(solid(deep, oval(13, -3, 9, 4.5))),
	torso:     "M-30-54L-16-58Q-10-40 0-40T16-66L30-62Q24-44 23-28C26-8 14-4 0-4S-26-8-23-26Q-24-40-30-54Z",
	flank:     spot{y: -24},
	belly:     patch(pale, oval(0, -16, 13, 14)),
	necks:     []spot{{x: 24, y: -68, turn: 8, scale: .78}, {x: -25, y: -57, turn: -8, scale: .82}},
}

var stalksBody = body{
	footprint: 34,
	shoulders: spot{x: 12, y: -8, turn: 24, scale: .85}.andOpposite(),
	behind:    tube(deep, 7, "M0-16V-62M-8-14Q-26-18-32-36M8-14Q26-18 32-34"),
	torso:     "M-24-3C-24-30 24-30 24-3Q0 4-24-3Z",
	flank:     spot{y: -12, scale: .8},
	necks:     []spot{{y: -70, scale: .78}, {x: -32, y: -41, turn: -10, scale: .68}, {x: 32, y: -39, turn: 10, scale: .68}},
}
