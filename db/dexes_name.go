package db

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// CheckDexName refuses a name that a Pokédex cannot have.
func CheckDexName(name string) error {
	if cause, bad := errors.AsType[message.Message](dex.ValidateName(name)); bad {
		return refusal.New(refusal.BadInput, "dex.refused", message.Nested("Cause", cause))
	}
	return nil
}

// DexNameFor names a Pokédex after its file. It is "" where that makes no name.
func DexNameFor(path string) string {
	base := filepath.Base(path)
	name := strings.TrimSpace(fmt.Sprintf("%.*s", dex.MaxNameLength, strings.ReplaceAll(strings.TrimSuffix(base, filepath.Ext(base)), "_", " ")))
	if name == "-" || CheckDexName(name) != nil {
		return ""
	}
	return name
}

// DexName is the name for a new Pokédex.
type DexName struct {
	Typed     string
	Otherwise string // gets a number if the player has a Pokédex of this name
}

func (n DexName) wanted() string { return cmp.Or(n.Typed, n.Otherwise) }

func (n DexName) among(taken []string) string {
	name := n.wanted()
	for number := 2; n.Typed == "" && slices.Contains(taken, name); number++ {
		suffix := fmt.Sprint(" ", number)
		name = fmt.Sprintf("%.*s%s", dex.MaxNameLength-len(suffix), n.Otherwise, suffix)
	}
	return name
}
