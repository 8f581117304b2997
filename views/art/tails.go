package art

// Tails grow from the origin, up and to the right.
var (
	bushyTail    = solid(coat, "M-4 4C20 10 36-12 24-38C20-28 4-26 6-12Q4-6-4-5") + solid(pale, "M24-38Q31-24 28-14L23-19L19-15L17-22L11-24Q20-30 24-38Z")
	whipTail     = tube(coat, 5, "M-3 0C24 2 8-24 20-28Q26-29 26-23")
	pomTail      = solid(pale, "M0-8a6 6 0 0 1 10-4a6 6 0 0 1 7 9a6 6 0 0 1-7 8a7 7 0 0 1-10-13Z")
	thickTail    = solid(coat, "M-6 7C14 8 28-4 29-24C20-12 10-8-6-9")
	ringTail     = tube(coat, 9, "M-2 0Q22-2 20-26") + streak(deep, 3.4, "M9-7l3 6M15-13l7 3M17-22h6")
	curlTail     = tube(coat, 6, "M-3 0C20 4 28-16 16-21C8-23 5-13 13-12")
	fanTail      = solid(accent, "M-3-4L20-22Q28-18 24-12Q33-8 27-2Q30 6 20 6L-3 4Z") + line("M24-12L10-4M27-2L12 1")
	forkTail     = solid(deep, "M-3-5L28-24L17-6L32 2L-3 5Z")
	stubTail     = solid(coat, "M-4-5Q6-6 11-11Q11 3-4 5")
	mouseTail    = tube(rose, 2.6, "M-3 0C26 6 30-12 20-20C12-28 16-38 26-38")
	catTail      = tube(coat, 6, "M-3 0C26 2 10-26 16-36Q21-42 26-35")
	monkeyTail   = tube(coat, 4.5, "M-3 0C26 4 34-28 20-30C10-30 12-18 19-20")
	tuftTail     = tube(coat, 3, "M-3 0Q16 0 16-16") + solid(accent, "M16-14C6-20 14-28 20-32C26-24 24-15 16-14Z")
	arrowTail    = stalk + solid(coat, "M11-17L21-33L28-15Z")
	horseTail    = solid(tint, "M-3-3C14-18 30-4 23 14Q22 22 27 28C10 28 8 12 8 6Q6 2-3 4Z")
	squirrelTail = solid(accent, "M-4 4C24 10 34-10 28-26Q38-28 36-40C32-58 4-54 4-34Q6-14-4-8Z") + line("M28-26q-10-2-8-12")
	rattleTail   = solid(coat, "M-4 7C14 8 22-4 20-18H14Q10-8-4-7") + solid(bone, oval(17, -20, 5, 3.6)+oval(17, -26, 4, 3)+oval(17, -31, 2.6, 2.4))

	// stalk carries a type's token at (19, -18).
	stalk = tube(coat, 4.5, "M-3 0Q16 0 19-18")
)
