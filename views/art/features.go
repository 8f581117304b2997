package art

import "github.com/tallgrass/tallgrass/game/dex"

// A feature is how a type shows on a creature. Crests grow up from the origin;
// tails and wings grow up and to the right.
type feature struct {
	typeName string
	shapes   []dex.Shape // for species that have none
	colors   []dex.Color // likewise
	flies    bool        // its wings are always worn, where there is room
	crests   []part
	tail     part
	wing     part
}

var features = []feature{
	{
		typeName: "normal",
		shapes:   []dex.Shape{dex.Quadruped, dex.Upright, dex.Legs},
		colors:   []dex.Color{dex.Brown, dex.White, dex.Pink, dex.Gray},
		crests: []part{
			solid(coat, "M-8 2Q-12-4-11-9L-4-5Q-4-12 1-15L4-5L11-8Q11-2 8 2"),
			tube(coat, 2.6, "M0-1C-4-14 10-18 9-9"),
			solid(pale, "M-10 4a6 6 0 0 1 3-10a7 7 0 0 1 14 0a6 6 0 0 1 3 10q-5 4-10 1q-5 3-10-1Z"),
		},
		tail: bushyTail,
	},
	{
		typeName: "fire",
		shapes:   []dex.Shape{dex.Quadruped, dex.Upright, dex.Wings},
		colors:   []dex.Color{dex.Red, dex.Yellow},
		crests: []part{
			solid(flame, "M0 5C-14 5-15-8-10-16L-6-11Q-6-21 3-26Q2-17 8-13L11-17C16-6 13 5 0 5Z") + patch(gold, "M0 3C-9 2-5-7 0-13C2-7 10 1 0 3Z"),
			solid(flame, "M-14 4Q-20-6-16-14L-9-8Q-8-18 0-22Q8-18 9-8L16-14Q20-6 14 4Q0 0-14 4Z") + patch(gold, "M-9 1L-10-4L-5-2L0-13L5-2L10-4L9 1Q0-1-9 1Z"),
		},
		tail: solid(flame, "M-3 3C20 10 34-6 29-26L24-20Q26-32 16-40Q17-29 10-24L7-29Q1-18 4-8L-3-5") + patch(gold, "M6 0C18 3 24-6 22-13L18-11L16-23Q7-12 6 0Z"),
		wing: solid(flame, "M0 6C18 10 32 2 37-10L28-8Q36-18 33-32Q28-23 20-22L20-29Q4-20 0-6Z") + patch(gold, "M4 2Q20 4 25-4L19-5L25-17Q8-14 4 2Z"),
	},
	{
		typeName: "water",
		shapes:   []dex.Shape{dex.Fish, dex.Tentacles, dex.Upright},
		colors:   []dex.Color{dex.Blue, dex.Blue, dex.Pink},
		crests: []part{
			solid(water, "M-9 3C-12-12 0-23 14-20Q8-15 12-10Q7-6 9 3Q0 6-9 3Z") + streak(frost, 1.8, "M-3 0Q-4-10 3-15"),
			solid(water, "M0-22C4-14 9-11 9-5C9 5-9 5-9-5C-9-11-4-14 0-22Z") + streak(white, 2, "M-4-5q0-3 2-5"),
			tube(water, 3.4, "M0 0C0-18-11-19-13-11M0 0C0-22 11-22 13-14") + solid(frost, dot(-17, -4, 2.6)+dot(18, -7, 2.6)),
		},
		tail: solid(water, "M17-14Q2-22 6-36Q17-33 20-24Q25-31 33-29Q34-15 17-14Z") + solid(coat, "M-4 6C14 6 23-6 21-19L15-19Q10-7-4-7"),
		wing: solid(water, "M0 4Q4-22 28-29Q26-20 35-15Q29-9 34 0Q24 0 21 8Z") + streak(frost, 1.8, "M8-3L22-21M10-1L28-13M12 2L26-3"),
	},
	{
		typeName: "grass",
		shapes:   []dex.Shape{dex.Quadruped, dex.Legs, dex.Blob},
		colors:   []dex.Color{dex.Green, dex.Green, dex.Brown},
		crests: []part{
			tube(leaf, 2, "M0 1V-9") + solid(leaf, "M0-9C0-22 12-24 20-21C18-11 10-6 0-9Z") + solid(lime, "M0-8C-2-18-10-19-17-17C-15-8-8-5 0-8Z"),
			solid(leaf, "M0 2Q-12 6-21-2Q-10-8 0-2Q10-8 21-2Q12 6 0 2Z") +
				solid(rose, "M-4-14a5 5 0 1 1 8 0a5 5 0 1 1 3 8a5 5 0 1 1-7 5a5 5 0 1 1-7-5a5 5 0 1 1 3-8Z") + solid(gold, dot(0, -8, 3.2)),
			solid(leaf, "M-8 3Q-10-8-17-14Q-8-14-4-7Q-5-18 2-24Q6-16 4-7Q9-14 17-13Q10-7 8 3Q0 5-8 3Z"),
		},
		tail: solid(leaf, "M4-2C-2-22 14-32 28-35C34-16 26 2 4-2Z") + line("M-3 2Q12-6 21-23"),
		wing: solid(lime, "M0 2C12-10 28-8 36 0C26 10 10 10 0 2Z") + solid(leaf, "M0 0C2-20 18-28 33-27C32-10 18 2 0 0Z") + line("M4-3L23-19"),
	},
	{
		typeName: "electric",
		shapes:   []dex.Shape{dex.Ball, dex.Arms, dex.Upright},
		colors:   []dex.Color{dex.Yellow, dex.Blue},
		crests: []part{
			solid(gold, "M-3 4L-1-6H-9L3-25L2-13H10Z"),
			tube(steel, 2.4, "M0 1V-8") + solid(gold, dot(0, -13, 6)) + tube(gold, 1.4, "M-11-17l-4-3M11-17l4-3"),
		},
		tail: tube(steel, 2.4, "M-3 0C18 4 20-12 11-11C4-8 18 0 21-18") + solid(gold, "M22-37l3 8 8-3-4 8 6 5-9 0-2 8-4-8-9 2 6-7-5-7 8 1Z"),
		wing: solid(gold, "M0-2L14-22L17-14L35-28L27-7L23-13L17-1L31 1L4 8Z"),
	},
	{
		typeName: "ice",
		shapes:   []dex.Shape{dex.Quadruped, dex.Ball, dex.Humanoid},
		colors:   []dex.Color{dex.White, dex.Blue},
		crests: []part{
			solid(frost, "M-5 3L-14-3L-16-14L-6-9M5 3L14-3L16-14L6-9") + solid(frost, "M-5 4L-7-13L0-23L7-13L5 4Z") + streak(water, 1.6, "M0-16V0"),
			tube(frost, 2.6, "M0 0V-22M-10-17L10-5M10-17L-10-5") + solid(white, dot(0, -11, 3.6)),
		},
		tail: solid(frost, "M0 3L20-10L32-7L24 3Z") + solid(frost, "M-2 0L10-24L25-33L24-15Z") + streak(water, 1.6, "M7-9L20-26"),
		wing: solid(frost, "M0 4L24-9L37-4L26 5ZM0 0L14-23L31-30L27-13Z") + streak(water, 1.6, "M9-8L25-24"),
	},
	{
		typeName: "fighting",
		shapes:   []dex.Shape{dex.Humanoid, dex.Upright},
		colors:   []dex.Color{dex.Brown, dex.Red, dex.Gray},
		crests: []part{
			solid(scarf, "M18 6L30-5L33 2ZM18 7L34 8L30 15Z") + solid(scarf, "M-17 3Q0-2 17 3L21 10Q0 4-21 10Z"),
			solid(deep, "M-4-4C-14-12-4-24 8-20Q4-16 8-12Q8-6 4-4Z") + solid(scarf, "M-6-5H6V2H-6Z"),
		},
		tail: stalk + solid(scarf, dot(20, -23, 8.5)) + streak(bone, 3, "M15-14l7 1"),
		wing: solid(scarf, "M0-3Q16-20 36-16L30-10L35-4Q18-8 0 3ZM0 2Q16-3 30 5L24 8L26 14Q14 5 0 6Z"),
	},
	{
		typeName: "poison",
		shapes:   []dex.Shape{dex.Squiggle, dex.Blob, dex.Tentacles},
		colors:   []dex.Color{dex.Purple, dex.Purple, dex.Green},
		crests: []part{
			solid(bone, "M-4 2V-8H4V2Z") + solid(venom, "M-15-6C-15-24 15-24 15-6Q0-2-15-6Z") + patch(bone, dot(-6, -11, 2.4)+dot(3, -15, 2)+dot(8, -9, 1.8)),
			solid(venom, dot(-2, -3, 7)+dot(9, -14, 4.6)+dot(-4, -20, 3)) + patch(white, dot(-4, -5, 1.8)+dot(8, -15, 1.2)),
			solid(venom, "M-12 3C-10-8-2-6 1-17C6-8 11-7 13 3C14 10 7 10 6 5C4 13-3 12-3 5Q-12 10-12 3Z") + patch(lime, dot(2, -4, 2.2)),
		},
		tail: stalk + solid(venom, "M19-14C6-18 14-30 26-38Q24-31 28-25Q30-15 19-14Z") + patch(lime, dot(20, -22, 2.6)),
		wing: solid(venom, "M0-4L15-27L17-13L33-20L25-6L37-1L4 8Z") + solid(lime, dot(29, -30, 3)),
	},
	{
		typeName: "ground",
		shapes:   []dex.Shape{dex.Quadruped, dex.Upright, dex.Blob},
		colors:   []dex.Color{dex.Brown, dex.Yellow},
		crests: []part{
			solid(clay, "M-8 3L0-22L8 3Q0 7-8 3Z") + line("M-6-2l11-3M-4-9l7-2"),
			solid(clay, "M-17 5C-15-14 15-14 17 5Q0 1-17 5Z") + line("M-6-8v10M6-8v10") + tube(lime, 1.6, "M0-10l-3-6M1-10l4-7"),
		},
		tail: stalk + solid(clay, "M10-18Q8-32 23-37Q34-26 27-14Z") + line("M19-17l2-11"),
		wing: solid(clay, "M0 6C10-14 34-14 32 0Q20 10 0 6ZM0 0C0-22 22-32 27-20Q24-4 0 0Z") + line("M11-17l7 6"),
	},
	{
		typeName: "flying",
		shapes:   []dex.Shape{dex.Wings},
		colors:   []dex.Color{dex.White, dex.Blue, dex.Brown},
		flies:    true,
		crests: []part{
			solid(white, "M0 3C4-10 14-14 21-11Q16 1 0 3Z") + solid(accent, "M-1 3C-8-10 0-21 9-23Q12-8-1 3Z"),
			solid(accent, "M-4 3C-20-6-14-18-6-10C-8-26 8-26 6-10C14-18 20-6 4 3Z"),
		},
		tail: solid(accent, "M-2 2Q20 10 33-4Q16-10-2 2ZM-2 0Q0-22 16-30Q20-10-2 0Z") + solid(pale, "M-2 1Q10-20 31-22Q26-2-2 1Z"),
		wing: solid(white, "M0-2Q10-24 36-31Q39-21 31-16Q37-9 26-5Q28 4 16 3Q10 10 0 6Z") + line("M31-16l-9 2M26-5l-9-2"),
	},
	{
		typeName: "psychic",
		shapes:   []dex.Shape{dex.Humanoid, dex.Arms, dex.Ball},
		colors:   []dex.Color{dex.Pink, dex.Purple, dex.Yellow},
		crests: []part{
			solid(orchid, "M0-4L5 3L0 10L-5 3Z") + tube(gold, 2, oval(0, -14, 12, 3.6)),
			solid(orchid, dot(0, -14, 7)) + patch(white, dot(-2, -16, 2)) + solid(gold, dot(-14, -7, 2.8)+dot(14, -7, 2.8)),
		},
		tail: tube(coat, 3.6, "M-3 0C24 2 30-12 20-17") + solid(orchid, dot(18, -28, 6.5)) + patch(white, dot(16, -30, 2)),
		wing: solid(orchid, "M24-30l6 8-6 8-6-8Z") + solid(rose, "M33-12l4 6-4 6-4-6Z"),
	},
	{
		typeName: "bug",
		shapes:   []dex.Shape{dex.BugWings, dex.Armor, dex.Squiggle},
		colors:   []dex.Color{dex.Green, dex.Red, dex.Yellow},
		crests: []part{
			mirrored(tube(deep, 1.6, "M2 1Q2-12 7-18") + solid(lime, dot(8, -20, 3.8))),
			solid(deep, "M-5 4L-3-10L-11-19L-5-21L0-15L5-21L11-19L3-10L5 4Z"),
		},
		tail: solid(bone, "M20-16L31-24L27-9Z") + solid(lime, "M-2-2C2-20 28-22 27-8C25 6 6 8-2-2Z") + line("M8-14q7 6 7 17M17-17q7 6 7 16"),
		wing: solid(frost, "M0 2C14-6 34-4 32 4C28 12 10 8 0 2ZM0 0C6-20 30-34 34-22C34-10 14-2 0 0Z") + streak(teal, 1.4, "M8-6L27-21"),
	},
	{
		typeName: "rock",
		shapes:   []dex.Shape{dex.Arms, dex.Quadruped, dex.Armor},
		colors:   []dex.Color{dex.Gray, dex.Brown},
		crests: []part{
			solid(stone, "M3 3L6-10L14-9L17 5Z") + solid(stone, "M-14 4L-11-10L-2-18L7-9L7 4Z") + line("M-2-17l-1 10 5 5"),
			solid(stone, oval(0, -1, 13, 5.5)) + solid(clay, oval(1, -10, 9, 4.5)) + solid(stone, oval(0, -17, 5, 3.5)),
		},
		tail: solid(stone, "M0-6L10-9L15-1L8 5L0 3Z") + solid(stone, "M10-12L12-26L24-31L32-20L27-8L17-6Z") + line("M24-30l-3 11 6 10"),
		wing: solid(stone, "M4 6L18-10L32-8L30 4Z") + solid(stone, "M0 0L8-20L25-27L28-12L14 2Z") + line("M24-26L15-11"),
	},
	{
		typeName: "ghost",
		shapes:   []dex.Shape{dex.Arms, dex.Blob, dex.Ball},
		colors:   []dex.Color{dex.Purple, dex.Black, dex.White},
		crests: []part{
			solid(wisp, "M0-3C-13-4-10-16-2-19Q3-21 2-26C14-18 13-3 0-3Z") + patch(white, oval(0, -9, 3.4, 4)),
			solid(wisp, "M-9 3C-12-12 4-10 2-17Q0-20-4-18C0-28 14-22 12-11Q11-4 8 3Q0 6-9 3Z"),
		},
		tail: solid(wisp, "M-3 5C22 8 32-8 24-20Q20-27 28-33C10-34 10-22 12-15Q10-6-3-6") + patch(white, dot(19, -9, 2.6)),
		wing: solid(wisp, "M27-8C15-9 17-20 24-23Q28-25 27-31C39-22 39-8 27-8Z") + patch(white, oval(27, -14, 3, 3.6)),
	},
	{
		typeName: "dragon",
		shapes:   []dex.Shape{dex.Upright, dex.Squiggle, dex.Quadruped},
		colors:   []dex.Color{dex.Blue, dex.Green, dex.Red},
		flies:    true,
		crests: []part{
			mirrored(solid(gold, "M3 2Q3-14 14-22Q10-10 12 4Z")),
			solid(teal, "M-10 3L-12-10L-5-6L0-20L5-6L12-10L10 3L0 7Z"),
		},
		tail: solid(teal, "M4-7L5-17L12-11L13-22L20-16L20-27L31-33L31-19L20-6Z") + thickTail,
		wing: solid(teal, "M0 0L18-30Q34-24 38-7Q30-12 27-2Q20-7 15 4Z") + line("M18-29L27-3M18-29L15 3"),
	},
	{
		typeName: "dark",
		shapes:   []dex.Shape{dex.Quadruped, dex.Humanoid, dex.Wings},
		colors:   []dex.Color{dex.Black, dex.Gray},
		crests: []part{
			solid(bone, "M-3-21C-18-14-12 4 2 2Q10 0 12-8C2-2-8-10-3-21Z"),
			solid(night, "M-14 5L-18-9L-8-5L-5-20L3-8L14-15L13 4L4 3L-1 10L-5 3Z"),
		},
		tail: solid(night, "M-3 4C18 8 30-2 32-14L25-12L29-26L22-22L19-38Q4-24 6-8L-3-5"),
		wing: solid(night, "M0 0Q8-24 36-30L29-19L37-15L27-9L32-1L20 0L20 8Z"),
	},
	{
		typeName: "steel",
		shapes:   []dex.Shape{dex.Armor, dex.Arms, dex.Heads},
		colors:   []dex.Color{dex.Gray, dex.Blue},
		crests: []part{
			solid(steel, "M-17 6C-15-10 15-10 17 6Q0 2-17 6Z") + solid(steel, "M-3 5V-12L0-19L3-12V5Z") + line("M-10 0h.1M10 0h.1"),
			solid(steel, "M-2 2V-9C-18 0-18-25-2-15H2C18-25 18 0 2-9V2Z") + line("M-9-12h.1M9-12h.1"),
		},
		tail: stalk + solid(steel, "M17-36h6l1 4 4-1 3 5-3 3 3 3-3 5-4-1-1 4h-6l-1-4-4 1-3-5 3-3-3-3 3-5 4 1Z") + line(dot(20, -23, 2.6)),
		wing: solid(steel, "M0 6L12-6L33-3L22 6ZM0 0L12-20L37-28L26-10Z") + streak(white, 1.6, "M14-17l13-5"),
	},
	{
		typeName: "fairy",
		shapes:   []dex.Shape{dex.Upright, dex.Ball, dex.Humanoid},
		colors:   []dex.Color{dex.Pink, dex.White},
		crests: []part{
			mirrored(solid(orchid, "M0-2C16-20 22 10 0-1Z")) + solid(rose, dot(0, -2, 3.6)),
			solid(gold, "M0-21l4 7 8 1-6 6 2 8-8-4-8 4 2-8-6-6 8-1Z"),
		},
		tail: stalk + solid(orchid, "M19-14C0-26 14-38 20-29C28-37 39-23 19-14Z"),
		wing: solid(rose, "M0 0C4-26 30-36 34-22Q35-11 22-6C36 0 26 16 0 4Z") + patch(white, dot(25, -20, 3)+dot(19, 2, 2)),
	},
}
