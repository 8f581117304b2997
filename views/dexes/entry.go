package dexes

import (
	"context"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/internal/dexedit"
	"github.com/tallgrass/tallgrass/internal/locale"
	"github.com/tallgrass/tallgrass/internal/picture"
	"github.com/tallgrass/tallgrass/views/ui"
)

const (
	// A longer list is no use in a menu, so the earlier stage is then typed as its place.
	maxStagesInMenu = 1_600
	relativesShown  = 12
)

// EntryForm is an entry that is being written or changed.
type EntryForm struct {
	DexName, DexPath string
	Stored           *dex.Dex
	Entry            int // one past the last for a new one
	Fields           url.Values
	Fingerprint      string
	Notice           string
	Spare            picture.Album // pictures that it can be given
	Kept, KeptName   string        // a picture that came with a refused form, as in UploadForm
	Conflict         bool          // the stored entry is not the one that the fields began as

	Edited  *dex.Dex // with the entry as the fields would make it, or nil
	Invalid string   // why there is no Edited

	Meeting bool
	Ball    capture.Ball
	Thrown  capture.Outcome // empty until a ball is thrown
}

func (f EntryForm) isNew() bool { return !f.Stored.Has(f.Entry) }

func (f EntryForm) path() string { return EntryPath(f.DexPath, f.Stored, f.Entry) }

func (f EntryForm) title(ctx context.Context) string {
	if f.isNew() {
		return ui.T(ctx, "editor.new")
	}
	return f.Stored.At(f.Entry).Label()
}

func (f EntryForm) typeAt(ctx context.Context, i int) string {
	return locale.Of(ctx).Type(slices.Concat(f.Fields["types"], []string{"", ""})[i])
}

func fieldLabel(name string) message.Message { return message.New("editor.field." + message.Key(name)) }

// typeNames are the eighteen, and the first of the Pokédex's own.
func (f EntryForm) typeNames(ctx context.Context) (names []string) {
	const ownTypes = 40
	own := f.Stored.Types()
	for _, group := range slices.Concat(dex.National().Types(), own[:min(len(own), ownTypes)]) {
		names = append(names, locale.Of(ctx).Type(group.Name))
	}
	return slices.Compact(ui.Alphabetical(ctx, names, strings.Clone))
}

// FreshAttempt is an Adventure's throw at a creature that has just appeared.
func FreshAttempt(species dex.Species, ball capture.Ball) capture.Attempt {
	hp := game.MaxHP(species)
	return capture.Attempt{MaxHP: hp, HP: hp, Rate: species.AdventureRate(), Ball: ball, Status: capture.Healthy}
}

func freshChance(ctx context.Context, species dex.Species, ball capture.Ball) string {
	odds, _ := FreshAttempt(species, ball).Odds() // a Pokédex's entry makes a valid attempt
	return ui.Figure(ctx, odds.Catch().String())
}

// wouldOverwrite names the stored values that differ from the form's.
func (f EntryForm) wouldOverwrite() (values []message.Message) {
	filled := func(texts []string) string { return strings.Trim(strings.Join(texts, "/"), "/") }
	stored := dexedit.Fields(f.Stored, f.Entry)
	for _, name := range slices.Sorted(maps.Keys(stored)) {
		if value := filled(stored[name]); value != "" && value != filled(f.Fields[name]) {
			values = append(values, message.New("editor.stored-value", message.Nested("Field", fieldLabel(name)), message.Nested("Value", dexedit.Shown(name, stored[name]...))))
		}
	}
	return values
}
