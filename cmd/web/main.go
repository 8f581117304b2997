// Command web serves Tallgrass.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/tallgrass/tallgrass/cmd/internal/cli"
)

func main() {
	var config settings
	parser := kong.Parse(&config, kong.Name("web"), kong.Description("Serve Tallgrass."), cli.Version())
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if config.CheckHealth {
		parser.FatalIfErrorf(checkHealth(ctx, config.address()))
		return
	}
	parser.FatalIfErrorf(serve(ctx, config, os.Stdout, os.Stderr))
}
