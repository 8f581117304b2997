package handlers

import (
	"net/http"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/views/play"
)

func TestOnlyThePageThatAMoveCameFromIsPatched(t *testing.T) {
	v := newVisitor(t)
	path := v.start("mode=adventure&dex=kanto")
	v.move(path, "build", "kind=farmland&x=0&y=0").expect(http.StatusSeeOther)
	shownAt := func(page string) string { return v.get(path+page).Find("#page").AttrOr("data-shown", "") }
	farm, shop := shownAt("/farm?cell=0,0"), shownAt("/shop")
	v.header.Set("HX-Request", "true")
	const endDay, fromFarm = "end-day", "from=farm&cell=0,0"

	v.header.Set(play.ShownHeader, farm)
	patch := v.move(path, "hire", "kind=farmer&x=0&y=0").expect(http.StatusOK)
	if cells := patch.Find("#map-patch button"); !patch.has("#map[hx-preserve]") || cells.Length() != 1 || cells.AttrOr("value", "") != "1,1" {
		t.Errorf("a hire sends %d cells, want only the new worker's", cells.Length())
	}

	for _, c := range []struct {
		name, shown string
		send        func() reply
		status      int
	}{
		{"a second tap", farm, func() reply { return v.post(path+"/moves/hire", "kind=farmer&x=0&y=0&turn=1") }, http.StatusOK},
		{"an old tab", farm, func() reply { return v.post(path+"/moves/"+endDay, fromFarm+"&turn=0") }, http.StatusConflict},
		{"a refusal", farm, func() reply { return v.move(path, "hire", "kind=cow&x=0&y=0") }, http.StatusUnprocessableEntity},
		{"a page that does not say", "", nil, http.StatusOK},
		{"a page from before a restart", strings.Replace(farm, thisRun, "earlier", 1), nil, http.StatusOK},
		{"another page", shop, nil, http.StatusOK},
		{"the farm as a list", farm + "&view=list", nil, http.StatusOK},
		{"nonsense", "run=" + thisRun + "&from=%zz&cell=99", nil, http.StatusOK},
	} {
		v.header.Set(play.ShownHeader, c.shown)
		if c.send == nil {
			c.send = func() reply { return v.move(path, endDay, fromFarm) }
		}
		if page := c.send().expect(c.status); page.has("[hx-preserve], #map-patch") || page.Find(".map button").Length() != 256 {
			t.Errorf("%s is not answered with the whole farm", c.name)
		}
	}

	v.header.Set(play.ShownHeader, farm)
	if question := v.move(path, "demolish", "x=0&y=0").says("#question", "Demolish"); question.has("[data-shown], [hx-preserve]") {
		t.Error("a question passes for the farm that it hides")
	}
	v.header.Del("HX-Request")
	v.move(path, endDay, fromFarm).expect(http.StatusSeeOther)
}
