package art

var fledglingBody = body{
	tails:  []spot{{x: 21, y: -16, turn: 14}},
	behind: mirrored(tube(amber, 3, "M9-10v8M4-1H16") + solid(accent, "M18-42Q34-46 46-42Q46-35 39-34Q41-27 33-26Q32-19 20-21Z")),
	torso:  oval(0, -29, 25, 22),
	flank:  spot{y: -28},
	belly:  patch(pale, oval(0, -22, 16, 17)) + streak(deep, 1.5, "M-8-26q3 4 6 0m4 0q3 4 6 0m-11 7q3 4 6 0"),
	necks:  []spot{{y: -55}},
}

var soaringBody = body{
	footprint: 24,
	tails:     []spot{{x: 4, y: -24, turn: 48, scale: .85}},
	behind: mirrored(solid(accent, "M12-46Q34-56 55-80Q61-66 53-58Q59-50 48-44Q51-35 39-33Q37-24 14-28Z") +
		solid(coat, "M12-48Q30-56 47-71Q48-58 40-54Q41-45 32-44Q29-35 14-35Z") + tube(amber, 3, "M7-20l1 8")),
	torso: "M-14-54C-24-36-16-17 0-17S24-36 14-54Z",
	flank: spot{y: -34, scale: .8},
	belly: patch(pale, oval(0, -32, 11, 14)),
	necks: []spot{{y: -62, scale: .88}},
}

var perchedBody = body{
	tails:  []spot{{x: 24, y: -26, turn: 10}},
	behind: tube(amber, 3, "M-7-16l-1 14h-8M7-16l1 14h-8"),
	torso:  "M-27-52C-36-28-20-12 2-12C18-12 28-20 34-31C18-32 12-42 4-56Z",
	flank:  spot{y: -32},
	belly:  patch(pale, oval(-22, -27, 16, 21)),
	over:   solid(accent, "M-6-39C6-48 20-36 30-20Q22-17 17-21Q12-15 6-20C-6-20-11-32-6-39Z") + line("M17-21l-6-7M6-20l-4-6"),
	necks:  []spot{{x: -13, y: -60, scale: .96}},
}

var batBody = body{
	footprint: 24,
	tails:     []spot{{x: 5, y: -22, turn: 46, scale: .8}},
	behind: mirrored(solid(accent, "M12-42L38-72Q56-60 58-34Q49-42 43-30Q35-38 28-26Q20-33 12-26Z") +
		line("M38-71L43-31M38-71L28-27") + tube(coat, 3.5, "M13-41L38-72") + tube(deep, 5, "M7-20l2 7")),
	torso: oval(0, -33, 16, 17),
	flank: spot{y: -33, scale: .7},
	belly: patch(pale, "M-14-46H14L9-30L5-33L0-24L-5-33L-9-30Z"),
	necks: []spot{{y: -58, scale: .94}},
}

var waderBody = body{
	zoom:      1.08,
	footprint: 24,
	tails:     []spot{{x: 24, y: -38, turn: 14, scale: .9}},
	behind:    tube(amber, 2.6, "M0-26V-2h-9M8-26l9 9-12 4"),
	torso:     "M-22-68H-10Q-11-54-2-52C10-56 20-46 31-44C26-18-28-16-24-46Z",
	flank:     spot{y: -42},
	belly:     patch(pale, oval(-21, -42, 10, 22)),
	over:      solid(accent, "M-6-42C2-50 14-44 24-38Q20-33 15-35Q12-29 6-32Q-6-30-6-42Z"),
	necks:     []spot{{x: -16, y: -70, scale: .8}},
}

var roostingBody = body{
	zoom:  1.06,
	tails: []spot{{x: 20, y: -12, turn: 22, scale: .9}},
	torso: "M-20-52C-32-30-26-4 0-4S32-30 20-52Z",
	flank: spot{y: -26},
	belly: patch(pale, oval(0, -24, 17, 22)) + streak(accent, 2, "M-8-29l2 3 2-3m8 0l2 3 2-3M-2-21l2 3 2-3"),
	over:  mirrored(solid(deep, "M22-46C36-38 36-20 27-10C16-18 14-36 22-46Z") + solid(amber, "M4 0C2-10 17-10 15 0Z")),
	necks: []spot{{y: -56, scale: 1.1}},
}

var mothBody = body{
	footprint: 24,
	tails:     []spot{{x: 2, y: -22, turn: 52, scale: .7}},
	behind: mirrored(solid(pale, "M6-40C30-44 50-32 43-17C36-6 14-16 6-34Z") + patch(accent, dot(32, -24, 5)) +
		solid(accent, "M6-44C16-76 50-90 56-70C60-50 40-34 6-38Z") + patch(pale, dot(42, -62, 8)) + patch(deep, dot(42, -62, 3.6))),
	torso: oval(0, -31, 12, 19),
	flank: spot{y: -30, scale: .6},
	belly: streak(deep, 3, "M-12-29q12 5 24 0M-12-21q12 5 24 0"),
	necks: []spot{{y: -57, scale: .86}},
}

var beeBody = body{
	zoom:      1.12,
	footprint: 26,
	tails:     []spot{{x: 28, y: -30, turn: 20, scale: .8}},
	behind: solid(frost, "M6-46C14-70 44-78 46-63C46-52 26-46 6-46ZM2-46C-6-74 16-94 25-82C31-70 16-54 2-46Z") +
		tube(deep, 2.5, "M-8-22l-4 9M4-18l-1 9M16-18l2 9"),
	torso: oval(8, -34, 27, 19),
	flank: spot{x: 10, y: -36},
	belly: streak(night, 7, "M8-56q10 22 0 44M22-56q10 22 0 44"),
	necks: []spot{{x: -20, y: -48, scale: .94}},
}

var darterBody = body{
	footprint: 24,
	tails:     []spot{{x: 3, y: -18, turn: 34, scale: .8}},
	behind: mirrored(solid(frost, "M6-44C24-66 56-74 57-61C56-50 28-44 6-44ZM6-41C28-46 54-42 52-31C46-22 22-30 6-41Z") +
		streak(accent, 3, "M34-56l14-6M32-36l12 2")),
	torso: "M-11-52C-18-36-10-16 2-9C12-18 17-36 11-52Z",
	flank: spot{y: -30, scale: .6},
	belly: streak(pale, 4, "M-14-31q14 5 28 0M-14-22q14 5 28 0"),
	over:  mirrored(tube(deep, 3, "M12-41l5 7-8 2")),
	necks: []spot{{y: -62, scale: .9}},
}
