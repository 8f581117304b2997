package main

import (
	"errors"
	"fmt"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/internal/challenge"
	"github.com/tallgrass/tallgrass/internal/locale"
)

type hideNameCommand struct {
	Name  string `arg:"" help:"As a board shows it. Case, accents and punctuation do not matter."`
	Undo  bool   `help:"Show the name again."`
	List  bool   `help:"Change nothing, and list the latest entries with that name: id, board, score."`
	Entry int64  `placeholder:"ID" help:"Only this entry from --list, and not its namesakes."`
}

func (cmd hideNameCommand) Run(c console) error {
	return c.withStore(func(store *db.Store) error {
		switch {
		case cmd.List:
			entries, err := store.EntriesNamed(c.ctx, cmd.Name)
			for _, e := range entries {
				fmt.Fprintf(c.stdout, "%d\t%q\t%d\t%q\thidden: %t\n", e.ID, locale.English.Text(e.Board), e.Score, challenge.Numbered(cmd.Name, e.Namesake), e.Banned)
			}
			return err
		case cmd.Entry != 0:
			err := store.HideEntry(c.ctx, cmd.Name, cmd.Entry, !cmd.Undo)
			if errors.Is(err, db.ErrNotFound) {
				return fmt.Errorf("no entry named %q has the id %d (see --list)", cmd.Name, cmd.Entry)
			}
			return err
		}
		attempts, err := store.HideName(c.ctx, cmd.Name, !cmd.Undo)
		if err != nil {
			return err
		}
		state := "hidden on every board, now and later"
		if cmd.Undo {
			state = "no longer hidden"
		}
		fmt.Fprintf(c.stdout, "%q is %s. Entries with that name: %d.\n", cmd.Name, state, attempts)
		return nil
	})
}
