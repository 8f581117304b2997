package art

var deepFishBody = body{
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
}

var whaleBody = body{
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
}

var veiledFishBody = body{
	shoulders: []spot{{x: 2, y: -62, turn: -10, scale: .8}},
	behind: solid(pale, "M18-44C30-72 58-66 52-50Q60-42 51-34C58-16 30-12 18-44Z") + streak(accent, 2.5, "M30-48l14-9M32-43h16M30-38l14 10") +
		solid(accent, "M-36-42Q-54-48-55-34Q-48-24-34-32ZM-18-18l-2 11 12-7ZM0-18l7 10 4-14Z"),
	flank: spot{x: -2, y: -52, scale: 1.2},
	belly: patch(pale, oval(-10, -14, 30, 17)),
	face:  &skull{outline: oval(-8, -44, 32, 30), top: spot{x: -10, y: -72}, face: spot{x: -13, y: -46, scale: 1.1}},
	front: solid(accent, "M14-36Q30-38 30-25Q19-19 12-30"),
}

var minnowBody = body{
	footprint: 32,
	shoulders: []spot{{x: 2, y: -52, turn: -8, scale: .8}},
	behind:    solid(accent, "M32-42Q42-58 56-66Q48-42 54-20Q42-28 32-42ZM6-26L22-14L22-32Z"),
	flank:     spot{x: 12, y: -44},
	belly:     patch(pale, oval(-8, -18, 44, 14)) + line("M8-49q3 5 0 10M14-48q3 4 0 8"),
	face: &skull{
		outline: "M-52-38C-42-58-24-63-12-63C10-63 28-50 40-43C26-30 8-18-14-18C-32-18-46-26-52-38Z",
		top:     spot{x: -18, y: -61, turn: -8}, face: spot{x: -21, y: -42, scale: .95},
	},
	front: solid(accent, "M-4-27Q8-22 9-10Q-4-12-11-23"),
}

var octopusBody = body{
	footprint: 44,
	shoulders: spot{x: 21, y: -48, turn: 6, scale: .9}.andOpposite(),
	behind: mirrored(tube(deep, 8, "M18-30C34-16 50-20 45-34") + tube(coat, 8, "M14-28C18-4 38 0 39-12") +
		tube(coat, 8, "M5-28C4-14 6-4 14-5")),
	flank: spot{y: -54, scale: 1.3},
	face:  &skull{outline: oval(0, -49, 30, 27), top: spot{y: -74}, ear: spot{x: 20, y: 10, turn: 38}, face: spot{x: -1, y: -46, scale: 1.1}},
}

var jellyBody = body{
	footprint: 26,
	shoulders: spot{x: 22, y: -54, turn: 6, scale: .85}.andOpposite(),
	behind:    mirrored(tube(accent, 4, "M22-38c-5 10 12 14 5 25") + tube(pale, 5, "M8-38c-6 12 8 18 0 30")),
	flank:     spot{y: -60, scale: 1.3},
	belly:     patch(pale, "M-40-41h80v14h-80z"),
	face: &skull{
		outline: "M0-80C22-80 34-62 35-42Q34-31 22-36Q15-28 7-35Q0-28-7-35Q-15-28-22-36Q-34-31-35-42C-34-62-22-80 0-80Z",
		top:     spot{y: -78}, ear: spot{x: 20, y: 10, turn: 36}, face: spot{y: -57, scale: 1.05},
	},
}

var squidBody = body{
	footprint: 36,
	shoulders: spot{x: 18, y: -36, turn: 16, scale: .9}.andOpposite(),
	behind:    mirrored(solid(accent, "M2-80Q26-76 36-58L16-52Z") + tube(accent, 6, "M16-20C24-6 36-4 38-14") + tube(coat, 7, "M7-20Q6-6 15-4")),
	flank:     spot{y: -54},
	face: &skull{
		outline: "M0-82C14-72 27-52 26-34C25-20 14-17 0-17S-25-20-26-34C-27-52-14-72 0-82Z",
		top:     spot{y: -78}, ear: spot{x: 22, y: 36, turn: 60, scale: .8}, face: spot{y: -39},
	},
}

var anemoneBody = body{
	footprint: 32,
	shoulders: spot{x: 20, y: -12, turn: 20, scale: .85}.andOpposite(),
	behind:    mirrored(tube(accent, 7, "M20-36C36-34 36-48 48-46M16-46C32-50 26-64 38-68M9-52C18-62 10-72 18-82")),
	flank:     spot{y: -34, scale: 1.2},
	belly:     patch(deep, "M-40-9Q0-1 40-9V4H-40Z"),
	face: &skull{
		outline: "M0-59C20-59 28-48 27-32Q24-16 30-6Q30 1 0 1T-30-6Q-24-16-27-32C-28-48-20-59 0-59Z",
		top:     spot{y: -57}, ear: spot{x: 22, y: 26, turn: 66, scale: .7}, face: spot{y: -33, scale: 1.05},
	},
}
