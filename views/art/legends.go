package art

import "fmt"

// A sky is the weather that a legend brings, and the colour of its aura.
type sky struct {
	name string
	glow paint
}

var (
	blazingSky = sky{"blaze", "#ff9d3c"}
	stormySky  = sky{"storm", "#ffd83d"}
	auroraSky  = sky{"aurora", "#5fe0d8"}
	starrySky  = sky{"stars", "#d79bff"}
)

// Sky names the [Picture] that goes over the habitat when this creature is met.
// Only a legend has one.
func (l Look) Sky() (name string, found bool) {
	if !l.is(legendTrait) {
		return "", false
	}
	return "skies/" + pick(l, firstTypeTrait, features).sky.name, true
}

// aura is faint enough that a legend's silhouette still shows against it.
func aura(s sky) part {
	glow := part(fmt.Sprintf(`<circle r="53" fill="%s" fill-opacity=".3" stroke="%[1]s"/>`, s.glow))
	for turn := 0.0; turn < 180; turn += 15 {
		glow += spot{turn: turn}.place(patch(s.glow, "M0-64l4 9h-8zM0 64l4-9h-8z"))
	}
	return spot{y: -55}.place(glow)
}

var sparkles = placeAll(
	[]spot{{x: -47, y: -99, scale: 1.3}, {x: -54, y: -74, scale: .6}, {x: 49, y: -92, scale: .9}, {x: 53, y: -14, scale: .7}},
	solid(gold, "M0-12Q2-2 12 0Q2 2 0 12Q-2 2-12 0Q-2-2 0-12Z")+patch(white, dot(0, 0, 2.2)),
)
