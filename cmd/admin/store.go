package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile"
)

type importCommand struct {
	Source source `embed:""`
	Name   string `help:"What players see it as. Left out, it is the file's name."`
}

func (cmd importCommand) Run(c console) error {
	report, err := cmd.Source.read(c)
	if err != nil {
		return err
	}
	printWarnings(c.stderr, report)
	if err := verdict(report); err != nil {
		return err
	}
	d, err := dex.New(report.Species)
	if err != nil {
		return err
	}
	return c.withStore(func(store *db.Store) error {
		id, err := store.ImportDex(c.ctx, cmp.Or(strings.TrimSpace(cmd.Name), db.DexNameFor(cmd.Source.File)), d)
		if err == nil {
			fmt.Fprintln(c.stdout, id)
		}
		return err
	})
}

type listCommand struct{}

func (listCommand) Run(c console) error {
	return c.withStore(func(store *db.Store) error {
		infos, err := store.Dexes(c.ctx, db.Everyone)
		for _, info := range infos {
			fmt.Fprintf(c.stdout, "%s\t%d\t%s\t%s\n", info.ID, info.Entries, info.Kind, info.Name)
		}
		return err
	})
}

type exportCommand struct {
	ID     db.DexID `arg:"" help:"An id from the list."`
	Format string   `enum:"csv,classic" default:"csv" help:"csv keeps everything; classic keeps number, name, first type and catch %."`
}

func (cmd exportCommand) Run(c console) error {
	return c.withStore(func(store *db.Store) error {
		info, err := store.FindDex(c.ctx, db.Everyone, cmd.ID)
		if errors.Is(err, db.ErrNotFound) {
			return fmt.Errorf("no Pokédex has the id %q (see admin list)", cmd.ID)
		} else if err != nil {
			return err
		}
		d, err := store.Dex(c.ctx, info.Version)
		if err != nil {
			return err
		}
		if cmd.Format == "classic" {
			fmt.Fprintln(c.stderr, "Classic text keeps only number, name, first type and catch %.")
			return dexfile.WriteClassic(c.stdout, d)
		}
		return dexfile.WriteCSV(c.stdout, d)
	})
}

type backupCommand struct {
	File string `arg:"" help:"The file to write. It must not exist yet."`
}

func (cmd backupCommand) Run(c console) error { return db.Backup(c.ctx, c.data, cmd.File) }
