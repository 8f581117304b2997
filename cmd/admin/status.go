package main

import (
	"errors"
	"fmt"
	"io"
	"strconv"
	"text/tabwriter"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/internal/size"
)

type statusCommand struct {
	Largest int `default:"10" help:"How many uploads to list."`
}

func (cmd statusCommand) Run(c console) error {
	return c.withExistingStore(func(store *db.Store) error {
		// First, since in a damaged file the counting may fail.
		faults, err := store.Faults(c.ctx)
		if err != nil {
			faults = append(faults, err.Error())
		}
		if len(faults) > 0 {
			for _, fault := range faults {
				fmt.Fprintln(c.stdout, "Integrity:", fault)
			}
			return fmt.Errorf("the database in %s is damaged; restore a backup", c.data)
		}
		status, err := store.Status(c.ctx)
		if err != nil {
			return err
		}
		uploads, err := store.LargestUploads(c.ctx, cmd.Largest)
		if err != nil {
			return err
		}
		table := tabwriter.NewWriter(c.stdout, 0, 0, 2, ' ', 0)
		printStatus(table, status)
		printUploads(table, uploads)
		return table.Flush()
	})
}

func printStatus(w io.Writer, s db.Status) {
	fmt.Fprintf(w, "Players:\t%d\nGames:\t%d\nUploads:\t%d\nPictures:\t%d\nChallenges:\t%d\nClubs:\t%d\n", s.Players, s.Games, s.Uploads, s.Pictures, s.Challenges, s.Clubs)
	fmt.Fprintf(w, "Stored:\t%v, in a file of %v and a log of %v\n", size.Bytes(s.Stored), size.Bytes(s.FileBytes), size.Bytes(s.LogBytes))
	fmt.Fprintf(w, "Disk:\t%v free of %v\nIntegrity:\tok\n", size.Bytes(s.Free), size.Bytes(s.Disk))
}

func printUploads(w io.Writer, uploads []db.StoredDex) {
	if len(uploads) > 0 {
		fmt.Fprintln(w, "\nLargest uploads:\nID\tSIZE\tENTRIES\tGAMES\tPLAYER\tNAME")
	}
	for _, d := range uploads {
		owner := "none"
		if d.Owner != 0 {
			owner = strconv.FormatInt(int64(d.Owner), 10)
		}
		// Quoted, so that a player's name for it cannot command the terminal.
		fmt.Fprintf(w, "%s\t%v\t%d\t%d\t%s\t%q\n", d.ID, size.Bytes(d.Bytes), d.Entries, d.Games, owner, d.Name)
	}
}

type compactCommand struct{}

func (compactCommand) Run(c console) error {
	return c.withExistingStore(func(store *db.Store) error {
		err := store.Compact(c.ctx)
		if errors.Is(err, db.ErrWALInUse) {
			fmt.Fprintln(c.stderr, "The write-ahead log is left to the program that is reading it, such as Litestream. Without that program, the server empties it within a minute.")
		} else if err != nil {
			return err
		}
		space, err := store.Space(c.ctx)
		if err == nil {
			fmt.Fprintf(c.stdout, "The database was rewritten, and takes %v.\n", size.Bytes(space.Stored))
		}
		return err
	})
}
