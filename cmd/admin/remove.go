package main

import (
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/internal/challenge"
)

type removeCommand struct {
	ID        string `arg:"" help:"A Pokédex's id from list or status, its share link, or the code or link of a challenge or a club."`
	WithGames bool   `help:"Also delete everyone's games and challenges on that Pokédex. Players' own copies and Dailies stay."`
}

func (cmd removeCommand) Run(c console) error {
	return c.withStore(func(store *db.Store) error {
		id := idIn(cmd.ID)
		dexID, err := store.TakeDownDex(c.ctx, id, cmd.WithGames)
		done := fmt.Sprintf("The Pokédex %s was removed. Games on it still show it, until you remove that id --with-games.", dexID)
		if cmd.WithGames {
			done = fmt.Sprintf("The Pokédex %s was removed, with the games and challenges on it.", dexID)
		}
		if errors.Is(err, db.ErrNotFound) {
			done, err = "The challenge and its board were removed. Its games go on as plain ones.", store.TakeDownChallenge(c.ctx, id)
		}
		if errors.Is(err, db.ErrNotFound) {
			done, err = "The club was removed, with its members and rounds. Their games go on as plain ones.", store.TakeDownClub(c.ctx, id)
		}
		if errors.Is(err, db.ErrNotFound) {
			return fmt.Errorf("no imported Pokédex has the id %q, nor any upload, challenge or club (see admin list and admin status; one that only games have takes --with-games)", id)
		}
		if err != nil {
			return err
		}
		fmt.Fprintln(c.stderr, done)
		return store.Cleanup(c.ctx)
	})
}

// idIn takes the id out of a link such as https://example.org/c/CODE/board.
func idIn(typed string) string {
	if link, err := url.Parse(typed); err == nil {
		for _, folder := range []string{"/shared/", "/dexes/"} {
			if _, rest, found := strings.Cut(link.Path, folder); found {
				id, _, _ := strings.Cut(rest, "/")
				return id
			}
		}
	}
	return challenge.CodeIn(typed)
}
