package art

import "fmt"

// A skull is the outline of a head, and where things go on it.
type skull struct {
	outline path
	top     spot    // the crest's root
	ear     spot    // the right ear's root, measured from the top
	face    spot    // between the eyes
	snout   float64 // how far the mouth is to the right of the face
	eyeGap  float64 // how much farther from the middle each eye is than usual
}

var (
	roundSkull = skull{outline: oval(0, 0, 25, 21.5), top: spot{y: -19}, ear: spot{x: 15, y: 5, turn: 26}, face: spot{x: -2, y: 1}}
	wideSkull  = skull{outline: oval(0, 2, 29, 19), top: spot{y: -15}, ear: spot{x: 18, y: 5, turn: 30}, face: spot{x: -2, y: 1}}
	bunSkull   = skull{
		outline: "M0-21C16-21 27-5 27 7C27 18 14 21 0 21S-27 18-27 7C-27-5-16-21 0-21Z",
		top:     spot{y: -19}, ear: spot{x: 14, y: 7, turn: 32}, face: spot{x: -2, y: 2},
	}
	boxSkull = skull{
		outline: "M0-19C19-19 25-16 25 1S19 20 0 20S-25 18-25 1S-19-19 0-19Z",
		top:     spot{y: -17}, ear: spot{x: 17, y: 3, turn: 22}, face: spot{x: -2},
	}
	tuftedSkull = skull{
		outline: "M0-20C14-20 22-12 24-2L32 3L26 7L29 13C20 19 10 21 0 21S-20 19-29 13L-26 7L-32 3L-24-2C-22-12-14-20 0-20Z",
		top:     spot{y: -18}, ear: spot{x: 14, y: 5, turn: 22}, face: spot{x: -1, y: 1},
	}
	foxSkull = skull{
		outline: "M0-20C16-20 25-10 30 5C22 16 9 22 0 22S-22 16-30 5C-25-10-16-20 0-20Z",
		top:     spot{y: -18}, ear: spot{x: 15, y: 5, turn: 24}, face: spot{x: -1, y: 1},
	}
	snoutSkull = skull{
		outline: "M1-21C16-21 25-11 25 1C25 15 14 21-4 21C-20 21-31 19-31 10C-31 4-27 1-23-1C-22-13-12-21 1-21Z",
		top:     spot{x: 1, y: -19}, ear: spot{x: 14, y: 5, turn: 26}, face: spot{x: -1, y: -1}, snout: -6,
	}
	pointedSkull = skull{
		outline: "M3-21C17-21 25-11 25 1C25 15 12 21-2 21Q-20 20-34 11Q-30 4-20-3C-18-14-9-21 3-21Z",
		top:     spot{x: 3, y: -19}, ear: spot{x: 12, y: 3, turn: 4}, face: spot{x: 1, y: -2},
	}
	longSkull = skull{
		outline: "M2-21C16-21 23-11 22 1C21 12 10 18 1 25C-8 32-22 33-28 25C-33 16-23 8-20-2C-18-14-10-21 2-21Z",
		top:     spot{x: 1, y: -19}, ear: spot{x: 13, y: 4, turn: 26}, face: spot{x: 1, y: -3}, eyeGap: -1,
	}
	jawSkull = skull{
		outline: "M4-21C18-21 26-11 26 1C26 14 16 22 0 22C-14 22-38 22-39 9C-40-1-28-2-19-5C-17-16-8-21 4-21Z",
		top:     spot{x: 4, y: -19}, ear: spot{x: 13, y: 4, turn: 20}, face: spot{x: 3, y: -5}, eyeGap: -1,
	}
	crocodileSkull = skull{
		outline: "M4-21C18-21 26-11 26 1C26 14 16 22 0 22C-14 22-42 22-43 9C-44-6-32-4-28 0L-19-2C-18-16-8-21 4-21Z",
		top:     jawSkull.top, face: jawSkull.face, eyeGap: -1,
	}
	pipeSkull = skull{
		outline: "M2-21C16-21 24-11 24 1C24 14 12 21 0 20Q-12 19-18 15L-40 18V4L-21 1C-21-13-11-21 2-21Z",
		top:     spot{x: 2, y: -19}, face: spot{x: 1, y: -2}, eyeGap: -1,
	}
	frogSkull = skull{
		outline: "M-27-5C-32-27-6-29-5-14H5C6-29 32-27 27-5C36 8 26 21 0 21S-36 8-27-5Z",
		top:     spot{y: -15, scale: 1.4}, face: spot{y: -10}, eyeGap: 4,
	}
	hippoSkull = skull{
		outline: "M0-22C14-22 22-14 22-2C34 4 32 28 0 28S-34 4-22-2C-22-14-14-22 0-22Z",
		top:     spot{y: -20}, ear: spot{x: 15, y: 3, turn: 26}, face: spot{y: -7},
	}
	craggySkull = skull{outline: "M-12-21H13L26-10L27 9L14 21H-15L-28 10L-25-11Z", top: spot{y: -20}, face: spot{x: -1}}
	foldedSkull = skull{outline: "M-8-21H14L25-6L18 17L-14 19L-42 10L-20-2Z", top: spot{x: 3, y: -20}, face: spot{x: 2, y: -1}, eyeGap: -2}
	eggSkull    = skull{outline: "M0-28C14-28 24-8 24 4C24 16 14 22 0 22S-24 16-24 4C-24-8-14-28 0-28Z", top: spot{y: -26, scale: .7}, face: spot{y: 1}}
	domeSkull   = skull{outline: "M0-25C20-25 29-14 27-2C25 10 10 22 0 22S-25 10-27-2C-29-14-20-25 0-25Z", top: spot{y: -23}, ear: spot{x: 15, y: 4, turn: 24}, face: spot{y: 1}}

	inventedSkulls = []skull{roundSkull, wideSkull, bunSkull, boxSkull, tuftedSkull, foxSkull}
)

// Ears grow up from the origin, on the right of the head.
var (
	pointedEar = solid(coat, "M-9 5Q-8-10 1-19Q10-8 9 6") + patch(accent, "M-4 0Q-3-7 1-12Q5-6 4 1Z")
	roundEar   = solid(coat, dot(1, -6, 9.5)) + patch(pale, dot(1, -6, 5))
	longEar    = solid(coat, "M-5 4C-13-12-9-28-3-28C5-28 9-12 4 5") + patch(accent, oval(-2, -13, 3, 10))
	floppyEar  = solid(deep, "M-5 0C0-13 18-12 25 4C30 18 14 20 6 6Z")
	fennecEar  = solid(coat, "M-7 3Q-5-18 16-22Q22-2 7 9") + patch(pale, "M0 1Q1-12 12-16Q15-4 6 4Z")
	lambEar    = solid(coat, "M1 0Q11-13 22-8Q20 7 7 9") + patch(accent, "M7 2Q11-6 17-5Q15 3 7 4Z")
	horn       = solid(bone, "M-5 4Q4-6-2-20Q15-10 7 6")
	ramHorn    = solid(bone, "M-6 2C-4-16 22-15 23 2C23 14 9 16 8 8C15 8 14-3 5 4Z") + line("M6-9l-1 6M17-6l-5 5")
	antler     = tube(bone, 3.2, "M0 3Q3-10-2-20M2-7Q10-9 12-17")
	frill      = solid(accent, "M-2 2L6-15Q9-7 18-9Q16-1 24 3Q16 6 14 14Z") + line("M6 3l8-8")
	gills      = tube(accent, 4, "M2 3L6-12M5 5L17-5M8 10L21 6")
	nub        = solid(coat, "M-6 4C-7-12 7-12 6 5")
	plume      = solid(accent, "M-6 4Q-6-10 4-18L5-10L12-12Q12-2 6 6Z")
	feeler     = tube(deep, 1.8, "M-3 3Q-6-10 1-16") + solid(accent, dot(3, -18, 4.4))
	curlFeeler = tube(accent, 2, "M-3 3C-8-14 0-24 7-19Q10-13 4-12")
	combFeeler = solid(pale, "M-3 3C-12-10-4-22 6-24C10-12 6-4-3 3Z") + line("M-3 3L2-15")
	catEar     = solid(coat, "M-10 3Q-5-10 5-16Q11-6 10 8") + patch(rose, "M-3 0Q0-6 4-9Q7-4 6 3Z")
	tallEar    = solid(coat, "M-10 4Q-9-14 1-26Q12-12 10 7") + patch(deep, "M-5 1Q-4-10 1-18Q7-9 5 2Z")
	mouseEar   = solid(coat, dot(4, -10, 14)) + patch(rose, dot(4, -10, 9))
	rabbitEar  = solid(coat, "M-7 4C-18-14-16-36-9-36C0-34 6-14 3 5") + patch(rose, "M-3-2C-11-12-11-26-8-28C-3-24 0-12-3-2Z")
	sideEar    = solid(coat, dot(16, 10, 9)) + patch(pale, dot(17, 10, 5))
	bullHorn   = solid(bone, "M-3 0Q12-4 6-22C24-12 18 6 3 8Z")
	dragonHorn = solid(bone, "M-5 3Q-3-12 7-21Q4-8 6 5Z")

	inventedEars = []part{"", nub, horn, gills, pointedEar, feeler, roundEar, lambEar, frill, floppyEar, fennecEar}
)

// An eye is drawn around the origin. The two balls are alike, so that they look
// the same way and catch the same light; the lids mirror each other.
type eye struct {
	spread float64 // from the middle of the face
	ball   part
	lid    part // of the right eye
}

func (e eye) draw() part {
	right, left := spot{x: e.spread}, spot{x: -e.spread}
	return right.place(e.ball) + left.place(e.ball) + mirrored(right.place(e.lid))
}

// frown draws the same eyes, cut by stern brows. The id must be unique within a drawing.
func (e eye) frown(id string) part {
	const format = `<clipPath id="%[1]s"><path d="M0 %.3[2]g l-30-12v40h60v-40z"/></clipPath><g clip-path="url(#%[1]s)">%[3]s</g>`
	const slope, depth = .4, -4.5
	e.lid = ""
	return part(fmt.Sprintf(format, id, depth+slope*e.spread, e.draw())) +
		mirrored(spot{x: e.spread, y: depth}.place(streak(ink, 2.6, "M-6 2.4L7.5-3")))
}

var (
	beadEye   = patch(ink, oval(0, -1, 4.2, 5.2)) + patch(white, dot(-1.2, -2.4, 1.7))
	dewyEye   = patch(ink, oval(0, -1, 5.4, 6.4)) + patch(white, dot(-1.6, -2.8, 2.2)+dot(2, 2, 1.1))
	clearEye  = solid(white, oval(0, -1.5, 6, 6.6)) + patch(ink, oval(-1, -1, 3.4, 4.2)) + patch(white, dot(-2, -2.4, 1.3))
	amberEye  = solid(gold, dot(0, -1, 6.2)) + patch(ink, oval(0, -1, 3.6, 4.6)) + patch(white, dot(-1.6, -2.6, 1.7))
	brightEye = solid(white, oval(0, -1, 5.8, 6.4)) + patch(teal, oval(-.6, -.4, 4.2, 5)) + patch(ink, oval(-.6, -.4, 2.6, 3.4)) + patch(white, dot(-2, -2.4, 1.4))
	cheek     = patch(blush, oval(5, 7.5, 4, 2.4))

	drowsyEye = eye{11, solid(white, "M-6-3C-7 7 7 7 6-3Z") + patch(ink, "M-4-3C-5 5 3 5 2.5-3Z"), line("M-6-3H8")}
	shutEye   = eye{12, line("M-5-2Q0 3 5-2"), cheek}

	eyes = []eye{
		{11, beadEye, cheek},
		{12, beadEye, line("M-3-9q3-2 6 0")},
		{12, dewyEye, ""},
		{11, dewyEye, line("M4-5l3-2") + cheek},
		{10, clearEye, ""},
		{11, clearEye, cheek},
		{11, brightEye, ""},
		{12, dewyEye, patch(pale, oval(-2, -11, 3.2, 2))},
		{11, amberEye, ""},
	}
)

// Mouths and masks are measured from between the eyes.
var (
	smile     = line("M-4 8q4 4 8 0")
	catSmile  = line("M-6 8q3 4 6 0q3 4 6 0")
	laugh     = solid(blush, "M-5 7H5C5 16-5 16-5 7Z")
	fangs     = patch(white, "M-7 9l2 5 3-4M7 9l-2 5-3-4") + streak(ink, 1.2, "M-7 9l2 5 3-4M7 9l-2 5-3-4") + line("M-8 8q8 4 16 0")
	grin      = solid(white, "M-8 8Q0 10 8 7C6 17-6 17-8 8Z")
	tongue    = solid(blush, "M-1 10v2c0 5 7 5 6 0v-3") + line("M-6 8q6 4 12 0")
	gasp      = solid(blush, oval(0, 10.5, 2.8, 3.2))
	smirk     = line("M-4 10q6 2 10-3")
	nose      = patch(ink, "M-3.2 4Q0 2 3.2 4Q2 7.5 0 7.5T-3.2 4Z")
	pinkNose  = patch(orchid, "M-3 4Q0 2.5 3 4L0 8Z")
	muzzle    = patch(pale, oval(0, 9.5, 9.5, 7.5)) + nose + line("M-5 10q3 3 5-2q2 5 5 2")
	buckTeeth = solid(white, "M-3 10v6h6v-6") + nose + line("M-6 9q3 2 6-1q3 3 6 1")
	whiskers  = mirrored(streak(ink, 1.2, "M16 8l18-3M16 11l17 4"))

	mouths = []part{smile, catSmile, laugh, grin, tongue, smirk, laugh}

	paleChin     = patch(pale, oval(-2, 17, 18, 12))
	paleCheeks   = patch(pale, "M-36 4Q-16 0 0 6Q16 0 36 4Q24 24 0 24T-36 4Z")
	heartFace    = patch(pale, "M0-6C8-18 22-12 21 2C20 14 10 19 0 19S-20 14-21 2C-22-12-8-18 0-6Z")
	blaze        = patch(pale, "M-3-26H3Q3 0 11 10Q10 19 0 19T-11 10Q-3 0-3-26Z")
	tabbyStripes = streak(deep, 2.6, "M0-22v10M-7-22l1 8M7-22l-1 8")
	tigerMask    = mirrored(patch(night, "M34-8L19-3L34 0ZM32 4L18 7L30 11ZM0-19l11 2-11 3ZM0-12l6 1-6 3Z"))

	masks = []part{
		"", paleChin, paleCheeks, heartFace, blaze, tabbyStripes,
		patch(pale, oval(15, -5, 13, 16)),
		patch(accent, "M-40-4Q-14-18 0-6Q14-18 40-4V-50H-40Z"),
		patch(deep, dot(-18, 8, 1.2)+dot(-14, 10, 1.2)+dot(18, 8, 1.2)+dot(14, 10, 1.2)),
	}
)

// Markings are drawn around the middle of a flank, and cut to the body.
var markings = []part{
	"",
	patch(deep, "M-16-22l4 18 5-18M-3-22l4 21 5-21M10-22l5 18 4-18M30-4l-16 5 16 4M-30-4l16 5-16 4"),
	patch(pale, dot(-16, -6, 3)+dot(-4, -11, 2.6)+dot(8, -7, 3.4)+dot(18, -1, 2.6)+dot(17, -13, 2)),
	patch(deep, oval(-18, -4, 6, 5)+oval(4, -12, 7, 5)+oval(19, 3, 6, 6)),
	patch(accent, dot(-18, 0, 3.6)+dot(-8, -13, 3)+dot(9, -10, 4)+dot(19, 2, 3.2)),
	streak(accent, 3.5, "M-32-8l8 5 8-6M32-8l-8 5-8-6M-32 2l8 5 7-5M32 2l-8 5-7-5"),
	patch(deep, "M-40-40H40V-8q-7 8-13 0q-7 8-14 0q-6 6-13-1q-7 7-13 1q-7 8-14 0q-6 8-13 0Z"),
}
