package db

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// CheckDexName refuses a name that a Pokédex cannot have.
func CheckDexName(name string) error {
	if err := dex.ValidateText("Pokédex's name", name); err != nil {
		return refusal.Newf(refusal.BadInput, "That will not do: %v.", err)
	}
	return nil
}

// DexNameFor names a Pokédex after its file, where that makes a name.
func DexNameFor(path string) string {
	base := filepath.Base(path)
	name := strings.TrimSpace(fmt.Sprintf("%.*s", dex.MaxNameLength, strings.ReplaceAll(strings.TrimSuffix(base, filepath.Ext(base)), "_", " ")))
	if name == "-" || CheckDexName(name) != nil {
		return "My Pokédex"
	}
	return name
}
