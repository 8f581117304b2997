package art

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

	fancifulSkulls = []skull{roundSkull, wideSkull, bunSkull, boxSkull, tuftedSkull, foxSkull}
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

	fancifulEars = []part{"", nub, horn, gills, pointedEar, feeler, roundEar, lambEar, frill, floppyEar, fennecEar}
)
