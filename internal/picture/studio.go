package picture

import (
	"bytes"
	"context"

	"github.com/disintegration/imaging"
	_ "golang.org/x/image/webp" // registers its decoder

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/internal/memory"
)

// Studio makes Pictures, each when its budget has room.
type Studio struct {
	budget *memory.Budget
	isOurs func(context.Context, dex.PictureID) bool
}

// NewStudio takes a way to know the files that a Studio has made before.
func NewStudio(budget *memory.Budget, isOurs func(context.Context, dex.PictureID) bool) *Studio {
	return &Studio{budget, isOurs}
}

// Source is a file that stays out of memory until it has its turn.
type Source interface {
	Size() int64
	Bytes() ([]byte, error)
}

// Pixels counts as MaxPixels does, and refuses a file that is past a limit.
func (s *Studio) Pixels(ctx context.Context, source Source) (int64, error) {
	m, err := s.measure(ctx, source)
	return m.pixels, err
}

func (s *Studio) measure(ctx context.Context, source Source) (m measures, err error) {
	err = s.withFile(ctx, source, source.Size(), func(file []byte) (err error) {
		m, err = measure(file)
		return err
	})
	return m, err
}

// Make turns a file upright, scales it and encodes it anew. Of an animation it takes
// the first frame. What is wrong with the file comes as a refusal.
func (s *Studio) Make(ctx context.Context, source Source) (p Picture, err error) {
	m, err := s.measure(ctx, source)
	if err != nil {
		return p, err
	}
	err = s.withFile(ctx, source, m.cost, func(file []byte) (err error) {
		p, err = s.make(ctx, file)
		return err
	})
	return p, err
}

func (s *Studio) withFile(ctx context.Context, source Source, cost int64, use func([]byte) error) error {
	return s.budget.Do(ctx, cost, func() error {
		file, err := source.Bytes()
		if err != nil {
			return err
		}
		return use(file)
	})
}

// make takes a file that has been measured.
func (s *Studio) make(ctx context.Context, file []byte) (Picture, error) {
	// A JPEG would lose a little each time that it came back.
	if id := dex.PictureIDOf(file); s.isOurs(ctx, id) {
		return Picture{id, file}, nil
	}
	if err := ctx.Err(); err != nil {
		return Picture{}, err
	}
	decoded, err := imaging.Decode(bytes.NewReader(file), imaging.AutoOrientation(true))
	if err != nil || decoded.Bounds().Empty() {
		return Picture{}, errDamaged
	}
	made, err := encode(scale(decoded))
	return Picture{dex.PictureIDOf(made), made}, err
}
