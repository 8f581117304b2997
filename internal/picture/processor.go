package picture

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"image"
	"image/draw"
	"maps"
	"net/http"
	"slices"
	"time"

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
	MakeRoom func()                                    // if set, is called before the few pictures that take over 150 MB to decode
}

// Make turns a file upright, scales it and encodes it anew. Of an animation it takes
// the first frame. What is wrong with the file comes as a refusal.
func (p Processor) Make(ctx context.Context, file []byte) (Picture, error) {
	pixels, err := measure(file)
	if err != nil || ctx.Err() != nil {
		return Picture{}, cmp.Or(err, ctx.Err())
	}
	// A JPEG would lose a little each time that it came back.
	if id := dex.PictureIDOf(file); p.IsStored(ctx, id) {
		return Picture{id, file}, nil
	}
	if p.MakeRoom != nil && float64(pixels)*bytesPerPixel[http.DetectContentType(file)](file) > maxDecodingBytes*3/4 {
		p.MakeRoom()
	}
	decoded, format, err := decode(file)
	if err != nil || decoded.Bounds().Empty() {
		return Picture{}, errDamaged
	}
	// It is turned once it is small, which saves a second copy of a whole photo.
	made, err := encode(upright(scale(decoded), file, format), profileOf(file, format))
	return Picture{dex.PictureIDOf(made), made}, err
}

// decode gives the picture as a browser shows it.
func decode(file []byte) (img image.Image, format string, err error) {
	if img, format, err = image.Decode(bytes.NewReader(file)); err != nil {
		return nil, "", err
	}
	switch decoded := img.(type) {
	case *image.NYCbCrA:
		widenRange(&decoded.YCbCr)
	case *image.YCbCr:
		if format == "webp" {
			widenRange(decoded)
		}
	case *image.Paletted: // a GIF's frame may be smaller than its canvas
		if config, _, _ := image.DecodeConfig(bytes.NewReader(file)); decoded.Rect != image.Rect(0, 0, config.Width, config.Height) {
			canvas := image.NewNRGBA(image.Rect(0, 0, config.Width, config.Height))
			draw.Draw(canvas, decoded.Rect, decoded, decoded.Rect.Min, draw.Src)
			img = canvas
		}
	}
	return img, format, nil
}

// widenRange mends a lossy WebP, whose samples run from 16 to 235 or 240 where Go expects 0 to 255.
func widenRange(img *image.YCbCr) {
	widen := func(samples []uint8, zero, steps, newZero float64) {
		for i, sample := range samples {
			samples[i] = uint8(min(max((float64(sample)-zero)*255/steps+newZero+0.5, 0), 255))
		}
	}
	widen(img.Y, 16, 219, 0)
	widen(img.Cb, 128, 224, 128)
	widen(img.Cr, 128, 224, 128)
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

// ErrUnfinished says that MakeAll must be called again, with the same Progress.
var ErrUnfinished = errors.New("the zip has more pictures to process")

// Progress is what MakeAll has done of one zip so far. The pictures wait on disk.
type Progress struct {
	Files   *tempfile.File
	chosen  []int          // places in Zip.pictures
	results map[int]result // by those
}

type result struct {
	id           dex.PictureID
	offset, size int64 // in Progress.Files
	refusal      error
}

// Made is what became of a zip's pictures.
type Made struct {
	Album Album
	Files Set
	Notes Notes
}

// MakeAll makes the zip's pictures that match the species, and as many of the others as there is room for.
// One that is refused is left out, and named in the notes. After timeLimit, if there is one, it returns ErrUnfinished.
func (p Processor) MakeAll(ctx context.Context, z *Zip, species []dex.Species, origins []dexfile.Origin, done *Progress, timeLimit time.Duration) (_ Made, err error) {
	started, used := time.Now(), slices.Compact(slices.Sorted(maps.Values(match(z.pictureNames(), species, origins))))
	if done.results == nil {
		if done.chosen, err = z.choose(used); err != nil {
			return Made{}, err
		}
		done.results = map[int]result{}
	}
	for _, i := range done.chosen[len(done.results):] {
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
			return Made{}, err
		} else if timeLimit != 0 && time.Since(started) > timeLimit {
			return Made{}, ErrUnfinished
		}
	}
	return done.collect(z)
}

func (done *Progress) collect(z *Zip) (Made, error) {
	files, err := done.Files.Bytes()
	made := Made{Album: Album{}, Files: Set{}, Notes: Notes{Refusals: z.notes}}
	for i, m := range z.pictures {
		switch r, isChosen := done.results[i]; {
		case !isChosen:
			made.Notes.Unmatched = append(made.Notes.Unmatched, ShownName(m.name))
		case r.refusal != nil:
			made.Notes.Refusals = append(made.Notes.Refusals, m.about(r.refusal))
		default:
			made.Album[m.name], made.Files[r.id] = r.id, files[r.offset:][:r.size]
		}
	}
	return made, err
}

// choose adds to the pictures that are used those that fit beside them. It looks at every header before the first is decoded.
func (z *Zip) choose(used []int) (chosen []int, _ error) {
	if len(used) > MaxPerDex {
		return nil, refusal.New(refusal.NoRoom, "zip.too-many-pictures", message.Number("Max", MaxPerDex), message.Number("Pictures", len(used)))
	}
	var all int64
	fits := func(i int) bool {
		file, _ := z.pictures[i].read(MaxBytes) // one that is refused counts nothing, and is named later
		pixels, _ := measure(file)
		all, chosen = all+pixels, append(chosen, i)
		return all <= maxZipPixels
	}
	for _, i := range used {
		if !fits(i) {
			return nil, refusal.New(refusal.BadInput, "zip.too-many-pixels", message.Number("Megapixels", maxZipPixels/1_000_000))
		}
	}
	for i := 0; i < len(z.pictures) && len(chosen) < MaxPerDex; i++ {
		if _, isUsed := slices.BinarySearch(used, i); !isUsed && !fits(i) {
			return chosen[:len(chosen)-1], nil
		}
	}
	return chosen, nil
}
