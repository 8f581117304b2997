package game

import (
	"reflect"
	"slices"
	"testing"

	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/trek"
)

// neverChangedInPlace are the parts that a copy of a State may share with it.
var neverChangedInPlace = []reflect.Type{reflect.TypeFor[*trek.Map](), reflect.TypeFor[dex.Set](), reflect.TypeFor[[]farm.Property](), reflect.TypeFor[*Record]()}

// fill gives every pointer, slice and map in the value something to point to.
func fill(v reflect.Value) {
	if !v.CanSet() {
		return
	}
	switch v.Kind() {
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem())
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 1, 1))
		fill(v.Index(0))
	case reflect.Map:
		element := reflect.New(v.Type().Elem()).Elem()
		fill(element)
		v.Set(reflect.MakeMap(v.Type()))
		v.SetMapIndex(reflect.Zero(v.Type().Key()), element)
	case reflect.Struct:
		for _, field := range v.Fields() {
			fill(field)
		}
	}
}

func sharedParts(path string, a, b reflect.Value) (shared []string) {
	switch kind := a.Kind(); {
	case slices.Contains(neverChangedInPlace, a.Type()):
		return nil
	case kind == reflect.Struct:
		for i := range a.NumField() {
			shared = append(shared, sharedParts(path+"."+a.Type().Field(i).Name, a.Field(i), b.Field(i))...)
		}
		return shared
	case kind != reflect.Pointer && kind != reflect.Slice && kind != reflect.Map:
		return nil
	case a.UnsafePointer() == b.UnsafePointer():
		return []string{path}
	case kind == reflect.Pointer:
		return sharedParts(path, a.Elem(), b.Elem())
	case kind == reflect.Slice:
		return sharedParts(path, a.Index(0), b.Index(0))
	}
	key := a.MapKeys()[0]
	return sharedParts(path, a.MapIndex(key), b.MapIndex(key))
}

// This finds the fields by itself, so a new one that clone forgets fails here.
func TestACopyOfAStateSharesNothingThatAMoveMayChange(t *testing.T) {
	var state State
	fill(reflect.ValueOf(&state).Elem())
	if shared := sharedParts("State", reflect.ValueOf(state), reflect.ValueOf(state)); !slices.Contains(shared, "State.Bag") {
		t.Fatalf("a shallow copy shares only %v", shared)
	}
	if shared := sharedParts("State", reflect.ValueOf(state), reflect.ValueOf(state.clone())); shared != nil {
		t.Errorf("the copy shares %v", shared)
	}
	if !reflect.DeepEqual(state, state.clone()) {
		t.Error("the copy differs")
	}
}

func TestALastMoveMayHaveAnyNumberOfEvents(t *testing.T) {
	g := after(t, start(t, Adventure, "", dex.Kanto()), Move{Action: SkipAhead})
	g.Last.Events = slices.Repeat(g.Last.Events, 10)
	if err := g.Validate(); err != nil {
		t.Error(err)
	}
}

func TestEveryActionBelongsToAModeAndHasARule(t *testing.T) {
	offered := slices.Compact(slices.Sorted(slices.Values(slices.Concat(safariActions, adventureActions, trekRules{}.actions()))))
	for _, action := range offered {
		if _, found := actionRules[action]; !found {
			t.Errorf("%s has no rule", action)
		}
	}
	if len(offered) != len(actionRules) {
		t.Errorf("%d actions are offered, and %d have rules", len(offered), len(actionRules))
	}
}

func TestEveryBallHasAPrice(t *testing.T) {
	for _, ball := range capture.Balls() {
		if Price(ball) <= 0 {
			t.Errorf("%s has none", ball)
		}
	}
}

func TestASafariAnswersWhatEveryPageAsksWithNothing(t *testing.T) {
	g := after(t, start(t, Safari, "", dexOfRates(t, 255)), hunt, Move{Action: Throw, Ball: capture.Poke})
	if g.OnSale() != nil || g.Habitats() != nil || g.Offers(Buy) || g.Day() != 0 || g.Won() || g.Raised(0) || g.PerksOnOffer() != nil {
		t.Error("it has something of an Adventure's")
	}
}
