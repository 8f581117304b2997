package art

// Tails grow from the origin, up and to the right.
var (
	bushyTail = solid(coat, "M-4 4C20 10 36-12 24-38C20-28 4-26 6-12Q4-6-4-5") + solid(pale, "M24-38Q31-24 28-14L23-19L19-15L17-22L11-24Q20-30 24-38Z")
	whipTail  = tube(coat, 5, "M-3 0C24 2 8-24 20-28Q26-29 26-23")
	pomTail   = solid(pale, "M0-8a6 6 0 0 1 10-4a6 6 0 0 1 7 9a6 6 0 0 1-7 8a7 7 0 0 1-10-13Z")
	thickTail = solid(coat, "M-6 7C14 8 28-4 29-24C20-12 10-8-6-9")
	ringTail  = tube(coat, 9, "M-2 0Q22-2 20-26") + streak(deep, 3.4, "M9-7l3 6M15-13l7 3M17-22h6")
	curlTail  = tube(coat, 6, "M-3 0C20 4 28-16 16-21C8-23 5-13 13-12")
	fanTail   = solid(accent, "M-3-4L20-22Q28-18 24-12Q33-8 27-2Q30 6 20 6L-3 4Z") + line("M24-12L10-4M27-2L12 1")
	forkTail  = solid(deep, "M-3-5L28-24L17-6L32 2L-3 5Z")

	birdTails  = []part{fanTail, forkTail}
	noTails    = []part{""}
	beastTails = []part{bushyTail, whipTail, pomTail, thickTail, ringTail, curlTail}

	// stalk carries a type's token at (19, -18).
	stalk = tube(coat, 4.5, "M-3 0Q16 0 19-18")
)
