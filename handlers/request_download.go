package handlers

import (
	"bufio"
	"errors"
	"io"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/internal/memory"
	"github.com/tallgrass/tallgrass/internal/picture"
	"github.com/tallgrass/tallgrass/internal/spool"
)

// smallDownload is what a slow reader may keep in memory.
const smallDownload = 1 << 20

// dexDownload is a file that is written from a whole Pokédex.
type dexDownload struct {
	name, contentType string
	dex               *dex.Dex
	withPictures      bool
	write             func(io.Writer, picture.Set) error
}

func (d dexDownload) cost() int64 {
	cost := d.dex.Footprint()
	if d.withPictures {
		cost += len(d.dex.Pictures()) * picture.MaxStoredBytes
	}
	return int64(cost)
}

// sendDownload writes a large file to disk first, so that a slow reader holds no memory and no turn.
// It calls open again when its turn has come, so as not to hold the Pokédex while it waits.
func (s *server) sendDownload(x *exchange, open func() (dexDownload, error)) error {
	first, err := open()
	if err != nil {
		return err
	}
	cost := first.cost()
	if cost <= smallDownload {
		return s.streamDownload(x, first)
	}
	file := s.spool.New()
	defer file.Close()
	send := func() error { return nil }
	x.allowTimeToAnswer(memory.Patience)
	err = s.work.Do(x.ctx, cost+memory.ForEntries(0), func() error {
		d, err := open()
		if err != nil {
			return err
		}
		name, contentType := d.name, d.contentType
		send = func() error {
			return x.download(name, contentType, func(w io.Writer) error {
				_, err := io.Copy(w, file.Reader())
				return err
			})
		}
		return s.writeDownload(x, d, file)
	})
	if errors.Is(err, spool.ErrNoRoom) {
		// A full disk must not keep players from their games. No zip can arrive meanwhile, so a slow reader takes their budget.
		x.allowTimeToAnswer(memory.Patience)
		return s.zips.Do(x.ctx, cost, func() error {
			d, err := open()
			if err != nil {
				return err
			}
			return s.streamDownload(x, d)
		})
	}
	if err != nil {
		return err
	}
	x.allowTimeToAnswer(0)
	return send()
}

func (s *server) streamDownload(x *exchange, d dexDownload) error {
	pictures, err := s.picturesFor(x, d)
	if err != nil {
		return err
	}
	return x.download(d.name, d.contentType, func(w io.Writer) error { return d.write(w, pictures) })
}

func (s *server) writeDownload(x *exchange, d dexDownload, file *spool.File) error {
	pictures, err := s.picturesFor(x, d)
	if err != nil {
		return err
	}
	buffered := bufio.NewWriterSize(file, 64<<10)
	return errors.Join(d.write(buffered, pictures), buffered.Flush())
}

func (s *server) picturesFor(x *exchange, d dexDownload) (picture.Set, error) {
	if !d.withPictures {
		return nil, nil
	}
	return s.Store.PicturesOf(x.ctx, d.dex)
}
