package picture

import (
	"io"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/internal/spool"
)

// Pile keeps Pictures on disk until all of them are made.
type Pile struct {
	file *spool.File
	ids  []dex.PictureID
	lens []int
}

// NewPile returns an empty Pile, which must be closed.
func NewPile(folder *spool.Folder) *Pile { return &Pile{file: folder.New()} }

// Add fails if the disk is full.
func (p *Pile) Add(made Picture) error {
	p.ids, p.lens = append(p.ids, made.ID), append(p.lens, len(made.File))
	_, err := p.file.Write(made.File)
	return err
}

// Size is the memory that Set takes.
func (p *Pile) Size() int64 { return p.file.Size() }

// Set brings the pictures back into memory.
func (p *Pile) Set() (Set, error) {
	set, files := Set{}, p.file.Reader()
	for i, id := range p.ids {
		set[id] = make([]byte, p.lens[i])
		if _, err := io.ReadFull(files, set[id]); err != nil {
			return nil, err
		}
	}
	return set, nil
}

// Close gives the disk's room back.
func (p *Pile) Close() { p.file.Close() }
