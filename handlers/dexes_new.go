package handlers

import (
	"errors"
	"fmt"
	"strings"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/internal/memory"
)

func (s *server) addDex(x *exchange, name db.DexName, upload db.Upload) (id db.DexID, err error) {
	upload.Quota = s.quota(x)
	err = s.asAuthor(x, func(author db.Author) (err error) {
		id, err = s.Store.AddDex(x.ctx, author, name, upload)
		return err
	})
	return id, err
}

// changeDex is for a change that may add to what is stored.
func (s *server) changeDex(x *exchange, from db.DexAt, upload db.Upload) error {
	upload.Quota = s.quota(x)
	return s.Store.ChangeDex(x.ctx, x.device, from, upload)
}

func (s *server) startEmptyDex(x *exchange) error {
	if err := s.throttle(x, uploading); err != nil {
		return err
	}
	name := db.DexName{Typed: strings.TrimSpace(x.field("name")), Otherwise: db.DexNameFor("")}
	id, err := s.addDex(x, name, db.Upload{Dex: &dex.Dex{}})
	if err != nil {
		return err
	}
	return x.redirect(dexURL(id))
}

func (s *server) copyDex(x *exchange) error {
	if err := s.throttle(x, uploading); err != nil {
		return err
	}
	info, err := s.findDex(x)
	if errors.Is(err, db.ErrNotFound) {
		// As when a game is started, a share link's token will do for an id.
		x.r.SetPathValue("token", x.r.PathValue("id"))
		info, err = s.findDex(x)
	}
	if err != nil {
		return err
	}
	const suffix = " (copy)"
	name := db.DexName{
		Typed:     strings.TrimSpace(x.field("name")),
		Otherwise: fmt.Sprintf("%.*s%s", dex.MaxNameLength-len(suffix), game.ShownName(info.Name), suffix),
	}
	return s.working(x, memory.ForEntries(info.Entries), func() error {
		_, d, err := s.loadDex(x)
		if err != nil {
			return err
		}
		id, err := s.addDex(x, name, db.Upload{Dex: d})
		if err != nil {
			return err
		}
		return x.redirect(dexURL(id))
	})
}

// backToCopied answers a GET of the address that copies, as from the browser's history.
func (s *server) backToCopied(x *exchange) error {
	if _, _, err := s.loadDex(x); err != nil {
		return err
	}
	return x.redirect(strings.TrimSuffix(x.r.URL.Path, "/copy"))
}
