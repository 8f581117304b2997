package art

// A skull is the outline of a head, and where things go on it.
type skull struct {
	outline path
	top     spot    // the crest's root
	ear     spot    // the right ear's root, measured from the top
	face    spot    // between the eyes
	snout   float64 // how far the mouth is to the right of the face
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

	smoothSkulls = []skull{roundSkull, wideSkull, bunSkull, boxSkull}
	scalySkulls  = []skull{roundSkull, wideSkull, snoutSkull, bunSkull}
	birdSkulls   = []skull{roundSkull, bunSkull, tuftedSkull, boxSkull}
	allSkulls    = []skull{roundSkull, wideSkull, bunSkull, boxSkull, tuftedSkull, foxSkull, snoutSkull}
)

// Ears grow up from the origin, on the right of the head.
var (
	pointedEar = solid(coat, "M-9 5Q-8-10 1-19Q10-8 9 6") + patch(accent, "M-4 0Q-3-7 1-12Q5-6 4 1Z")
	roundEar   = solid(coat, dot(1, -6, 9.5)) + patch(pale, dot(1, -6, 5))
	saucerEar  = solid(coat, dot(4, -9, 13)) + patch(accent, dot(4, -9, 8))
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

	noEars    = []part{""}
	beastEars = []part{pointedEar, roundEar, saucerEar, longEar, floppyEar, fennecEar, lambEar, horn, ramHorn, antler, frill, nub}
	scalyEars = []part{"", horn, frill, gills, nub, feeler}
	birdEars  = []part{"", plume, "", pointedEar, plume, frill}
	bugEars   = []part{feeler, curlFeeler, combFeeler, antler}
	oddEars   = []part{"", nub, horn, "", gills, pointedEar, feeler, roundEar, lambEar}
)
