package main

import (
	"fmt"

	"github.com/tallgrass/tallgrass/db"
)

type hideNameCommand struct {
	Name string `arg:"" help:"As a board shows it. Case, accents and punctuation do not matter."`
	Undo bool   `help:"Show the name again."`
}

func (cmd hideNameCommand) Run(c console) error {
	return c.withStore(func(store *db.Store) error {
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
