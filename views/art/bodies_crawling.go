package art

var squiggleBodies = []body{
	{ // coiled
		footprint: 38,
		shoulders: spot{x: 4, y: -42, turn: 14}.andOpposite(),
		tails:     []spot{{x: 28, y: -12, scale: .95}},
		behind:    solid(coat, oval(0, -10, 35, 11)) + streak(accent, 4, "M-24-11l-2 6M-9-7v5M8-7v5M23-11l2 6"),
		torso:     "M-17-58C-20-44-8-38-10-32C-34-30-30-12 0-12C32-12 32-30 12-33C12-44 2-48 4-58Z",
		flank:     spot{x: 4, y: -28},
		belly:     streak(pale, 9, "M-14-54C-14-42 0-38-6-26"),
		necks:     []spot{{x: -7, y: -64, scale: .96}},
	},
	{ // rearing
		footprint: 40,
		shoulders: []spot{{x: -12, y: -38, turn: 8, scale: .9}, {x: -24, y: -38, turn: 8, scale: .9, flip: true}},
		tails:     []spot{{x: 33, y: -20, turn: -16, scale: .9}},
		torso:     "M-28-56C-24-42-36-30-34-15C-32 3-8 4 2-7C8-14 12-12 17-6C28 5 44-6 38-24L31-23C31-16 28-15 24-21C14-34 0-32-7-22C-12-16-16-19-14-26C-10-38-4-46-8-58Z",
		flank:     spot{x: 8, y: -20},
		belly:     streak(pale, 11, "M-27-52C-24-40-36-30-33-15C-30 2-8 3 2-7"),
		necks:     []spot{{x: -17, y: -63}},
	},
	{ // a grub
		footprint: 42,
		shoulders: []spot{{x: 0, y: -24, turn: -22}},
		tails:     []spot{{x: 34, y: -14, turn: -12, scale: .85}},
		behind: tube(accent, 4, "M-20-6v4M-10-6v4M5-6v4M14-6v4M29-6v4") +
			solid(coat, dot(30, -13, 10)) + solid(deep, dot(12, -16, 13)) + patch(accent, dot(16, -19, 3.5)+dot(33, -15, 2.6)),
		torso: "M-32-40C-36-30-32-24-28-22C-30 3 4 3 3-17Q3-27-3-31Q0-44-14-48Z",
		flank: spot{x: -8, y: -20, scale: .7},
		belly: patch(pale, oval(-28, -22, 12, 20)) + line("M-28-22Q-14-20-3-31"),
		necks: []spot{{x: -18, y: -53, scale: 1.05}},
	},
}

var fishBodies = []body{
	{ // deep-bodied
		shoulders: []spot{{x: -2, y: -58, turn: -14, scale: .85}},
		behind: solid(accent, "M22-42Q36-64 55-64Q52-50 46-42Q52-34 55-20Q36-20 22-42ZM-4-18Q4-4 18-8L12-24Z") +
			line("M36-46l9-9M36-38l9 9"),
		flank: spot{x: 8, y: -46, scale: 1.1},
		belly: patch(pale, oval(-10, -14, 34, 15)),
		face: &skull{
			outline: "M-44-40C-44-60-28-69-12-69C10-69 24-54 32-42C24-28 10-15-12-15C-30-15-44-24-44-40Z",
			top:     spot{x: -15, y: -67, turn: -8}, face: spot{x: -19, y: -44},
		},
		front: solid(accent, "M5-37Q20-40 21-28Q12-22 4-31"),
	},
	{ // a little whale
		footprint: 38,
		shoulders: []spot{{x: 0, y: -48, turn: -24, scale: .85}},
		behind:    solid(accent, "M40-46Q24-52 26-66Q38-65 41-57Q46-66 57-64Q57-50 40-46Z") + solid(deep, "M-34-16Q-48-12-48-5Q-34-2-24-11Z"),
		flank:     spot{x: 12, y: -36, scale: 1.1},
		belly:     patch(pale, oval(-14, -6, 40, 15)),
		face: &skull{
			outline: "M-46-32C-46-52-32-61-16-61C6-61 14-44 24-38Q35-34 37-50H44C48-22 24-7-12-7C-34-7-46-16-46-32Z",
			top:     spot{x: -18, y: -59, turn: -5}, face: spot{x: -20, y: -35, scale: 1.05},
		},
		front: solid(coat, "M2-20Q18-16 19-4Q4-2-5-14"),
	},
	{ // a puffer with a veil
		shoulders: []spot{{x: 2, y: -62, turn: -10, scale: .8}},
		behind: solid(pale, "M18-44C30-72 58-66 52-50Q60-42 51-34C58-16 30-12 18-44Z") + streak(accent, 2.5, "M30-48l14-9M32-43h16M30-38l14 10") +
			solid(accent, "M-36-42Q-54-48-55-34Q-48-24-34-32ZM-18-18l-2 11 12-7ZM0-18l7 10 4-14Z"),
		flank: spot{x: -2, y: -52, scale: 1.2},
		belly: patch(pale, oval(-10, -14, 30, 17)),
		face:  &skull{outline: oval(-8, -44, 32, 30), top: spot{x: -10, y: -72}, face: spot{x: -13, y: -46, scale: 1.1}},
		front: solid(accent, "M14-36Q30-38 30-25Q19-19 12-30"),
	},
}

var blobBodies = []body{
	{ // a pudding
		footprint: 44,
		shoulders: spot{x: 22, y: -36, turn: 6}.andOpposite(),
		flank:     spot{y: -38, scale: 1.4},
		belly:     patch(deep, "M-50-12q10 8 20 2t20 2t20-1t20-1t20 0V4H-50Z"),
		face: &skull{
			outline: "M0-66C22-66 30-46 31-28Q32-16 40-11C48-2 34 3 24 0Q14 4 2 1Q-12 4-22 0C-34 3-48-2-40-11Q-32-16-31-28C-30-46-22-66 0-66Z",
			top:     spot{y: -64}, ear: spot{x: 18, y: 10, turn: 34}, face: spot{x: -2, y: -37, scale: 1.15},
		},
	},
	{ // a bulb in its husk
		footprint: 36,
		shoulders: spot{x: 20, y: -38, turn: 4}.andOpposite(),
		flank:     spot{y: -46, scale: 1.2},
		face: &skull{
			outline: "M0-76C12-74 30-56 30-34C30-12 18-4 0-4S-30-12-30-34C-30-56-12-74 0-76Z",
			top:     spot{y: -73}, ear: spot{x: 17, y: 15, turn: 44}, face: spot{x: -1, y: -44, scale: 1.05},
		},
		front: solid(accent, "M-37-30L-22-19L-12-25L0-17L12-25L22-19L37-30C38-6 22 1 0 1S-38-6-37-30Z"),
	},
	{ // a snail
		footprint: 42,
		shoulders: []spot{{x: 16, y: -42, turn: -22, scale: .9}},
		behind:    solid(accent, dot(17, -30, 24)) + line("M18-29c-6-2-4-10 3-9c12 2 10 19-2 20c-20 0-20-28-2-29"),
		torso:     "M-33-42C-32-26-38-14-40-6Q-40 1-26 1H36Q50 0 48-6C30-10 0-4-4-42Z",
		flank:     spot{x: -10, y: -14},
		belly:     patch(pale, oval(-32, -14, 12, 22)),
		necks:     []spot{{x: -20, y: -49}},
	},
}

var tentaclesBodies = []body{
	{ // an octopus
		footprint: 44,
		shoulders: spot{x: 21, y: -48, turn: 6, scale: .9}.andOpposite(),
		behind: mirrored(tube(deep, 8, "M18-30C34-16 50-20 45-34") + tube(coat, 8, "M14-28C18-4 38 0 39-12") +
			tube(coat, 8, "M5-28C4-14 6-4 14-5")),
		flank: spot{y: -54, scale: 1.3},
		face:  &skull{outline: oval(0, -49, 30, 27), top: spot{y: -74}, ear: spot{x: 20, y: 10, turn: 38}, face: spot{x: -1, y: -46, scale: 1.1}},
	},
	{ // a jelly
		footprint: 26,
		shoulders: spot{x: 22, y: -54, turn: 6, scale: .85}.andOpposite(),
		behind:    mirrored(tube(accent, 4, "M22-38c-5 10 12 14 5 25") + tube(pale, 5, "M8-38c-6 12 8 18 0 30")),
		flank:     spot{y: -60, scale: 1.3},
		belly:     patch(pale, "M-40-41h80v14h-80z"),
		face: &skull{
			outline: "M0-80C22-80 34-62 35-42Q34-31 22-36Q15-28 7-35Q0-28-7-35Q-15-28-22-36Q-34-31-35-42C-34-62-22-80 0-80Z",
			top:     spot{y: -78}, ear: spot{x: 20, y: 10, turn: 36}, face: spot{y: -57, scale: 1.05},
		},
	},
	{ // a squid
		footprint: 36,
		shoulders: spot{x: 18, y: -36, turn: 16, scale: .9}.andOpposite(),
		behind:    mirrored(solid(accent, "M2-80Q26-76 36-58L16-52Z") + tube(accent, 6, "M16-20C24-6 36-4 38-14") + tube(coat, 7, "M7-20Q6-6 15-4")),
		flank:     spot{y: -54},
		face: &skull{
			outline: "M0-82C14-72 27-52 26-34C25-20 14-17 0-17S-25-20-26-34C-27-52-14-72 0-82Z",
			top:     spot{y: -78}, ear: spot{x: 22, y: 36, turn: 60, scale: .8}, face: spot{y: -39},
		},
	},
}

var headsBodies = []body{
	{ // a heap of three
		footprint: 46,
		shoulders: spot{x: 12, y: -44, turn: 8}.andOpposite(),
		necks:     []spot{{y: -50, scale: .95}, {x: -26, y: -18, turn: -8, scale: .82}, {x: 26, y: -17, turn: 8, scale: .78}},
	},
	{ // two on one body
		footprint: 32,
		shoulders: spot{x: 16, y: -22, turn: 26, scale: .9}.andOpposite(),
		behind:    mirrored(solid(deep, oval(13, -3, 9, 4.5))),
		torso:     "M-30-54L-16-58Q-10-40 0-40T16-66L30-62Q24-44 23-28C26-8 14-4 0-4S-26-8-23-26Q-24-40-30-54Z",
		flank:     spot{y: -24},
		belly:     patch(pale, oval(0, -16, 13, 14)),
		necks:     []spot{{x: 24, y: -68, turn: 8, scale: .78}, {x: -25, y: -57, turn: -8, scale: .82}},
	},
	{ // three on stalks
		footprint: 34,
		shoulders: spot{x: 12, y: -8, turn: 24, scale: .85}.andOpposite(),
		behind:    tube(deep, 7, "M0-16V-62M-8-14Q-26-18-32-36M8-14Q26-18 32-34"),
		torso:     "M-24-3C-24-30 24-30 24-3Q0 4-24-3Z",
		flank:     spot{y: -12, scale: .8},
		necks:     []spot{{y: -70, scale: .78}, {x: -32, y: -41, turn: -10, scale: .68}, {x: 32, y: -39, turn: 10, scale: .68}},
	},
}

var armorBodies = []body{
	{ // a crab
		footprint: 44,
		shoulders: spot{x: 10, y: -42, turn: -22, scale: .85}.andOpposite(),
		behind: mirrored(tube(deep, 4, "M22-20L38-15L41-3M16-14L26-10L27-2") + tube(coat, 5, "M26-28Q42-30 43-44") +
			solid(accent, "M43-40C28-44 31-64 39-69L43-55L51-67C60-58 56-41 43-40Z")),
		flank: spot{y: -36, scale: 1.2},
		belly: patch(pale, oval(0, -7, 26, 10)),
		face: &skull{
			outline: "M0-53C20-53 33-42 33-29C33-16 16-9 0-9S-33-16-33-29C-33-42-20-53 0-53Z",
			top:     spot{y: -51}, ear: spot{x: 12, y: 4, turn: 6}, face: spot{y: -32},
		},
	},
	{ // a beetle
		footprint: 44,
		shoulders: []spot{{x: 14, y: -46, turn: -20, scale: .9}},
		tails:     []spot{{x: 35, y: -20, turn: -8, scale: .75}},
		behind:    tube(deep, 4, "M-10-14l-6 11h-4M8-14l2 11h-4M26-14l7 11h4"),
		torso:     "M-20-14C-26-66 42-72 42-16Q12-8-20-14Z",
		flank:     spot{x: 16, y: -36, scale: 1.15},
		belly:     solid(accent, "M-24-21Q12-14 46-23V0H-24Z") + line("M2-54Q20-42 19-19"),
		necks:     []spot{{x: -23, y: -30, scale: .94}},
	},
	{ // a sentry in plates
		footprint: 34,
		shoulders: spot{x: 14, y: -44, turn: -2}.andOpposite(),
		behind: mirrored(tube(deep, 5, "M10-14l7 5v6h5M18-24l11 4") + tube(coat, 5, "M16-40L32-34") +
			solid(accent, "M30-32C28-46 36-56 44-58C50-44 44-28 30-32Z")),
		torso: "M-16-50C-28-34-20-8 0-8S28-34 16-50Z",
		flank: spot{y: -30},
		belly: solid(pale, oval(0, -26, 13, 22)) + line("M-12-32q12 5 24 0M-12-23q12 5 24 0"),
		necks: []spot{{y: -59, scale: .92}},
	},
}
