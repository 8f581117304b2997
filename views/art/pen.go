package art

import (
	"cmp"
	"fmt"
	"strings"
)

// A part is a piece of SVG. Parts join with +, the later on top. Their y axis
// points down, so what stands on the origin has negative heights.
type part string

// A path is SVG path data.
type path string

// outlineWeight is the one weight of every creature's outline.
const outlineWeight = 2.2

// solid is a filled shape with an outline. A path left open has no line across
// the gap, which is how a limb grows out of a body.
func solid(p paint, d path) part {
	return part(fmt.Sprintf(`<path d="%s" fill="%s"/>`, d, p))
}

// patch is a filled shape without an outline.
func patch(p paint, d path) part {
	return part(fmt.Sprintf(`<path d="%s" fill="%s" stroke="none"/>`, d, p))
}

// line is a stroke of the outlining pen.
func line(d path) part {
	return part(fmt.Sprintf(`<path d="%s"/>`, d))
}

// streak is a stroke of a brush.
func streak(p paint, width float64, d path) part {
	return part(fmt.Sprintf(`<path d="%s" stroke="%s" stroke-width="%.3g"/>`, d, p, width))
}

// tube is a streak with an outline.
func tube(p paint, width float64, d path) part {
	return streak(ink, width+2*outlineWeight, d) + streak(p, width, d)
}

func oval(x, y, rx, ry float64) path {
	return path(fmt.Sprintf("M%.3g %.3ga%g %g 0 1 0 .01 0z", x, y-ry, rx, ry))
}

func dot(x, y, r float64) path { return oval(x, y, r, r) }

func groundShadow(radius float64) part {
	return part(fmt.Sprintf(`<ellipse rx="%g" ry="6" fill="#000" stroke="none" opacity=".16"/>`, radius))
}

// mirrored is the part and its reflection in the y axis.
func mirrored(p part) part {
	return p + spot{flip: true}.place(p)
}

// mirrorAt is [mirrored], about a vertical line other than the y axis.
func mirrorAt(x float64, p part) part { return spot{x: x}.place(mirrored(p)) }

// shaded is a solid with markings that stop at its edge and a shadow along its
// lower right. The id must be unique within a drawing.
func shaded(id string, d path, markings part) part {
	if d == "" {
		return ""
	}
	const format = `<clipPath id="%[1]sc"><path id="%[1]s" d="%[2]s"/></clipPath>` +
		`<g clip-path="url(#%[1]sc)"><use href="#%[1]s" fill="%[3]s"/>%[4]s` +
		`<use href="#%[1]s" x="-2" y="-3.5" stroke="%[5]s" stroke-width="7" opacity=".17"/></g>` +
		`<use href="#%[1]s"/>`
	return part(fmt.Sprintf(format, id, d, coat, markings, shadow))
}

// A spot is where a part is attached.
type spot struct {
	x, y  float64
	turn  float64 // degrees clockwise, before any flip
	scale float64 // 0 stands for 1
	flip  bool
}

// place moves a part to the spot, and keeps its outline at the usual weight.
func (s spot) place(p part) part {
	if p == "" || s == (spot{}) {
		return p
	}
	var moves []string
	if s.x != 0 || s.y != 0 {
		moves = append(moves, fmt.Sprintf("translate(%g %g)", s.x, s.y))
	}
	if s.flip {
		moves = append(moves, "scale(-1 1)")
	}
	if s.turn != 0 {
		moves = append(moves, fmt.Sprintf("rotate(%g)", s.turn))
	}
	weight := ""
	if scale := cmp.Or(s.scale, 1); scale != 1 {
		moves = append(moves, fmt.Sprintf("scale(%.3g)", scale))
		weight = fmt.Sprintf(` stroke-width="%.2g"`, outlineWeight/scale)
	}
	return part(fmt.Sprintf(`<g transform="%s"%s>%s</g>`, strings.Join(moves, " "), weight, p))
}

// andOpposite is the spot and its twin across the y axis.
func (s spot) andOpposite() []spot {
	twin := s
	twin.x, twin.flip = -s.x, !s.flip
	return []spot{s, twin}
}

func placeAll(spots []spot, p part) part {
	var all part
	for _, s := range spots {
		all += s.place(p)
	}
	return all
}
