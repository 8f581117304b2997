package art

import "fmt"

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
