package art

var boxerBody = body{
	shoulders: spot{x: 9, y: -42, turn: 8}.andOpposite(),
	behind:    mirrored(tube(coat, 8, "M7-22L14-13V-6") + solid(deep, "M8 1V-6Q24-10 25 1Z") + tube(coat, 7, "M12-44L26-33L33-42")),
	torso:     "M-15-50H15L12-22Q0-12-12-22Z",
	flank:     spot{y: -36, scale: .7},
	belly:     patch(pale, oval(0, -38, 8, 9)) + solid(accent, "M-20-27h40v6h-40z"),
	necks:     []spot{{y: -64, scale: .9}},
	front:     mirrored(solid(accent, dot(35, -45, 8)) + line("M29-44q3-3 6-1")),
}

var robedBody = body{
	shoulders: spot{x: 9, y: -40, turn: 6}.andOpposite(),
	behind:    mirrored(solid(deep, oval(9, -3, 7, 4)) + solid(pale, dot(33, -33, 4.5)) + solid(coat, "M8-50L32-39Q32-28 25-23L10-34Z")),
	torso:     "M-9-52C-12-34-20-20-27-9Q-20-2-13-6Q0 0 13-6Q20-2 27-9C20-20 12-34 9-52Z",
	flank:     spot{y: -20},
	belly:     solid(pale, "M0-44L11 2H-11Z"),
	over:      solid(accent, "M-14-48Q-14-36 0-39Q14-36 14-48Z") + solid(gold, dot(0, -38, 3.2)),
	necks:     []spot{{y: -64, scale: .92}},
}

var bruiserBody = body{
	zoom:      1.04,
	footprint: 42,
	shoulders: spot{x: 16, y: -54, turn: -14, scale: .9}.andOpposite(),
	behind:    mirrored(solid(deep, "M4-20V-3Q4 1 13 1T21-4L18-22Z")),
	torso:     "M0-64C18-64 30-58 28-44C26-30 20-13 0-13S-26-30-28-44C-30-58-18-64 0-64Z",
	flank:     spot{y: -36},
	belly:     patch(pale, oval(0, -33, 15, 16)) + streak(deep, 1.4, "M-11-36q6 4 11 0q5 4 11 0"),
	over: mirrored(solid(coat, "M22-57C40-60 46-38 45-22H28Q30-34 24-41") +
		solid(accent, "M27-23H46C52-6 24-2 27-23Z")),
	necks: []spot{{y: -64, scale: .82}},
}

var dancerBody = body{
	footprint: 24,
	shoulders: spot{x: 8, y: -42, turn: 14}.andOpposite(),
	behind: solid(accent, "M6-48Q24-42 42-50L38-42L43-35Q20-33 6-43Z") +
		tube(coat, 6.5, "M-5-22L-6-4h-6M6-22L19-18L16-8M-10-41Q-26-41-32-53M10-40L23-31") + solid(pale, dot(-33, -55, 5)+dot(25, -30, 5)),
	torso: "M-10-50C-14-38-17-26-13-20Q0-13 13-20C17-26 14-38 10-50Z",
	flank: spot{y: -30, scale: .7},
	belly: patch(pale, oval(0, -27, 8, 10)),
	over:  tube(accent, 5, "M-11-46Q0-40 11-46"),
	necks: []spot{{y: -65, scale: .94}},
}

var dungareesBody = body{
	shoulders: spot{x: 15, y: -38, turn: 6}.andOpposite(),
	behind:    mirrored(tube(coat, 8, "M17-39Q30-36 31-24") + solid(pale, dot(31, -21, 6)) + solid(deep, oval(13, -4, 10, 5))),
	torso:     "M-16-48C-28-30-24-14-19-6H-4L0-11L4-6H19C24-14 28-30 16-48Z",
	flank:     spot{y: -32},
	belly:     solid(accent, "M-30-23H-12V-50h5v17H7v-17h5v27H30V0H-30Z") + patch(bone, dot(-8, -27, 2)+dot(8, -27, 2)),
	necks:     []spot{{y: -59}},
}

var tutuBody = body{
	footprint: 26,
	shoulders: spot{x: 8, y: -40, turn: 2}.andOpposite(),
	behind:    mirrored(tube(coat, 5.5, "M7-18L5-4h4M9-42Q20-32 31-37") + solid(pale, dot(33, -38, 4.5))),
	torso:     "M-10-50H10L11-26H-11Z",
	flank:     spot{y: -36, scale: .6},
	over:      solid(accent, "M-10-31Q-22-28-28-18Q-22-11-15-16Q-8-9 0-14Q8-9 15-16Q22-11 28-18Q22-28 10-31Z") + line("M-15-16l5-8M15-16l-5-8M0-14v-9"),
	necks:     []spot{{y: -63}},
}

var capedBody = body{
	shoulders: spot{x: 11, y: -44, turn: -2}.andOpposite(),
	behind: solid(accent, "M-16-50Q-32-32-33-8Q-20-13-10-8Q4-13 14-8Q26-14 37-11Q32-34 16-50Z") +
		mirrored(tube(coat, 8, "M7-20L9-4h5")+tube(coat, 6, "M12-44L25-34L15-26")),
	torso: "M-14-52H14Q16-34 13-20Q0-12-13-20Q-16-34-14-52Z",
	flank: spot{y: -30, scale: .7},
	belly: patch(pale, "M0-43L8-33L0-22L-8-33Z"),
	necks: []spot{{y: -64, scale: .92}},
}

var crossLeggedBody = body{
	footprint: 24,
	shoulders: spot{x: 10, y: -42, turn: 2}.andOpposite(),
	behind:    mirrored(tube(coat, 6.5, "M11-42L24-30L33-35") + solid(pale, dot(35, -38, 4.8))),
	torso:     "M-12-50C-17-36-18-26-16-18H16C18-26 17-36 12-50Z",
	flank:     spot{y: -32, scale: .7},
	belly:     streak(accent, 7, "M14-48L-16-22"),
	over:      tube(deep, 9, "M10-22L23-18L-5-13") + tube(coat, 9, "M-10-22L-23-18L6-13"),
	necks:     []spot{{y: -63, scale: .95}},
}

var stiltsBody = body{
	footprint: 26,
	shoulders: spot{x: 21, y: -50, turn: 22, scale: .9}.andOpposite(),
	tails:     []spot{{x: 22, y: -42, turn: 14, scale: .9}},
	behind:    mirrored(tube(accent, 4, "M10-34L14-18L11-3M4-2H21")),
	flank:     spot{y: -58, scale: 1.2},
	belly:     patch(pale, oval(0, -28, 22, 12)),
	face:      &skull{outline: oval(0, -55, 29, 26), top: spot{y: -79}, ear: spot{x: 18, y: 9, turn: 32}, face: spot{x: -2, y: -55}},
}

var bootedBody = body{
	zoom:      1.08,
	shoulders: spot{x: 21, y: -38, turn: 6, scale: .92}.andOpposite(),
	tails:     []spot{{x: 24, y: -24, turn: 8}},
	behind:    mirrored(tube(coat, 7, "M11-18v10") + solid(accent, "M5 1V-8C14-13 28-9 28 1Z")),
	flank:     spot{y: -46, scale: 1.3},
	belly:     patch(pale, oval(0, -12, 24, 14)),
	face: &skull{
		outline: "M0-77C18-77 30-56 30-39C30-22 17-14 0-14S-30-22-30-39C-30-56-18-77 0-77Z",
		top:     spot{y: -75}, ear: spot{x: 17, y: 12, turn: 38}, face: spot{x: -2, y: -47, scale: 1.1},
	},
}

var runnerBody = body{
	zoom:      1.06,
	shoulders: []spot{{x: 10, y: -40, turn: -10}},
	tails:     []spot{{x: 24, y: -36}},
	behind:    tube(accent, 4, "M-2-24L-6-13L-3-2H-13M12-24L22-15L20-2H11"),
	torso:     "M-20-66H-7Q-7-50 4-49C36-52 34-20 6-19C-18-19-22-36-20-66Z",
	flank:     spot{x: 10, y: -36},
	belly:     patch(pale, oval(-15, -34, 11, 18)),
	necks:     []spot{{x: -14, y: -68, scale: .86}},
}

var squattingBody = body{
	footprint: 40,
	shoulders: spot{x: 18, y: -42, turn: -2, scale: .9}.andOpposite(),
	behind:    mirrored(tube(coat, 9, "M18-22L36-28L29-7") + solid(accent, "M22 1Q22-8 30-8T44 1Z")),
	flank:     spot{y: -38, scale: 1.2},
	belly:     patch(pale, oval(0, -10, 22, 13)),
	face:      &skull{outline: oval(0, -36, 29, 26), top: spot{y: -60}, ear: spot{x: 18, y: 8, turn: 28}, face: spot{y: -38, scale: 1.1}},
}

var mopBody = body{
	shoulders: spot{x: 20, y: -50, turn: 10, scale: .9}.andOpposite(),
	tails:     []spot{{x: 26, y: -34, scale: .85}},
	behind:    tube(accent, 5, "M-8-28L-15-4l-9-2M8-28L12-14L22-8l-5 5"),
	flank:     spot{y: -50, scale: 1.2},
	face: &skull{
		outline: "M0-77C22-77 28-58 29-44L34-28L24-31L21-21L12-27L5-19L-3-26L-11-19L-17-28L-27-23L-27-33L-34-32L-29-46C-28-60-22-77 0-77Z",
		top:     spot{y: -75}, ear: spot{x: 17, y: 8, turn: 32}, face: spot{x: -3, y: -51, scale: 1.05},
	},
}
