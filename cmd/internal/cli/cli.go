// Package cli is what the two commands share.
package cli

import (
	"runtime/debug"

	"github.com/alecthomas/kong"
)

// Flags are the flags that both commands take.
type Flags struct {
	Data    string           `default:"data" env:"TALLGRASS_DATA" placeholder:"DIR" help:"The folder that holds tallgrass.db (default: data)."`
	Version kong.VersionFlag `help:"Print the version."`
}

// Version is the module's version or commit, as the Go toolchain recorded it.
func Version() kong.Vars {
	version := "(devel)"
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		version = info.Main.Version
	}
	return kong.Vars{"version": "tallgrass " + version}
}
