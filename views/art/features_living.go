package art

import "github.com/tallgrass/tallgrass/game/dex"

var livingFeatures = []feature{
	{
		typeName: "normal",
		tint:     bone,
		sky:      auroraSky,
		shapes:   []dex.Shape{dex.ShapeQuadruped, dex.ShapeUpright, dex.ShapeLegs},
		colors:   []dex.Color{dex.ColorBrown, dex.ColorWhite, dex.ColorPink, dex.ColorGray},
		crests: []part{
			solid(coat, "M-8 2Q-12-4-11-9L-4-5Q-4-12 1-15L4-5L11-8Q11-2 8 2"),
			tube(coat, 2.6, "M0-1C-4-14 10-18 9-9"),
		},
	},
	{
		typeName: "fighting",
		tint:     scarf,
		sky:      blazingSky,
		shapes:   []dex.Shape{dex.ShapeHumanoid, dex.ShapeUpright},
		colors:   []dex.Color{dex.ColorBrown, dex.ColorRed, dex.ColorGray},
		crests: []part{
			solid(scarf, "M18 6L30-5L33 2ZM18 7L34 8L30 15Z") + solid(scarf, "M-17 3Q0-2 17 3L21 10Q0 4-21 10Z"),
		},
		tails: []part{stalk + solid(scarf, "M14-17C4-22 12-27 13-25C10-39 32-38 30-24Q29-17 24-16Z") + solid(bone, "M13-18H25v5H13Z")},
		wings: []part{solid(scarf, "M0-3Q16-20 36-16L30-10L35-4Q18-8 0 3ZM0 2Q16-3 30 5L24 8L26 14Q14 5 0 6Z")},
	},
	{
		typeName: "flying",
		tint:     white,
		sky:      stormySky,
		shapes:   []dex.Shape{dex.ShapeWings},
		colors:   []dex.Color{dex.ColorWhite, dex.ColorBlue, dex.ColorBrown},
		crests: []part{
			solid(white, "M0 3C4-10 14-14 21-11Q16 1 0 3Z") + solid(accent, "M-1 3C-8-10 0-21 9-23Q12-8-1 3Z"),
			solid(accent, "M-4 3C-20-6-14-18-6-10C-8-26 8-26 6-10C14-18 20-6 4 3Z"),
		},
		tails: []part{solid(accent, "M-2 2Q20 10 33-4Q16-10-2 2ZM-2 0Q0-22 16-30Q20-10-2 0Z") + solid(pale, "M-2 1Q10-20 31-22Q26-2-2 1Z")},
		wings: []part{
			solid(white, "M0-2Q10-24 36-31Q39-21 31-16Q37-9 26-5Q28 4 16 3Q10 10 0 6Z") + line("M31-16l-9 2M26-5l-9-2"),
			solid(accent, "M0-2Q10-26 33-32Q35-12 26-4Q18 8 0 6Z") + solid(pale, "M0-2Q8-19 24-23Q25-14 19-11Q18-2 11-1Q8 5 0 5Z"),
		},
	},
	{
		typeName: "bug",
		tint:     lime,
		sky:      auroraSky,
		shapes:   []dex.Shape{dex.ShapeBugWings, dex.ShapeArmor, dex.ShapeSquiggle},
		colors:   []dex.Color{dex.ColorGreen, dex.ColorRed, dex.ColorYellow},
		crests: []part{
			solid(scarf, "M-13 5C-14-13 14-13 13 5Q0 2-13 5Z") + line("M0-8V3") + patch(ink, dot(-6, -1, 2)+dot(6, -2, 2)),
			solid(accent, "M-5 4L-3-10L-11-19L-5-21L0-15L5-21L11-19L3-10L5 4Z"),
		},
		tails: []part{solid(bone, "M20-16L31-24L27-9Z") + solid(lime, "M-2-2C2-20 28-22 27-8C25 6 6 8-2-2Z") + line("M8-14q7 6 7 17M17-17q7 6 7 16")},
		wings: []part{solid(frost, "M0 2C14-6 34-4 32 4C28 12 10 8 0 2ZM0 0C6-20 30-34 34-22C34-10 14-2 0 0Z") + streak(teal, 1.4, "M8-6L27-21")},
	},
	{
		typeName: "dragon",
		tint:     teal,
		sky:      stormySky,
		shapes:   []dex.Shape{dex.ShapeUpright, dex.ShapeSquiggle, dex.ShapeQuadruped},
		colors:   []dex.Color{dex.ColorBlue, dex.ColorGreen, dex.ColorRed},
		crests: []part{
			mirrored(solid(gold, "M3 2Q3-14 14-22Q10-10 12 4Z")),
			solid(teal, "M-10 3L-12-10L-5-6L0-20L5-6L12-10L10 3L0 7Z"),
		},
		tails: []part{solid(teal, "M4-7L5-17L12-11L13-22L20-16L20-27L31-33L31-19L20-6Z") + thickTail},
		wings: []part{solid(teal, "M0 0L18-30Q34-24 38-7Q30-12 27-2Q20-7 15 4Z") + line("M18-29L27-3M18-29L15 3")},
	},
	{
		typeName: "psychic",
		tint:     orchid,
		sky:      starrySky,
		shapes:   []dex.Shape{dex.ShapeHumanoid, dex.ShapeArms, dex.ShapeBall},
		colors:   []dex.Color{dex.ColorPink, dex.ColorPurple, dex.ColorYellow},
		crests: []part{
			solid(orchid, "M0-4L5 3L0 10L-5 3Z") + tube(gold, 2, oval(0, -14, 12, 3.6)),
			solid(orchid, dot(0, -14, 7)) + patch(white, dot(-2, -16, 2)) + solid(gold, dot(-14, -7, 2.8)+dot(14, -7, 2.8)),
		},
		tails: []part{tube(coat, 3.6, "M-3 0C24 2 30-12 20-17") + solid(orchid, dot(18, -28, 6.5)) + patch(white, dot(16, -30, 2))},
		wings: []part{
			solid(orchid, "M24-30l6 8-6 8-6-8Z") + solid(rose, "M33-12l4 6-4 6-4-6Z"),
			tube(orchid, 2, "M20-24q7 8 5 18M27-29q9 11 6 25"),
		},
	},
	{
		typeName: "ghost",
		tint:     wisp,
		sky:      starrySky,
		shapes:   []dex.Shape{dex.ShapeArms, dex.ShapeBlob, dex.ShapeBall},
		colors:   []dex.Color{dex.ColorPurple, dex.ColorBlack, dex.ColorWhite},
		crests: []part{
			solid(wisp, "M0-3C-13-4-10-16-2-19Q3-21 2-26C14-18 13-3 0-3Z") + patch(white, oval(0, -9, 3.4, 4)),
			solid(wisp, "M-9 3C-12-12 4-10 2-17Q0-20-4-18C0-28 14-22 12-11Q11-4 8 3Q0 6-9 3Z"),
		},
		tails: []part{solid(wisp, "M-3 5C22 8 32-8 24-20Q20-27 28-33C10-34 10-22 12-15Q10-6-3-6") + patch(white, dot(19, -9, 2.6))},
		wings: []part{solid(wisp, "M27-8C15-9 17-20 24-23Q28-25 27-31C39-22 39-8 27-8Z") + patch(white, oval(27, -14, 3, 3.6))},
	},
	{
		typeName: "dark",
		tint:     night,
		sky:      starrySky,
		shapes:   []dex.Shape{dex.ShapeQuadruped, dex.ShapeHumanoid, dex.ShapeWings},
		colors:   []dex.Color{dex.ColorBlack, dex.ColorGray},
		crests: []part{
			solid(bone, "M-3-21C-18-14-12 4 2 2Q10 0 12-8C2-2-8-10-3-21Z"),
			solid(night, "M-14 5L-18-9L-8-5L-5-20L3-8L14-15L13 4L4 3L-1 10L-5 3Z"),
		},
		tails: []part{solid(night, "M-3 4C18 8 30-2 32-14L25-12L29-26L22-22L19-38Q4-24 6-8L-3-5")},
		wings: []part{solid(night, "M0 0Q8-24 36-30L29-19L37-15L27-9L32-1L20 0L20 8Z")},
	},
	{
		typeName: "fairy",
		tint:     rose,
		sky:      starrySky,
		shapes:   []dex.Shape{dex.ShapeUpright, dex.ShapeBall, dex.ShapeHumanoid},
		colors:   []dex.Color{dex.ColorPink, dex.ColorWhite},
		crests: []part{
			mirrored(solid(orchid, "M0-2C16-20 22 10 0-1Z")) + solid(rose, dot(0, -2, 3.6)),
			solid(gold, "M0-21l4 7 8 1-6 6 2 8-8-4-8 4 2-8-6-6 8-1Z"),
		},
		tails: []part{stalk + solid(orchid, "M19-14C0-26 14-38 20-29C28-37 39-23 19-14Z")},
		wings: []part{solid(rose, "M0 0C4-26 30-36 34-22Q35-11 22-6C36 0 26 16 0 4Z") + patch(white, dot(25, -20, 3)+dot(19, 2, 2))},
	},
}
