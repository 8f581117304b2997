package dexedit

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/forms"
)

// ByItsName is the evolves_from that leaves the earlier stage to the built-in table.
const ByItsName = "auto"

const newCatchPercent = 50

// Read returns the entry as a form changes it; d.Len() is a new one. The fields are named as in
// dex.Species' JSON. One that is left out stays as it is, and an empty one is worked out afresh.
func Read(form url.Values, d *dex.Dex, entry int) (dex.Species, error) {
	var s dex.Species
	if d.Has(entry) {
		s = d.At(entry)
	} else {
		s = newSpecies(d, form.Get("name"))
	}
	setText(form, "name", &s.Name)
	setText(form, "form", &s.Form)
	setText(form, "description", &s.Description)
	setChoice(form, "color", &s.Color)
	setChoice(form, "shape", &s.Shape)
	setChoice(form, "habitat", &s.Home)
	if strings.EqualFold(s.Form, s.Name) { // as in a file
		s.Form = ""
	}
	s.Picture = cmp.Or(dex.PictureID(typed(form, "picture")), s.Picture)
	if types := readTypes(form, s.Types); len(types) > 0 || form.Has("types") && d.Has(entry) {
		s.Types = types
	}
	if s.Home == dex.Anywhere && len(s.Types) > 0 {
		s.Home = dex.HabitatOfType(s.Types[0]) // as in a file, so that Feu lives with Fire
	}
	err := cmp.Or(
		setWhole(form, "number", &s.Number, s.Number),
		setWhole(form, "base_hp", &s.BaseHP, 0),
		setRates(form, &s, !d.Has(entry)),
		setEarlierStage(form, &s),
		setLegend(form, &s),
	)
	return s, err
}

// newSpecies is what a form starts from: the built-in species of the name, if there is one.
func newSpecies(d *dex.Dex, name string) dex.Species {
	s, builtIn := dex.Lookup(name)
	if !builtIn {
		s = dex.Species{Types: []string{"Normal"}, CatchPercent: newCatchPercent, CaptureRate: rateOf(newCatchPercent)}
	}
	s.Number, s.Home = nextNumber(d), dex.Anywhere
	return s
}

// nextNumber follows the highest number in the Pokédex.
func nextNumber(d *dex.Dex) int {
	highest := 0
	for _, s := range d.All() {
		highest = max(highest, s.Number)
	}
	return min(highest+1, dex.MaxNumber)
}

func rateOf(percent int) int { return (percent*dex.MaxRate + dex.MaxPercent/2) / dex.MaxPercent }

func typed(form url.Values, name string) string { return strings.TrimSpace(form.Get(name)) }

// clean spells text as a file would give it. It leaves what is not text for Validate to refuse.
func clean(text string) string {
	if !utf8.ValidString(text) {
		return text
	}
	return dexfile.Clean(text)
}

func setText(form url.Values, name string, value *string) {
	if form.Has(name) {
		*value = clean(form.Get(name))
	}
}

func setChoice[T ~string](form url.Values, name string, value *T) {
	if form.Has(name) {
		*value = T(strings.ToLower(typed(form, name)))
	}
}

func setWhole(form url.Values, name string, value *int, ifEmpty int) (err error) {
	switch {
	case typed(form, name) != "":
		*value, err = forms.Whole(form, name)
	case form.Has(name):
		*value = ifEmpty
	}
	return err
}

// readTypes takes the field once or twice, and "Grass/Poison" in either. A type that the entry has already stays whole.
func readTypes(form url.Values, own []string) (types []string) {
	written := slices.DeleteFunc(slices.Clone(form["types"]), func(text string) bool { return clean(text) == "" })
	for _, text := range written {
		names := dexfile.SplitTypes(clean(text))
		// As in a file, "Light & Sound" is one type where there is another beside it.
		isInvented := slices.ContainsFunc(names, func(name string) bool { _, known := dex.StandardType(name); return !known })
		if len(names) < 2 || slices.Contains(own, clean(text)) || len(written) > 1 && isInvented {
			names = []string{clean(text)}
		}
		for _, name := range names {
			if !slices.ContainsFunc(types, func(other string) bool { return strings.EqualFold(name, other) }) {
				types = append(types, name)
			}
		}
	}
	return types
}

// UntranslateTypes gives a form's types the English names that are stored, where its page showed them in
// another language. A Pokédex that has a type of its own by such a name keeps that.
func UntranslateTypes(form url.Values, shown dex.Names, d *dex.Dex, entry int) {
	for i, text := range form["types"] {
		for _, name := range dexfile.SplitTypes(clean(text)) {
			english, _ := dex.StandardType(name)
			isOwn := slices.ContainsFunc(d.Types(), func(group dex.TypeGroup) bool { return strings.EqualFold(group.Name, name) })
			if strings.EqualFold(shown.Type(english), name) && (!isOwn || d.Has(entry) && slices.Contains(d.At(entry).Types, english)) {
				form["types"][i] = strings.Replace(clean(form["types"][i]), name, english, 1)
			}
		}
	}
}

// setRates works out an empty one of the two from the other, as it does one that a new entry leaves out.
func setRates(form url.Values, s *dex.Species, isNew bool) error {
	err := cmp.Or(setWhole(form, "catch_percent", &s.CatchPercent, s.CatchPercent), setWhole(form, "capture_rate", &s.CaptureRate, s.CaptureRate))
	isOpen := func(name string) bool { return typed(form, name) == "" && (isNew || form.Has(name)) }
	switch {
	case isOpen("catch_percent") && !isOpen("capture_rate"):
		s.CatchPercent = dex.PercentFromRate(min(max(s.CaptureRate, 0), dex.MaxRate))
	case isOpen("capture_rate") && !isOpen("catch_percent"):
		s.CaptureRate = rateOf(s.CatchPercent)
	}
	return err
}

func setEarlierStage(form url.Values, s *dex.Species) error {
	if !form.Has("evolves_from") {
		return nil
	}
	if typed(form, "evolves_from") == ByItsName {
		s.EvolvesFrom = 0
		return nil
	}
	if err := setWhole(form, "evolves_from", &s.EvolvesFrom, 0); err != nil {
		return err
	}
	if s.EvolvesFrom < dex.NoEarlierStage {
		return refusal.New(refusal.BadInput, "edit.negative-stage", message.Number("Entry", s.EvolvesFrom))
	}
	s.EvolvesFrom = cmp.Or(s.EvolvesFrom, dex.NoEarlierStage)
	return nil
}

func setLegend(form url.Values, s *dex.Species) error {
	if !form.Has("legend") {
		return nil
	}
	legend, err := forms.Switch(form, "legend")
	if s.Legend = &legend; form.Get("legend") == "" {
		s.Legend = nil
	}
	return err
}

// Fields writes the form that Read makes the same entry of. What would be worked
// out the same is left empty, so that it follows a change of type or rate.
func Fields(d *dex.Dex, entry int) url.Values {
	if !d.Has(entry) {
		return url.Values{"number": {strconv.Itoa(nextNumber(d))}, "evolves_from": {ByItsName}}
	}
	return fieldsOf(leaveUnsaid(d.At(entry)))
}

// leaveUnsaid empties what would be worked out the same.
func leaveUnsaid(s dex.Species) dex.Species {
	if s.Home == dex.HabitatOfType(s.Types[0]) {
		s.Home = dex.Anywhere
	}
	if s.IsLegend() && s.IsLegendByDefault() {
		s.Legend = nil
	}
	return s
}

func fieldsOf(s dex.Species) url.Values {
	fields := url.Values{
		"number": {strconv.Itoa(s.Number)}, "name": {s.Name}, "form": {s.Form}, "types": s.Types,
		"catch_percent": {strconv.Itoa(s.CatchPercent)}, "capture_rate": {strconv.Itoa(s.CaptureRate)},
		"color": {string(s.Color)}, "shape": {string(s.Shape)}, "habitat": {string(s.Home)}, "description": {s.Description},
	}
	if s.BaseHP > 0 {
		fields.Set("base_hp", strconv.Itoa(s.BaseHP))
	}
	if s.EvolvesFrom > 0 {
		fields.Set("evolves_from", strconv.Itoa(s.EvolvesFrom))
	} else if s.EvolvesFrom == 0 && s.HasUsualEarlierStage() {
		fields.Set("evolves_from", ByItsName)
	}
	if s.Legend != nil {
		fields.Set("legend", strconv.FormatBool(*s.Legend))
	}
	return fields
}

// Shown is how a maker reads what Fields has under a name.
func Shown(name string, values ...string) message.Message {
	text := strings.Join(values, "/")
	switch {
	case name == "color":
		return message.New("color." + message.Key(text))
	case name == "shape":
		return message.New("shape." + message.Key(text))
	case name == "habitat":
		return dex.Habitat(text).Name()
	case name == "legend":
		return message.New("editor.legend-" + message.Key(text))
	case name == "evolves_from" && text == ByItsName:
		return message.New("editor.auto")
	case name == "types":
		var types []message.Message
		for _, written := range values {
			types = append(types, message.Of(message.Type("", written)))
		}
		return message.Of(message.Nested("", types...))
	}
	return message.Verbatim(text)
}

// Fingerprint is a hash of all that an entry's form relies on: the entry, and which names
// stand where. Changes to the other entries' fields leave it the same.
func Fingerprint(d *dex.Dex, entry int) string {
	hash := sha256.New()
	for _, s := range d.All() {
		fmt.Fprintln(hash, s.Label())
	}
	if d.Has(entry) {
		fmt.Fprintln(hash, Fields(d, entry).Encode(), d.At(entry).Picture)
	}
	return fmt.Sprintf("%.8x", hash.Sum(nil))
}

// Find returns the entry with a label, which is first looked for where it was. If there is none, it is d.Len().
func Find(d *dex.Dex, label string, was int) int {
	if d.Has(was) && d.At(was).Label() == label {
		return was
	}
	for entry, s := range d.All() {
		if s.Label() == label {
			return entry
		}
	}
	return d.Len()
}
