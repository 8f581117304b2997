// Command admin manages a Tallgrass server's Pokédexes, boards and backups, and works out captures.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/alecthomas/kong"

	"github.com/tallgrass/tallgrass/cmd/internal/cli"
	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/internal/locale"
)

type commands struct {
	cli.Flags
	Check    checkCommand    `cmd:"" help:"Read a Pokédex file and report on it."`
	Import   importCommand   `cmd:"" help:"Store a Pokédex file for all players, and print its id."`
	List     listCommand     `cmd:"" help:"List the Pokédexes that all players have."`
	Export   exportCommand   `cmd:"" help:"Print one of those Pokédexes."`
	Remove   removeCommand   `cmd:"" help:"Take down an imported Pokédex, a player's upload, a challenge or a club. Games keep working."`
	Status   statusCommand   `cmd:"" help:"Show players, games, sizes and the largest uploads, and check the database."`
	Compact  compactCommand  `cmd:"" help:"Rewrite the database without any trace of what was deleted. No move can be saved meanwhile."`
	Backup   backupCommand   `cmd:"" help:"Copy the database to a new file, also while people play."`
	HideName hideNameCommand `cmd:"" help:"Keep a trainer's name off every board, or off one entry."`
	Throw    throwCommand    `cmd:"" help:"Throw one ball. Reads max_hp,ball,rate[,hp[,status]] from standard input."`
	Odds     oddsCommand     `cmd:"" help:"Print pass, critical and the chance in percent for each such line."`
}

// console is what a command runs with.
type console struct {
	ctx            context.Context
	data           string
	stdin          io.Reader
	stdout, stderr io.Writer
}

func main() {
	if err := run(os.Args[1:], console{ctx: context.Background(), stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr}); err != nil {
		fmt.Fprintln(os.Stderr, "admin:", locale.English.Error(err))
		os.Exit(1)
	}
}

func run(args []string, c console) error {
	var parsed commands
	parser, err := kong.New(&parsed, kong.Name("admin"), kong.Writers(c.stdout, c.stderr), cli.Version())
	if err != nil {
		return err
	}
	command, err := parser.Parse(args)
	if err != nil {
		return fmt.Errorf("%w (see admin --help)", err)
	}
	c.data = parsed.Data
	_ = os.Setenv("SQLITE_TMPDIR", c.data) // a rewrite's copy must go where the free space was counted
	return command.Run(c)
}

func (c console) lacksDatabase() bool {
	_, err := os.Stat(filepath.Join(c.data, db.FileName))
	return errors.Is(err, os.ErrNotExist)
}

// withExistingStore is for commands that make no sense on a new database.
func (c console) withExistingStore(use func(*db.Store) error) error {
	if c.lacksDatabase() {
		return fmt.Errorf("the folder %s has no database; give the server's with --data", c.data)
	}
	return c.withStore(use)
}

func (c console) withStore(use func(*db.Store) error) error {
	if c.lacksDatabase() {
		fmt.Fprintf(c.stderr, "The folder %s has no database, so a new one is made. If the server uses another, give it with --data.\n", c.data)
	}
	store, err := db.Open(c.ctx, c.data)
	if err != nil {
		return err
	}
	return errors.Join(use(store), store.Close())
}
