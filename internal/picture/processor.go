package picture

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/disintegration/imaging"
	_ "golang.org/x/image/webp" // registers its decoder

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/tempfile"
)

// Processor makes Pictures.
type Processor struct {
	IsStored func(context.Context, dex.PictureID) bool // reports the files that it has made before
}

// Make turns a file upright, scales it and encodes it anew. Of an animation it takes
// the first frame. What is wrong with the file comes as a refusal.
func (p Processor) Make(ctx context.Context, file []byte) (Picture, error) {
	if _, err := measure(file); err != nil || ctx.Err() != nil {
		return Picture{}, cmp.Or(err, ctx.Err())
	}
	// A JPEG would lose a little each time that it came back.
	if id := dex.PictureIDOf(file); p.IsStored(ctx, id) {
		return Picture{id, file}, nil
	}
	decoded, err := imaging.Decode(bytes.NewReader(file), imaging.AutoOrientation(true))
	if err != nil || decoded.Bounds().Empty() {
		return Picture{}, errDamaged
	}
	made, err := encode(scale(decoded))
	return Picture{dex.PictureIDOf(made), made}, err
}

// Remake takes the pictures of an exported game, which anyone may have edited,
// and returns its Pokédex with pictures of our own making.
func (p Processor) Remake(ctx context.Context, d *dex.Dex, files Set) (*dex.Dex, Set, error) {
	if err := CheckCount(d); err != nil || len(files) == 0 {
		return d, nil, err
	}
	made, newIDs := Set{}, map[dex.PictureID]dex.PictureID{}
	for _, id := range slices.DeleteFunc(d.Pictures(), func(id dex.PictureID) bool { return files[id] == nil }) {
		if pixels, err := measure(files[id]); err != nil || pixels > Side*Side {
			return nil, nil, refusal.New(refusal.BadInput, "picture.not-ours")
		}
		own, err := p.Make(ctx, files[id])
		if err != nil {
			return nil, nil, err
		}
		made[own.ID], newIDs[id] = own.File, own.ID
	}
	species := d.Species()
	for i := range species {
		species[i].Picture = newIDs[species[i].Picture]
	}
	d, err := dex.New(species)
	return d, made, err
}

// ErrUnfinished says that Illustrate must be called again, with the same Progress.
var ErrUnfinished = errors.New("the zip has more pictures to process")

// Progress is what Illustrate has done of one zip so far. The pictures wait on disk.
type Progress struct {
	Files   *tempfile.File
	results map[int]result // by place in Zip.pictures
}

type result struct {
	id           dex.PictureID
	offset, size int64 // in Progress.Files
	refusal      error
}

// Illustrate gives the species the zip's pictures that match them. A picture that is
// refused is left out, and named in the notes. Once it has worked for timeLimit, it returns ErrUnfinished.
func (p Processor) Illustrate(ctx context.Context, z *Zip, species []dex.Species, origins []dexfile.Origin, done *Progress, timeLimit time.Duration) (Set, Notes, error) {
	started, pictureByEntry := time.Now(), z.match(species, origins)
	used := slices.Compact(slices.Sorted(maps.Values(pictureByEntry)))
	if done.results == nil {
		if err := z.checkSize(used); err != nil {
			return nil, Notes{}, err
		}
		done.results = map[int]result{}
	}
	for _, i := range used {
		if _, isDone := done.results[i]; isDone {
			continue
		}
		var made Picture
		file, err := z.pictures[i].read(MaxBytes)
		if err == nil {
			made, err = p.Make(ctx, file)
		}
		done.results[i] = result{made.ID, done.Files.Size(), int64(len(made.File)), err}
		if err == nil {
			_, err = done.Files.Write(made.File)
		}
		if err != nil && refusal.CauseOf(err) == "" {
			return nil, Notes{}, err
		} else if time.Since(started) > timeLimit {
			return nil, Notes{}, ErrUnfinished
		}
	}
	for entry, i := range pictureByEntry {
		species[entry].Picture = cmp.Or(done.results[i].id, species[entry].Picture)
	}
	return done.collect(z)
}

func (done *Progress) collect(z *Zip) (set Set, notes Notes, err error) {
	files, err := done.Files.Bytes()
	set = Set{}
	for i, m := range z.pictures {
		switch r, isUsed := done.results[i]; {
		case !isUsed:
			notes.Unmatched = append(notes.Unmatched, m.shown())
		case r.refusal != nil:
			notes.Refusals = append(notes.Refusals, m.about(r.refusal))
		default:
			set[r.id] = files[r.offset:][:r.size]
		}
	}
	return set, notes, err
}

// checkSize looks at every picture's header before the first is decoded.
func (z *Zip) checkSize(used []int) error {
	if len(used) > MaxPerDex {
		return refusal.New(refusal.NoRoom, "zip.too-many-pictures", message.Number("Max", MaxPerDex), message.Number("Pictures", len(used)))
	}
	var all int64
	for _, i := range used {
		file, _ := z.pictures[i].read(MaxBytes) // one that is refused counts nothing, and is named later
		pixels, _ := measure(file)
		if all += pixels; all > maxZipPixels {
			return refusal.New(refusal.BadInput, "zip.too-many-pixels", message.Number("Megapixels", maxZipPixels/1_000_000))
		}
	}
	return nil
}
