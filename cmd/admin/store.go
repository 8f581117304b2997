package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/internal/intake"
	"github.com/tallgrass/tallgrass/internal/locale"
	"github.com/tallgrass/tallgrass/internal/picture"
	"github.com/tallgrass/tallgrass/internal/reading"
	"github.com/tallgrass/tallgrass/internal/tempfile"
)

type importCommand struct {
	Source  source   `embed:""`
	Name    string   `help:"What players see it as. Left out, it is the file's name."`
	Replace db.DexID `placeholder:"ID" help:"Update this imported Pokédex. It keeps its id, its name, its corrections and its pictures."`
}

func (cmd importCommand) Run(c console) error {
	file, options, err := cmd.Source.open(c)
	if err != nil {
		return err
	}
	if cmd.Replace == "" { // so that a bad file makes no database
		if err := verdict(readFile(file, options)); err != nil {
			return err
		}
	}
	folder := tempfile.Folder{Path: os.TempDir(), KeepFree: func(int64) int64 { return 0 }}
	// An import has no edits to keep, so the file has its way.
	job := intake.Job{Options: options, TakesFile: func(string) bool { return true }, Progress: &picture.Progress{Files: folder.New()}}
	defer job.Progress.Files.Close()
	return c.withStore(func(store *db.Store) error {
		if job.Store, job.Device = store, db.Everyone; cmd.Replace != "" {
			if job.Old, err = store.FindDex(c.ctx, db.Everyone, cmd.Replace); errors.Is(err, db.ErrNotFound) || err == nil && job.Old.Kind != db.Imported {
				return fmt.Errorf("no imported Pokédex has the id %q (see admin list)", cmd.Replace)
			} else if err != nil {
				return err
			}
		}
		result, err := job.Send(c.ctx, file)
		if printWarnings(c.stderr, result.Report); err != nil {
			return cmp.Or(verdict(result.Report), err)
		}
		printPictureNotes(c.stderr, result.Upload)
		id, name := cmd.Replace, strings.TrimSpace(cmd.Name)
		if id != "" {
			err = store.ReplaceDex(c.ctx, job.Old.At(), name, result.Upload)
		} else {
			id, err = store.ImportDex(c.ctx, cmp.Or(name, db.DexNameFor(cmd.Source.File), "My Pokédex"), result.Upload)
		}
		if err == nil {
			fmt.Fprintln(c.stdout, id)
		}
		return err
	})
}

func printPictureNotes(w io.Writer, upload db.Upload) {
	for _, text := range reading.Texts(locale.English, upload.PictureNotes.Refusals) {
		fmt.Fprintln(w, "Warning:", text)
	}
	for _, name := range append(upload.Album.Spare(upload.Dex).Names(), upload.PictureNotes.Unmatched...) {
		fmt.Fprintln(w, "Warning: no entry has the picture", picture.ShownName(name))
	}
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
