package art

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"strings"

	"github.com/tallgrass/tallgrass/game/dex"
)

// A feature is how a type shows on a creature. Crests grow up from the origin;
// tails and wings grow up and to the right.
type feature struct {
	typeName string
	tint     paint
	shapes   []dex.Shape // for species that have none
	colors   []dex.Color // likewise
	sky      sky         // for its legends
	crests   []part
	tails    []part
	wings    []part
}

// featureIndex finds a type's features. An unknown type borrows another's.
func featureIndex(typeName string) int {
	standard, _ := dex.StandardType(typeName)
	name := strings.ToLower(standard)
	if i := slices.IndexFunc(features, func(f feature) bool { return f.typeName == name }); i >= 0 {
		return i
	}
	hash := sha256.Sum256([]byte(name))
	return int(binary.BigEndian.Uint16(hash[:])) % len(features)
}

var bolt = solid(gold, "M-3 4L-1-6H-9L3-25L2-13H10Z")

var features = []feature{
	{
		typeName: "fire", tint: flame, sky: blazingSky,
		shapes: []dex.Shape{dex.ShapeQuadruped, dex.ShapeUpright, dex.ShapeWings},
		colors: []dex.Color{dex.ColorRed, dex.ColorYellow},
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
		typeName: "water", tint: water, sky: stormySky,
		shapes: []dex.Shape{dex.ShapeFish, dex.ShapeTentacles, dex.ShapeUpright},
		colors: []dex.Color{dex.ColorBlue, dex.ColorBlue, dex.ColorPink},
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
		typeName: "grass", tint: leaf, sky: auroraSky,
		shapes: []dex.Shape{dex.ShapeQuadruped, dex.ShapeLegs, dex.ShapeBlob},
		colors: []dex.Color{dex.ColorGreen, dex.ColorGreen, dex.ColorBrown},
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
		typeName: "electric", tint: amber, sky: stormySky,
		shapes: []dex.Shape{dex.ShapeBall, dex.ShapeArms, dex.ShapeUpright},
		colors: []dex.Color{dex.ColorYellow, dex.ColorBlue},
		crests: []part{
			bolt,
			spot{x: -5, turn: -22, scale: .75}.place(bolt) + spot{x: 4, turn: 12}.place(bolt),
		},
		tails: []part{tube(steel, 2.4, "M-3 0C18 4 20-12 11-11C4-8 18 0 21-18") + solid(gold, "M20-37l3 8 8-3-4 8 5 5-8 0-2 8-4-8-9 2 6-7-5-7 8 1Z")},
		wings: []part{spot{x: 24, y: -10, turn: 24, scale: .85}.place(bolt) + spot{x: 30, y: 2, turn: 70, scale: .5}.place(bolt)},
	},
	{
		typeName: "ice", tint: frost, sky: auroraSky,
		shapes: []dex.Shape{dex.ShapeQuadruped, dex.ShapeBall, dex.ShapeHumanoid},
		colors: []dex.Color{dex.ColorWhite, dex.ColorBlue},
		crests: []part{
			solid(frost, "M-5 3L-14-3L-16-14L-6-9M5 3L14-3L16-14L6-9") + solid(frost, "M-5 4L-7-13L0-23L7-13L5 4Z") + streak(water, 1.6, "M0-16V0"),
			tube(frost, 2.6, "M0 0V-22M-10-17L10-5M10-17L-10-5") + solid(white, dot(0, -11, 3.6)),
		},
		tails: []part{solid(frost, "M0 3L20-10L32-7L24 3Z") + solid(frost, "M-2 0L10-24L25-33L24-15Z") + streak(water, 1.6, "M7-9L20-26")},
		wings: []part{solid(frost, "M0 4L24-9L37-4L26 5ZM0 0L14-23L31-30L27-13Z") + streak(water, 1.6, "M9-8L25-24")},
	},
	{
		typeName: "ground", tint: clay, sky: blazingSky,
		shapes: []dex.Shape{dex.ShapeQuadruped, dex.ShapeUpright, dex.ShapeBlob},
		colors: []dex.Color{dex.ColorBrown, dex.ColorYellow},
		crests: []part{
			solid(clay, "M-8 3L0-22L8 3Q0 7-8 3Z") + line("M-6-2l11-3M-4-9l7-2"),
			solid(clay, "M-17 5C-15-14 15-14 17 5Q0 1-17 5Z") + line("M-6-8v10M6-8v10") + tube(lime, 1.6, "M0-10l-3-6M1-10l4-7"),
		},
		tails: []part{stalk + solid(clay, "M10-18Q8-32 23-37Q34-26 27-14Z") + line("M19-17l2-11")},
		wings: []part{solid(bone, "M11-18Q16-28 24-30L21-16Q28-22 35-21L26-9Q32-10 36-5L22 1Z") + solid(clay, "M0 6C-2-30 30-22 25-3Q18 8 0 6Z")},
	},
	{
		typeName: "rock", tint: stone, sky: blazingSky,
		shapes: []dex.Shape{dex.ShapeArms, dex.ShapeQuadruped, dex.ShapeArmor},
		colors: []dex.Color{dex.ColorGray, dex.ColorBrown},
		crests: []part{
			solid(stone, "M3 3L6-10L14-9L17 5Z") + solid(stone, "M-14 4L-11-10L-2-18L7-9L7 4Z") + line("M-2-17l-1 10 5 5"),
			solid(stone, "M-17 6L-19-6L-9-9L-5 4ZM6 4L10-10L19-6L17 6Z") + solid(stone, "M-7 4L-7-12L1-19L8-11L7 4Z"),
		},
		tails: []part{solid(stone, "M0-6L10-9L15-1L8 5L0 3Z") + solid(stone, "M10-12L12-26L24-31L32-20L27-8L17-6Z") + line("M24-30l-3 11 6 10")},
		wings: []part{solid(stone, "M4 6L18-10L32-8L30 4Z") + solid(stone, "M0 0L8-20L25-27L28-12L14 2Z") + line("M24-26L15-11")},
	},
	{
		typeName: "steel", tint: steel, sky: auroraSky,
		shapes: []dex.Shape{dex.ShapeArmor, dex.ShapeArms, dex.ShapeHeads},
		colors: []dex.Color{dex.ColorGray, dex.ColorBlue},
		crests: []part{
			solid(steel, "M-17 6C-15-10 15-10 17 6Q0 2-17 6Z") + solid(steel, "M-3 5V-12L0-19L3-12V5Z") + line("M-10 0h.1M10 0h.1"),
			solid(steel, "M-2 2V-9C-18 0-18-25-2-15H2C18-25 18 0 2-9V2Z") + line("M-9-12h.1M9-12h.1"),
		},
		tails: []part{stalk + solid(steel, "M17-36h6l1 4 4-1 3 5-3 3 3 3-3 5-4-1-1 4h-6l-1-4-4 1-3-5 3-3-3-3 3-5 4 1Z") + line(dot(20, -23, 2.6))},
		wings: []part{solid(steel, "M0 6L12-6L33-3L22 6ZM0 0L12-20L37-28L26-10Z") + streak(white, 1.6, "M14-17l13-5")},
	},
	{
		typeName: "poison", tint: venom, sky: starrySky,
		shapes: []dex.Shape{dex.ShapeSquiggle, dex.ShapeBlob, dex.ShapeTentacles},
		colors: []dex.Color{dex.ColorPurple, dex.ColorPurple, dex.ColorGreen},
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
	{
		typeName: "normal", tint: bone, sky: auroraSky,
		shapes: []dex.Shape{dex.ShapeQuadruped, dex.ShapeUpright, dex.ShapeLegs},
		colors: []dex.Color{dex.ColorBrown, dex.ColorWhite, dex.ColorPink, dex.ColorGray},
		crests: []part{
			solid(coat, "M-8 2Q-12-4-11-9L-4-5Q-4-12 1-15L4-5L11-8Q11-2 8 2"),
			tube(coat, 2.6, "M0-1C-4-14 10-18 9-9"),
		},
	},
	{
		typeName: "fighting", tint: scarf, sky: blazingSky,
		shapes: []dex.Shape{dex.ShapeHumanoid, dex.ShapeUpright},
		colors: []dex.Color{dex.ColorBrown, dex.ColorRed, dex.ColorGray},
		crests: []part{
			solid(scarf, "M18 6L30-5L33 2ZM18 7L34 8L30 15Z") + solid(scarf, "M-17 3Q0-2 17 3L21 10Q0 4-21 10Z"),
		},
		tails: []part{stalk + solid(scarf, "M14-17C4-22 12-27 13-25C10-39 32-38 30-24Q29-17 24-16Z") + solid(bone, "M13-18H25v5H13Z")},
		wings: []part{solid(scarf, "M0-3Q16-20 36-16L30-10L35-4Q18-8 0 3ZM0 2Q16-3 30 5L24 8L26 14Q14 5 0 6Z")},
	},
	{
		typeName: "flying", tint: white, sky: stormySky,
		shapes: []dex.Shape{dex.ShapeWings},
		colors: []dex.Color{dex.ColorWhite, dex.ColorBlue, dex.ColorBrown},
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
		typeName: "bug", tint: lime, sky: auroraSky,
		shapes: []dex.Shape{dex.ShapeBugWings, dex.ShapeArmor, dex.ShapeSquiggle},
		colors: []dex.Color{dex.ColorGreen, dex.ColorRed, dex.ColorYellow},
		crests: []part{
			solid(scarf, "M-13 5C-14-13 14-13 13 5Q0 2-13 5Z") + line("M0-8V3") + patch(ink, dot(-6, -1, 2)+dot(6, -2, 2)),
			solid(accent, "M-5 4L-3-10L-11-19L-5-21L0-15L5-21L11-19L3-10L5 4Z"),
		},
		tails: []part{solid(bone, "M20-16L31-24L27-9Z") + solid(lime, "M-2-2C2-20 28-22 27-8C25 6 6 8-2-2Z") + line("M8-14q7 6 7 17M17-17q7 6 7 16")},
		wings: []part{solid(frost, "M0 2C14-6 34-4 32 4C28 12 10 8 0 2ZM0 0C6-20 30-34 34-22C34-10 14-2 0 0Z") + streak(teal, 1.4, "M8-6L27-21")},
	},
	{
		typeName: "dragon", tint: teal, sky: stormySky,
		shapes: []dex.Shape{dex.ShapeUpright, dex.ShapeSquiggle, dex.ShapeQuadruped},
		colors: []dex.Color{dex.ColorBlue, dex.ColorGreen, dex.ColorRed},
		crests: []part{
			mirrored(solid(gold, "M3 2Q3-14 14-22Q10-10 12 4Z")),
			solid(teal, "M-10 3L-12-10L-5-6L0-20L5-6L12-10L10 3L0 7Z"),
		},
		tails: []part{solid(teal, "M4-7L5-17L12-11L13-22L20-16L20-27L31-33L31-19L20-6Z") + thickTail},
		wings: []part{solid(teal, "M0 0L18-30Q34-24 38-7Q30-12 27-2Q20-7 15 4Z") + line("M18-29L27-3M18-29L15 3")},
	},
	{
		typeName: "psychic", tint: orchid, sky: starrySky,
		shapes: []dex.Shape{dex.ShapeHumanoid, dex.ShapeArms, dex.ShapeBall},
		colors: []dex.Color{dex.ColorPink, dex.ColorPurple, dex.ColorYellow},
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
		typeName: "ghost", tint: wisp, sky: starrySky,
		shapes: []dex.Shape{dex.ShapeArms, dex.ShapeBlob, dex.ShapeBall},
		colors: []dex.Color{dex.ColorPurple, dex.ColorBlack, dex.ColorWhite},
		crests: []part{
			solid(wisp, "M0-3C-13-4-10-16-2-19Q3-21 2-26C14-18 13-3 0-3Z") + patch(white, oval(0, -9, 3.4, 4)),
			solid(wisp, "M-9 3C-12-12 4-10 2-17Q0-20-4-18C0-28 14-22 12-11Q11-4 8 3Q0 6-9 3Z"),
		},
		tails: []part{solid(wisp, "M-3 5C22 8 32-8 24-20Q20-27 28-33C10-34 10-22 12-15Q10-6-3-6") + patch(white, dot(19, -9, 2.6))},
		wings: []part{solid(wisp, "M27-8C15-9 17-20 24-23Q28-25 27-31C39-22 39-8 27-8Z") + patch(white, oval(27, -14, 3, 3.6))},
	},
	{
		typeName: "dark", tint: night, sky: starrySky,
		shapes: []dex.Shape{dex.ShapeQuadruped, dex.ShapeHumanoid, dex.ShapeWings},
		colors: []dex.Color{dex.ColorBlack, dex.ColorGray},
		crests: []part{
			solid(bone, "M-3-21C-18-14-12 4 2 2Q10 0 12-8C2-2-8-10-3-21Z"),
			solid(night, "M-14 5L-18-9L-8-5L-5-20L3-8L14-15L13 4L4 3L-1 10L-5 3Z"),
		},
		tails: []part{solid(night, "M-3 4C18 8 30-2 32-14L25-12L29-26L22-22L19-38Q4-24 6-8L-3-5")},
		wings: []part{solid(night, "M0 0Q8-24 36-30L29-19L37-15L27-9L32-1L20 0L20 8Z")},
	},
	{
		typeName: "fairy", tint: rose, sky: starrySky,
		shapes: []dex.Shape{dex.ShapeUpright, dex.ShapeBall, dex.ShapeHumanoid},
		colors: []dex.Color{dex.ColorPink, dex.ColorWhite},
		crests: []part{
			mirrored(solid(orchid, "M0-2C16-20 22 10 0-1Z")) + solid(rose, dot(0, -2, 3.6)),
			solid(gold, "M0-21l4 7 8 1-6 6 2 8-8-4-8 4 2-8-6-6 8-1Z"),
		},
		tails: []part{stalk + solid(orchid, "M19-14C0-26 14-38 20-29C28-37 39-23 19-14Z")},
		wings: []part{solid(rose, "M0 0C4-26 30-36 34-22Q35-11 22-6C36 0 26 16 0 4Z") + patch(white, dot(25, -20, 3)+dot(19, 2, 2))},
	},
}

// typeMarks is how a creature's types show on it.
type typeMarks struct {
	crest, tail     part
	wing, innerWing part
}

// wings covers the shoulders. A second one on the same side takes the inner wing.
func (a typeMarks) wings(shoulders []spot) part {
	var all part
	for nth, shoulder := range shoulders {
		if nth > 0 && !shoulder.flip {
			all += shoulder.place(a.innerWing)
		} else {
			all += shoulder.place(a.wing)
		}
	}
	return all
}

// typeMarks shows the first type on the head, and the second on the back or else
// as the tail. A lone type spreads to the back once the creature is grown.
func (l Look) typeMarks(k kind, b body) typeMarks {
	shown := slices.DeleteFunc(
		[]feature{pick(l, firstTypeTrait, features), pick(l, secondTypeTrait, features)},
		func(f feature) bool { return f.typeName == "normal" || slices.Contains(k.implied, f.typeName) },
	)
	if len(shown) == 0 {
		return typeMarks{crest: l.plainCrest(k), tail: k.tail}
	}
	first, second := shown[0], shown[len(shown)-1]
	secondUnseen := first.typeName != second.typeName || k.head.hat != ""
	marks := typeMarks{crest: l.crest(first), tail: k.tail}
	if secondUnseen || l.growth() >= halfGrown {
		marks.wing, marks.innerWing = l.wing(second), l.wing(first)
	}
	if k.tail == "" || secondUnseen && len(b.shoulders) == 0 {
		marks.tail = pick(l, tailTrait, second.tails)
	}
	return marks
}

func (l Look) crest(f feature) part {
	return spot{scale: l.growth().between(.85, 1.15)}.place(pick(l, crestTrait, f.crests))
}

func (l Look) wing(f feature) part {
	return spot{scale: l.growth().between(.65, 1.1)}.place(pick(l, wingTrait, f.wings))
}

// plainCrest is the tuft or plume that age brings when no type has more to show.
func (l Look) plainCrest(k kind) part {
	if l.growth() < halfGrown && !k.head.invented || slices.Contains(k.implied, "bug") {
		return ""
	}
	return l.crest(pick(l, secondTypeTrait, features))
}
