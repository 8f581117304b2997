package art

var pupBody = body{
	footprint: 36,
	shoulders: []spot{{x: 4, y: -38, turn: -28}},
	tails:     []spot{{x: 26, y: -32}},
	behind:    tube(deep, 8, "M-22-20l-2 15M14-20v15"),
	torso:     "M-26-40C-10-44 6-42 16-42C30-42 34-30 32-18L33-4Q33 1 26 1T19-4L17-15Q6-12-3-14L-4-4Q-4 1-11 1T-18-4L-19-16Q-30-24-26-40Z",
	flank:     spot{x: 12, y: -32},
	belly:     patch(pale, oval(-19, -26, 12, 12)+"M-20-6h60v9h-60z"),
	necks:     []spot{{x: -17, y: -53}},
}

var fawnBody = body{
	footprint: 32,
	shoulders: []spot{{x: 4, y: -42, turn: -22}},
	tails:     []spot{{x: 25, y: -39, scale: .9}},
	behind:    tube(deep, 5, "M-18-32l-9 10 5 9M15-28l1 14-2 10"),
	torso:     "M-26-62L-8-62Q-7-48 4-47C18-49 31-46 30-30L32-16L31 0H23L23-14L17-25Q6-22-4-24L-7 0H-15L-16-27Q-28-34-26-62Z",
	flank:     spot{x: 12, y: -38},
	belly:     patch(pale, oval(-23, -44, 10, 17)) + patch(accent, "M-20-7h60v9h-60z"),
	necks:     []spot{{x: -19, y: -68, scale: .84}},
}

var sittingBody = body{
	shoulders: []spot{{x: 8, y: -32, turn: -4}},
	tails:     []spot{{x: 22, y: -9, turn: 8, scale: 1.1}},
	torso:     "M-21-46C-27-30-24-12-20-2H18C34-6 28-34 5-46Z",
	flank:     spot{x: 13, y: -24},
	belly:     patch(pale, "M-24-46H2Q2-28-11-18Q-24-28-24-46Z"),
	over: line("M18-22Q6-22 6-6") + solid(pale, oval(11, -3, 10, 4.5)) +
		solid(coat, "M-22-20L-22-7C-29 2-10 4-11-3V-19M-11-19V-3C-12 3 2 3 0-6L1-20"),
	necks: []spot{{x: -9, y: -56, scale: 1.05}},
}

var lowBody = body{
	footprint: 44,
	shoulders: []spot{{x: 12, y: -30, turn: -30, scale: .9}, {x: 2, y: -34, turn: -52}},
	tails:     []spot{{x: 30, y: -17, scale: .9}},
	behind:    tube(deep, 9, "M-24-14l-5 9M17-14l-2 9"),
	torso:     "M-24-30C-12-48 34-48 38-16C38-6 20-6 4-6S-28-8-24-30Z",
	flank:     spot{x: 14, y: -30},
	belly:     patch(pale, oval(4, -4, 34, 9)),
	over:      solid(coat, "M-9-16L-11-6C-19 2 3 4 3-3L4-15M21-17L22-6C14 2 36 4 36-3L35-16"),
	necks:     []spot{{x: -19, y: -34}},
}

var oxBody = body{
	zoom:      1.07,
	footprint: 42,
	shoulders: []spot{{x: 18, y: -48, turn: -14, scale: .85}, {x: 4, y: -54, turn: -44, scale: .9}},
	tails:     []spot{{x: 33, y: -34, scale: .8}},
	behind:    tube(deep, 11, "M-24-22v15M15-22v15"),
	torso:     "M-30-46C-24-70 8-66 22-56C38-52 40-34 37-18V-3Q37 1 29 1T21-3L20-15Q10-12 1-14V-3Q1 1-8 1T-17-3L-18-17Q-34-24-30-46Z",
	flank:     spot{x: 17, y: -42, scale: 1.15},
	belly:     patch(accent, "M-40-70H0L8-56L2-52L9-42L1-40L4-29L-5-30L-6-20L-14-24L-24-14L-40-30Z") + patch(deep, "M-20-6h60v9h-60z"),
	necks:     []spot{{x: -23, y: -44, scale: .9}},
}

var woollyBody = body{
	zoom:      1.06,
	footprint: 38,
	shoulders: []spot{{x: 10, y: -48, turn: -26, scale: .9}},
	tails:     []spot{{x: 31, y: -32, scale: .85}},
	behind:    tube(deep, 7, "M-18-18v14M-6-18v15M14-18v14M26-18v15"),
	torso:     "M-22-46a11 11 0 0 1 18-8a12 12 0 0 1 20 1a11 11 0 0 1 17 12a10 10 0 0 1 1 18a10 10 0 0 1-16 8a12 12 0 0 1-19 1a11 11 0 0 1-19-4a16 16 0 0 1-2-28Z",
	flank:     spot{x: 16, y: -36},
	over:      solid(pale, "M-38-36a8 8 0 0 0 8 12a8 8 0 0 0 14 2a8 8 0 0 0 14-5a8 8 0 0 0 6-15"),
	necks:     []spot{{x: -17, y: -49, scale: .95}},
}

var pouncingBody = body{
	footprint: 40,
	shoulders: []spot{{x: 6, y: -38, turn: -44, scale: .9}},
	tails:     []spot{{x: 26, y: -46, turn: -8, scale: .95}},
	behind:    tube(deep, 7, "M14-26l3 12-3 9M-26-8l-14 4"),
	torso:     "M-20-30C-4-34 6-54 22-52C36-50 37-32 34-22L37-5Q37 1 29 1T24-5L21-19Q10-8-10-5Z",
	flank:     spot{x: 16, y: -36, turn: -24},
	belly:     patch(pale, "M16-6h30v9h-30z"),
	necks:     []spot{{x: -18, y: -33}},
	front:     solid(coat, "M2-16C4 0-8 1-22 1C-30 1-29-9-20-8L-8-10"),
}

var pearBody = body{
	shoulders: spot{x: 13, y: -36, turn: 12}.andOpposite(),
	tails:     []spot{{x: 19, y: -12, turn: 12}},
	behind:    mirrored(tube(coat, 8, "M14-37Q23-34 28-26")),
	torso:     "M-13-46C-22-34-26-20-22-11C-18-2 18-2 22-11C26-20 22-34 13-46Z",
	flank:     spot{y: -24},
	belly:     patch(pale, oval(-1, -17, 13, 16)),
	over:      mirrored(solid(coat, "M7-9C2 3 28 4 25-3Q24-7 20-9")),
	necks:     []spot{{y: -57}},
}

var stoutBody = body{
	zoom:      1.06,
	footprint: 36,
	shoulders: spot{x: 20, y: -46, turn: 2, scale: .95}.andOpposite(),
	tails:     []spot{{x: 27, y: -14, turn: 8, scale: .85}},
	behind:    mirrored(solid(deep, oval(17, -5, 12, 6.5))),
	torso:     "M0-62C22-62 33-42 33-26C33-9 18-4 0-4S-33-9-33-26C-33-42-22-62 0-62Z",
	flank:     spot{y: -30, scale: 1.35},
	belly:     patch(pale, oval(0, -21, 20, 19)),
	over:      mirrored(solid(coat, "M25-45C40-38 38-22 27-22Q20-23 20-33")),
	necks:     []spot{{y: -63, scale: .92}},
}

var saurianBody = body{
	footprint: 34,
	shoulders: []spot{{x: 3, y: -40, turn: 2}},
	tails:     []spot{{x: 24, y: -17, turn: 4}},
	behind:    solid(deep, "M-18-14L-19-6C-32-4-28 1-20 1H-8L-6-12Z") + tube(deep, 6, "M-22-38l-10 4"),
	torso:     "M-22-52C-29-34-27-8-4-6C14-4 28-9 31-22C18-25 10-36 4-54Z",
	flank:     spot{x: 8, y: -27},
	belly:     patch(pale, oval(-20, -24, 13, 23)) + streak(deep, 1.2, "M-28-30h19M-28-22h19M-28-14h18"),
	over:      solid(coat, "M3-22C-4-16 0-9 3-6C-8-4-6 1 2 1H14Q18 0 17-7Q22-14 18-21") + solid(coat, "M-3-39Q-18-36-15-29Q-11-26 0-31"),
	necks:     []spot{{x: -11, y: -61}},
}

var cubBody = body{
	shoulders: spot{x: 14, y: -24, turn: 22}.andOpposite(),
	tails:     []spot{{x: 20, y: -8, turn: 18}},
	torso:     "M-14-38C-22-26-25-2-12-1H12C25-2 22-26 14-38Z",
	flank:     spot{y: -18},
	belly:     patch(pale, oval(0, -12, 12, 14)),
	over: mirrored(solid(coat, oval(20, -7, 8, 9)) + patch(accent, oval(20, -6, 4, 4.6)) +
		solid(coat, "M17-28Q6-28 5-21Q7-15 16-19")),
	necks: []spot{{y: -50, scale: 1.18}},
}

var wavingBody = body{
	shoulders: spot{x: 10, y: -42, turn: 16}.andOpposite(),
	tails:     []spot{{x: 14, y: -19, turn: 14, scale: 1.1}},
	behind:    tube(coat, 7, "M-12-40Q-28-40-34-52") + solid(pale, dot(-35, -54, 5.5)),
	torso:     "M-11-52C-18-40-21-26-17-14L-16-6C-26-2-22 1-14 1Q-6 1-6-4L-4-13H4L6-4Q6 1 14 1C22 1 26-2 16-6L17-14C21-26 18-40 11-52Z",
	flank:     spot{y: -30, scale: .85},
	belly:     patch(pale, oval(-1, -29, 10, 13)) + patch(accent, "M-30-6h60v9h-60z"),
	over:      solid(coat, "M13-44C26-38 25-26 15-26Q10-28 12-34"),
	necks:     []spot{{y: -64, scale: .94}},
}

var spinyBody = body{
	footprint: 36,
	shoulders: spot{x: 19, y: -42}.andOpposite(),
	tails:     []spot{{x: 25, y: -10, turn: 14, scale: .9}},
	behind:    mirrored(solid(accent, "M0-60L34-57L29-46L41-40L32-32L40-22L29-18L32-8H0")),
	torso:     "M-16-50C-26-38-28-20-23-10L-25-3Q-25 1-16 1T-7-6H7Q7 1 16 1T25-3L23-10C28-20 26-38 16-50Z",
	flank:     spot{y: -26},
	belly:     solid(pale, oval(0, -26, 15, 16)) + streak(deep, 1.4, "M-13-29h26M-12-21h24"),
	over:      mirrored(solid(bone, "M14-28l-3 8 8-3") + solid(coat, "M19-42C30-34 24-22 16-23Q10-27 14-34")),
	necks:     []spot{{y: -59, scale: .96}},
}

var cheeringBody = body{
	footprint: 24,
	shoulders: spot{x: 12, y: -30, turn: 30, scale: .9}.andOpposite(),
	tails:     []spot{{x: 15, y: -20, turn: 22}},
	behind:    mirrored(tube(coat, 8, "M12-36Q28-36 35-48")) + solid(deep, oval(-10, -5, 7, 6)) + spot{x: 19, y: -12, turn: -35}.place(solid(deep, oval(0, 0, 6.5, 9))),
	torso:     oval(0, -28, 20, 20),
	flank:     spot{y: -28, scale: .85},
	belly:     patch(pale, "M0-13C-20-24-10-38 0-30C10-38 20-24 0-13Z"),
	necks:     []spot{{y: -60, scale: .98}},
}

var hopperBody = body{
	zoom:      1.08,
	shoulders: spot{x: 11, y: -40, turn: 6}.andOpposite(),
	tails:     []spot{{x: 23, y: -14, turn: 8}},
	behind:    mirrored(solid(coat, oval(19, -15, 11, 13))),
	torso:     "M-10-54C-16-40-20-24-17-12Q0 0 17-12C20-24 16-40 10-54Z",
	flank:     spot{y: -32, scale: .8},
	belly:     patch(pale, oval(0, -22, 11, 22)),
	over:      mirrored(solid(pale, "M11 1C8-10 34-10 35 1Z") + line("M28-3v4") + solid(coat, "M14-41C4-42 1-28 7-27Q11-27 14-33")),
	necks:     []spot{{y: -63, scale: .92}},
}

var shaggyBody = body{
	footprint: 34,
	shoulders: spot{x: 17, y: -40, turn: 4, scale: .95}.andOpposite(),
	tails:     []spot{{x: 24, y: -16, turn: 6, scale: .9}},
	behind:    mirrored(solid(accent, oval(13, -4, 9, 5))),
	torso:     "M-18-52L-29-36L-24-35L-32-22L-26-22L-29-10L-19-12L-15-5L-7-9L0-4L7-9L15-5L19-12L29-10L26-22L32-22L24-35L29-36L18-52Z",
	flank:     spot{y: -24, scale: 1.1},
	over:      solid(pale, "M-19-48L-18-33L-12-35L-9-25L-4-28L0-19L4-28L9-25L12-35L18-33L19-48Z"),
	necks:     []spot{{y: -58}},
}

var prowlingBody = body{
	footprint: 44,
	shoulders: []spot{{x: 2, y: -52, turn: -26}},
	tails:     []spot{{x: 32, y: -48, turn: -6}},
	behind:    solid(deep, "M-26-40L-35-8C-45-6-42 1-36 1H-28L-13-32ZM12-36Q12-22 18-17L16-6C9-5 10 1 15 1H23L29-22Z"),
	torso: "M-32-62C-20-72-10-57 4-55C16-55 24-58 32-52C41-45 39-32 38-26Q45-20 43-4Q43 1 35 1C27 1 27-6 33-7Q33-15 27-19Q21-23 19-29" +
		"Q8-26-5-28L-8-4Q-8 1-17 1C-26 1-26-6-19-7L-21-30Q-38-40-32-62Z",
	flank: spot{x: 14, y: -42},
	belly: patch(pale, oval(-27, -42, 14, 18)+"M-28-7h76v9h-76z"),
	necks: []spot{{x: -23, y: -68}},
}

var steedBody = body{
	footprint: 42,
	shoulders: []spot{{x: 6, y: -52, turn: -20, scale: .9}},
	tails:     []spot{{x: 33, y: -48}},
	behind:    tube(deep, 6, "M-18-40L-36-33L-33-20M18-36l3 17-3 15") + solid(night, "M-38-20l9-2 2 7-9 2ZM13-5h10v6H12Z"),
	torso: "M-32-72L-12-82Q-6-58 8-56C22-59 38-58 38-40Q37-30 41-20L40 1H31L32-18Q24-24 22-31Q8-28-5-31L-8-16V1H-17L-16-16L-19-33" +
		"Q-32-42-32-72Z",
	flank: spot{x: 16, y: -44},
	belly: patch(pale, oval(-30, -50, 9, 18)) + solid(night, "M-20-6h64v9h-64z"),
	necks: []spot{{x: -25, y: -77, scale: .86}},
}

var heavyBody = body{
	footprint: 48,
	shoulders: []spot{{x: 14, y: -56, turn: -24, scale: .9}},
	tails:     []spot{{x: 41, y: -32, turn: 10, scale: .6}},
	behind:    solid(deep, "M-30-30V-3Q-22 2-14-3V-24ZM12-24V-3Q20 2 28-3V-24Z"),
	torso:     "M-28-50C-18-68 46-74 46-32L44-3Q35 3 25-2L24-14Q14-11 5-13L4-2Q-6 3-15-2L-17-17Q-34-26-28-50Z",
	flank:     spot{x: 20, y: -44, scale: 1.15},
	belly:     solid(bone, "M-14 1a4 5 0 1 1 8 0a4 5 0 1 1 8 0M26 1a4 5 0 1 1 8 0a4 5 0 1 1 8 0"),
	necks:     []spot{{x: -21, y: -44, scale: 1.08}},
}

var scurryingBody = body{
	zoom:      1.04,
	footprint: 38,
	shoulders: []spot{{x: 10, y: -40, turn: -30, scale: .9}},
	tails:     []spot{{x: 30, y: -14}},
	behind:    solid(rose, oval(-26, -3, 7, 3.6)),
	torso:     "M-26-26C-12-56 36-56 36-20C36-4 20-4 4-4S-28-6-26-26Z",
	flank:     spot{x: 14, y: -32},
	belly:     patch(pale, oval(-8, -4, 26, 11)),
	over:      line("M22-26Q8-24 12-7") + solid(rose, oval(16, -3, 11, 4)+oval(-9, -3, 7, 3.6)),
	necks:     []spot{{x: -19, y: -32}},
}

var slinkingBody = body{
	zoom:      1.05,
	shoulders: []spot{{x: 0, y: -36, turn: 4, scale: .85}},
	tails:     []spot{{x: 22, y: -10, turn: 6}},
	torso:     "M-22-62C-26-40-26-2-8-2H16C34-4 28-28 10-32Q2-40 0-64Z",
	flank:     spot{x: 8, y: -22, scale: .9},
	belly:     patch(pale, oval(-17, -28, 11, 26)),
	over:      solid(deep, oval(-17, -3, 8, 4)+oval(9, -3, 10, 4)) + solid(coat, "M-3-42Q-16-38-13-31Q-9-28-1-33"),
	necks:     []spot{{x: -11, y: -68, scale: .92}},
}

var tyrantBody = body{
	zoom:      .96,
	footprint: 44,
	shoulders: []spot{{x: 8, y: -50}},
	behind: solid(accent, "M0-70l15 0-4 9 14 3-7 8 14 5-7 6 13 5-18 8Z") +
		solid(deep, "M-24-26L-24-8C-40-6-38 1-30 1H-10L-6-20Z") + tube(deep, 7, "M-24-50l-13 7-3-6"),
	torso: "M-24-68C-36-44-34-10-4-9C26-6 58-10 60-44C48-28 34-28 24-38Q10-50 4-72Z",
	flank: spot{x: 12, y: -34, scale: 1.1},
	belly: patch(pale, oval(-23, -32, 16, 30)) + streak(deep, 1.2, "M-32-44h23M-32-34h25M-32-24h24"),
	over: solid(coat, "M4-32C-8-24-4-12 2-8C-12-7-12 1-4 1H18Q23 0 21-9Q29-18 23-30") + solid(bone, "M-6-5l-7 6h9Z") +
		solid(bone, "M-17-42l-7 2 6 3-4 5 8-2Z") + solid(coat, "M-2-53Q-21-47-17-37Q-12-32 2-42"),
	necks: []spot{{x: -13, y: -77}},
}

var apeBody = body{
	footprint: 46,
	shoulders: spot{x: 18, y: -54, turn: -6, scale: .9}.andOpposite(),
	tails:     []spot{{x: 28, y: -50, turn: -14}},
	behind:    mirrored(solid(deep, "M4-20V-3Q4 1 13 1T23-4L20-22Z")),
	torso:     "M0-70C20-70 30-60 28-44C26-28 22-10 0-10S-26-28-28-44C-30-60-20-70 0-70Z",
	flank:     spot{y: -36},
	belly:     patch(pale, oval(0, -29, 15, 16)),
	over:      mirrored(solid(coat, "M22-63C44-64 52-42 51-26L47-29L48-10H29Q32-30 24-42") + solid(deep, "M28-11H49C54 4 24 4 28-11Z")),
	necks:     []spot{{y: -64, scale: 1.04}},
}
