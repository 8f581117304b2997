package art

var coiledBody = body{
	footprint: 38,
	shoulders: spot{x: 4, y: -42, turn: 14}.andOpposite(),
	tails:     []spot{{x: 28, y: -12, scale: .95}},
	behind:    solid(coat, oval(0, -10, 35, 11)) + streak(accent, 4, "M-24-11l-2 6M-9-7v5M8-7v5M23-11l2 6"),
	torso:     "M-17-58C-20-44-8-38-10-32C-34-30-30-12 0-12C32-12 32-30 12-33C12-44 2-48 4-58Z",
	flank:     spot{x: 4, y: -28},
	belly:     streak(pale, 9, "M-14-54C-14-42 0-38-6-26"),
	necks:     []spot{{x: -7, y: -64, scale: .96}},
}

var rearingBody = body{
	footprint: 40,
	shoulders: []spot{{x: -12, y: -38, turn: 8, scale: .9}, {x: -24, y: -38, turn: 8, scale: .9, flip: true}},
	tails:     []spot{{x: 33, y: -20, turn: -16, scale: .9}},
	torso:     "M-28-56C-24-42-36-30-34-15C-32 3-8 4 2-7C8-14 12-12 17-6C28 5 44-6 38-24L31-23C31-16 28-15 24-21C14-34 0-32-7-22C-12-16-16-19-14-26C-10-38-4-46-8-58Z",
	flank:     spot{x: 8, y: -20},
	belly:     streak(pale, 11, "M-27-52C-24-40-36-30-33-15C-30 2-8 3 2-7"),
	necks:     []spot{{x: -17, y: -63}},
}

var grubBody = body{
	footprint: 42,
	shoulders: []spot{{x: 0, y: -24, turn: -22}},
	tails:     []spot{{x: 34, y: -14, turn: -12, scale: .85}},
	behind: tube(accent, 4, "M-20-6v4M-10-6v4M5-6v4M14-6v4M29-6v4") +
		solid(coat, dot(30, -13, 10)) + solid(deep, dot(12, -16, 13)) + patch(accent, dot(16, -19, 3.5)+dot(33, -15, 2.6)),
	torso: "M-32-40C-36-30-32-24-28-22C-30 3 4 3 3-17Q3-27-3-31Q0-44-14-48Z",
	flank: spot{x: -8, y: -20, scale: .7},
	belly: patch(pale, oval(-28, -22, 12, 20)) + line("M-28-22Q-14-20-3-31"),
	necks: []spot{{x: -18, y: -53, scale: 1.05}},
}

var airborneBody = body{
	footprint: 28,
	shoulders: []spot{{x: 0, y: -46, turn: -22, scale: .9}},
	tails:     []spot{{x: 28, y: -26, turn: -4, scale: .9}},
	behind:    solid(accent, "M2-54l12-3-2 9 10 3-8 7 5 8-12 1Z"),
	torso:     "M-10-62C14-56 14-36 2-29C-2-24 18-20 27-31L33-25C24-4-22-4-17-27C-15-36-4-38-18-44Z",
	flank:     spot{x: 4, y: -26},
	belly:     streak(pale, 9, "M-16-44C-4-38-15-36-17-27C-20-6 24-4 33-25"),
	necks:     []spot{{x: -20, y: -63, scale: .95}},
}

var crabBody = body{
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
}

var beetleBody = body{
	zoom:      1.1,
	footprint: 44,
	shoulders: []spot{{x: 14, y: -46, turn: -20, scale: .9}},
	tails:     []spot{{x: 35, y: -20, turn: -8, scale: .75}},
	behind:    tube(deep, 4, "M-10-14l-6 11h-4M8-14l2 11h-4M26-14l7 11h4"),
	torso:     "M-20-14C-26-66 42-72 42-16Q12-8-20-14Z",
	flank:     spot{x: 16, y: -36, scale: 1.15},
	belly:     solid(accent, "M-24-21Q12-14 46-23V0H-24Z") + line("M2-54Q20-42 19-19"),
	necks:     []spot{{x: -23, y: -30, scale: .94}},
}

var sentryBody = body{
	zoom:      1.08,
	footprint: 34,
	shoulders: spot{x: 14, y: -44, turn: -2}.andOpposite(),
	behind: mirrored(tube(deep, 5, "M10-14l7 5v6h5M18-24l11 4") + tube(coat, 5, "M16-40L32-34") +
		solid(accent, "M30-32C28-46 36-56 44-58C50-44 44-28 30-32Z")),
	torso: "M-16-50C-28-34-20-8 0-8S28-34 16-50Z",
	flank: spot{y: -30},
	belly: solid(pale, oval(0, -26, 13, 22)) + line("M-12-32q12 5 24 0M-12-23q12 5 24 0"),
	necks: []spot{{y: -59, scale: .92}},
}

var pillBugBody = body{
	zoom:      1.05,
	footprint: 44,
	shoulders: []spot{{x: 10, y: -44, turn: -28, scale: .85}},
	tails:     []spot{{x: 36, y: -14, turn: -8, scale: .75}},
	behind:    tube(deep, 3.5, "M-8-10v8M4-10v8M16-10v8M28-10v8") + solid(bone, "M-4-48L2-62L10-50L22-59L24-45L38-48L35-34L46-32L38-20Z"),
	torso:     "M-22-9C-28-64 42-68 41-9Q34-4 28-9Q21-3 14-9Q7-3 0-9Z",
	flank:     spot{x: 14, y: -32},
	belly:     streak(accent, 6, "M-4-54Q12-36 7-6M14-54Q28-36 22-6") + line("M-1-54Q15-36 11-6M17-54Q31-36 26-6"),
	necks:     []spot{{x: -22, y: -24, scale: .92}},
}

var spiderBody = body{
	footprint: 46,
	shoulders: spot{x: 12, y: -52, turn: -6, scale: .85}.andOpposite(),
	behind:    mirrored(tube(deep, 6, "M20-32Q42-40 46-20M18-22Q36-24 37-6M12-14Q22-12 22-4")),
	torso:     oval(0, -50, 29, 26),
	flank:     spot{y: -60},
	belly:     patch(accent, "M-32-50Q0-76 32-50V-80H-32Z"),
	necks:     []spot{{y: -28}},
}

var hermitBody = body{
	footprint: 42,
	shoulders: []spot{{x: 18, y: -34, turn: 2, scale: .85}},
	behind: tube(deep, 4, "M2-14l8 4 2 8M14-14l10 4 3 8") + solid(pale, "M-14-44Q8-70 34-72Q44-40 28-16Q4-4-14-20Z") +
		streak(accent, 4, "M3-56Q22-50 31-28M18-65Q30-60 35-49"),
	necks: []spot{{x: -14, y: -33, scale: .96}},
	front: solid(accent, "M-30-3C-48 2-52-14-47-23L-39-14L-36-25C-26-20-24-8-30-3ZM-12-2C-22-2-24-10-21-16L-15-11L-12-18C-4-14-4-4-12-2Z"),
}
