package art

import "github.com/tallgrass/tallgrass/game/dex"

var bolt = solid(gold, "M-3 4L-1-6H-9L3-25L2-13H10Z")

var elementalFeatures = []feature{
	{
		typeName: "fire",
		tint:     flame,
		sky:      blazingSky,
		shapes:   []dex.Shape{dex.ShapeQuadruped, dex.ShapeUpright, dex.ShapeWings},
		colors:   []dex.Color{dex.ColorRed, dex.ColorYellow},
		crests: []part{
			solid(flame, "M0 5C-14 5-15-8-10-16L-6-11Q-6-21 3-26Q2-17 8-13L11-17C16-6 13 5 0 5Z") + patch(gold, "M0 3C-9 2-5-7 0-13C2-7 10 1 0 3Z"),
			solid(flame, "M-14 4Q-20-6-16-14L-9-8Q-8-18 0-22Q8-18 9-8L16-14Q20-6 14 4Q0 0-14 4Z") + patch(gold, "M-9 1L-10-4L-5-2L0-13L5-2L10-4L9 1Q0-1-9 1Z"),
		},
		tails: []part{
			tube(coat, 3.6, "M-3 0C14 0 4-34 16-37Q23-38 23-30") + solid(flame, oval(23, -20, 8, 9)) + patch(gold, "M23-14C16-15 21-22 23-26C25-22 30-15 23-14Z"),
			solid(flame, "M-2 0Q0-22 13-32Q20-14-2 0ZM-2 2Q14-10 32-5Q20 10-2 2Z") + solid(amber, "M-2 1Q8-20 30-25Q26-2-2 1Z") + streak(gold, 2.4, "M8-6L21-17"),
		},
		wings: []part{solid(flame, "M0 6C18 10 32 2 37-10L28-8Q36-18 33-32Q28-23 20-22L20-29Q4-20 0-6Z") + patch(gold, "M4 2Q20 4 25-4L19-5L25-17Q8-14 4 2Z")},
	},
	{
		typeName: "water",
		tint:     water,
		sky:      stormySky,
		shapes:   []dex.Shape{dex.ShapeFish, dex.ShapeTentacles, dex.ShapeUpright},
		colors:   []dex.Color{dex.ColorBlue, dex.ColorBlue, dex.ColorPink},
		crests: []part{
			solid(water, "M-9 3C-12-12 0-23 14-20Q8-15 12-10Q7-6 9 3Q0 6-9 3Z") + streak(frost, 1.8, "M-3 0Q-4-10 3-15"),
			solid(water, "M0-21C4-14 9-11 9-5C9 5-9 5-9-5C-9-11-4-14 0-21Z") + streak(white, 2, "M-4-5q0-3 2-5"),
			tube(water, 3.4, "M0 0C0-18-11-19-13-11M0 0C0-22 11-22 13-14") + solid(frost, dot(-17, -4, 2.6)+dot(18, -7, 2.6)),
		},
		tails: []part{
			solid(water, "M17-14Q2-22 6-36Q17-33 20-24Q25-31 33-29Q34-15 17-14Z") + solid(coat, "M-4 6C14 6 23-6 21-19L15-19Q10-7-4-7"),
			solid(water, "M-3 5C18 10 32-2 30-18C28-32 8-32 8-20Q14-24 17-18C18-10 8-6-3-6Z") + streak(white, 2, "M15-26q8 0 10 8"),
		},
		wings: []part{
			solid(water, "M0 4Q4-22 28-29Q26-20 35-15Q29-9 34 0Q24 0 21 8Z") + streak(frost, 1.8, "M8-3L22-21M10-1L28-13M12 2L26-3"),
			solid(frost, dot(22, -10, 7)+dot(30, -25, 4.6)) + patch(white, dot(20, -12, 2)+dot(29, -26, 1.3)),
		},
	},
	{
		typeName: "grass",
		tint:     leaf,
		sky:      auroraSky,
		shapes:   []dex.Shape{dex.ShapeQuadruped, dex.ShapeLegs, dex.ShapeBlob},
		colors:   []dex.Color{dex.ColorGreen, dex.ColorGreen, dex.ColorBrown},
		crests: []part{
			tube(leaf, 2, "M0 1V-9") + solid(leaf, "M0-9C0-22 12-24 20-21C18-11 10-6 0-9Z") + solid(lime, "M0-8C-2-18-10-19-17-17C-15-8-8-5 0-8Z"),
			solid(leaf, "M0 2Q-12 6-21-2Q-10-8 0-2Q10-8 21-2Q12 6 0 2Z") +
				solid(rose, "M-4-14a5 5 0 1 1 8 0a5 5 0 1 1 3 8a5 5 0 1 1-7 5a5 5 0 1 1-7-5a5 5 0 1 1 3-8Z") + solid(gold, dot(0, -8, 3.2)),
			solid(leaf, "M-8 3Q-10-8-17-14Q-8-14-4-7Q-5-18 2-24Q6-16 4-7Q9-14 17-13Q10-7 8 3Q0 5-8 3Z"),
		},
		tails: []part{
			solid(leaf, "M4-2C-2-22 14-32 28-35C34-16 26 2 4-2Z") + line("M-3 2Q12-6 21-23"),
			tube(leaf, 2.6, "M-3 0C24 2 28-22 17-23Q11-22 14-16") + solid(lime, "M13-4Q24-10 31-2Q22 4 13-4Z"),
		},
		wings: []part{solid(lime, "M0 2C12-10 28-8 36 0C26 10 10 10 0 2Z") + solid(leaf, "M0 0C2-20 18-28 33-27C32-10 18 2 0 0Z") + line("M4-3L23-19")},
	},
	{
		typeName: "electric",
		tint:     amber,
		sky:      stormySky,
		shapes:   []dex.Shape{dex.ShapeBall, dex.ShapeArms, dex.ShapeUpright},
		colors:   []dex.Color{dex.ColorYellow, dex.ColorBlue},
		crests: []part{
			bolt,
			spot{x: -5, turn: -22, scale: .75}.place(bolt) + spot{x: 4, turn: 12}.place(bolt),
		},
		tails: []part{tube(steel, 2.4, "M-3 0C18 4 20-12 11-11C4-8 18 0 21-18") + solid(gold, "M20-37l3 8 8-3-4 8 5 5-8 0-2 8-4-8-9 2 6-7-5-7 8 1Z")},
		wings: []part{spot{x: 24, y: -10, turn: 24, scale: .85}.place(bolt) + spot{x: 30, y: 2, turn: 70, scale: .5}.place(bolt)},
	},
	{
		typeName: "ice",
		tint:     frost,
		sky:      auroraSky,
		shapes:   []dex.Shape{dex.ShapeQuadruped, dex.ShapeBall, dex.ShapeHumanoid},
		colors:   []dex.Color{dex.ColorWhite, dex.ColorBlue},
		crests: []part{
			solid(frost, "M-5 3L-14-3L-16-14L-6-9M5 3L14-3L16-14L6-9") + solid(frost, "M-5 4L-7-13L0-23L7-13L5 4Z") + streak(water, 1.6, "M0-16V0"),
			tube(frost, 2.6, "M0 0V-22M-10-17L10-5M10-17L-10-5") + solid(white, dot(0, -11, 3.6)),
		},
		tails: []part{solid(frost, "M0 3L20-10L32-7L24 3Z") + solid(frost, "M-2 0L10-24L25-33L24-15Z") + streak(water, 1.6, "M7-9L20-26")},
		wings: []part{solid(frost, "M0 4L24-9L37-4L26 5ZM0 0L14-23L31-30L27-13Z") + streak(water, 1.6, "M9-8L25-24")},
	},
	{
		typeName: "ground",
		tint:     clay,
		sky:      blazingSky,
		shapes:   []dex.Shape{dex.ShapeQuadruped, dex.ShapeUpright, dex.ShapeBlob},
		colors:   []dex.Color{dex.ColorBrown, dex.ColorYellow},
		crests: []part{
			solid(clay, "M-8 3L0-22L8 3Q0 7-8 3Z") + line("M-6-2l11-3M-4-9l7-2"),
			solid(clay, "M-17 5C-15-14 15-14 17 5Q0 1-17 5Z") + line("M-6-8v10M6-8v10") + tube(lime, 1.6, "M0-10l-3-6M1-10l4-7"),
		},
		tails: []part{stalk + solid(clay, "M10-18Q8-32 23-37Q34-26 27-14Z") + line("M19-17l2-11")},
		wings: []part{solid(bone, "M11-18Q16-28 24-30L21-16Q28-22 35-21L26-9Q32-10 36-5L22 1Z") + solid(clay, "M0 6C-2-30 30-22 25-3Q18 8 0 6Z")},
	},
	{
		typeName: "rock",
		tint:     stone,
		sky:      blazingSky,
		shapes:   []dex.Shape{dex.ShapeArms, dex.ShapeQuadruped, dex.ShapeArmor},
		colors:   []dex.Color{dex.ColorGray, dex.ColorBrown},
		crests: []part{
			solid(stone, "M3 3L6-10L14-9L17 5Z") + solid(stone, "M-14 4L-11-10L-2-18L7-9L7 4Z") + line("M-2-17l-1 10 5 5"),
			solid(stone, "M-17 6L-19-6L-9-9L-5 4ZM6 4L10-10L19-6L17 6Z") + solid(stone, "M-7 4L-7-12L1-19L8-11L7 4Z"),
		},
		tails: []part{solid(stone, "M0-6L10-9L15-1L8 5L0 3Z") + solid(stone, "M10-12L12-26L24-31L32-20L27-8L17-6Z") + line("M24-30l-3 11 6 10")},
		wings: []part{solid(stone, "M4 6L18-10L32-8L30 4Z") + solid(stone, "M0 0L8-20L25-27L28-12L14 2Z") + line("M24-26L15-11")},
	},
	{
		typeName: "steel",
		tint:     steel,
		sky:      auroraSky,
		shapes:   []dex.Shape{dex.ShapeArmor, dex.ShapeArms, dex.ShapeHeads},
		colors:   []dex.Color{dex.ColorGray, dex.ColorBlue},
		crests: []part{
			solid(steel, "M-17 6C-15-10 15-10 17 6Q0 2-17 6Z") + solid(steel, "M-3 5V-12L0-19L3-12V5Z") + line("M-10 0h.1M10 0h.1"),
			solid(steel, "M-2 2V-9C-18 0-18-25-2-15H2C18-25 18 0 2-9V2Z") + line("M-9-12h.1M9-12h.1"),
		},
		tails: []part{stalk + solid(steel, "M17-36h6l1 4 4-1 3 5-3 3 3 3-3 5-4-1-1 4h-6l-1-4-4 1-3-5 3-3-3-3 3-5 4 1Z") + line(dot(20, -23, 2.6))},
		wings: []part{solid(steel, "M0 6L12-6L33-3L22 6ZM0 0L12-20L37-28L26-10Z") + streak(white, 1.6, "M14-17l13-5")},
	},
	{
		typeName: "poison",
		tint:     venom,
		sky:      starrySky,
		shapes:   []dex.Shape{dex.ShapeSquiggle, dex.ShapeBlob, dex.ShapeTentacles},
		colors:   []dex.Color{dex.ColorPurple, dex.ColorPurple, dex.ColorGreen},
		crests: []part{
			solid(bone, "M-4 2V-8H4V2Z") + solid(venom, "M-15-6C-15-24 15-24 15-6Q0-2-15-6Z") + patch(bone, dot(-6, -11, 2.4)+dot(3, -15, 2)+dot(8, -9, 1.8)),
			solid(venom, dot(-2, -3, 7)+dot(9, -14, 4.6)+dot(-4, -20, 3)) + patch(white, dot(-4, -5, 1.8)+dot(8, -15, 1.2)),
			solid(venom, "M-12 3C-10-8-2-6 1-17C6-8 11-7 13 3C14 10 7 10 6 5C4 13-3 12-3 5Q-12 10-12 3Z") + patch(lime, dot(2, -4, 2.2)),
		},
		tails: []part{
			stalk + solid(venom, "M19-14C6-18 14-30 26-38Q24-31 28-25Q30-15 19-14Z") + patch(lime, dot(20, -22, 2.6)),
			solid(venom, "M-3 4C14 8 28 0 27-14L31-26L21-22L16-32L12-20C12-10 6-6-3-5Z") + patch(lime, dot(20, -13, 2.6)+dot(12, -3, 2)),
		},
		wings: []part{
			solid(venom, "M0-2Q8-24 30-27C38-26 35-16 31-14V-7C31-1 24-1 24-7V-9Q19-10 19-5V3C19 9 11 9 11 3L0 5Z") + patch(lime, dot(24, -19, 2.8)+dot(15, -12, 2)),
			solid(venom, "M0-4L15-27L17-13L33-20L25-6L35-1L4 8Z") + patch(lime, dot(18, -5, 2.6)),
		},
	},
}
