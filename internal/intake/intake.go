// Package intake makes a version of a Pokédex out of a file or a zip, for the site and for admin alike.
// It keeps what the maker has done to the version before: corrections, edits and pictures.
package intake

import (
	"cmp"
	"context"
	"errors"
	"io"
	"maps"
	"slices"
	"time"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/dexedit"
	"github.com/tallgrass/tallgrass/internal/picture"
	"github.com/tallgrass/tallgrass/internal/reading"
)

// ErrRejected says that the file has errors, which are in the Result's Report.
var ErrRejected = errors.New("the file has errors")

// Job is one upload or correction.
type Job struct {
	Store      *db.Store
	Device     db.Device
	Old        db.DexInfo // zero for a new Pokédex
	Options    dexfile.Options
	TakesFile  func(conflictKey string) bool // nil keeps every edit
	DropsEdits bool                          // but not pictures

	Progress  *picture.Progress
	TimeLimit time.Duration // on a zip's pictures; see picture.ErrUnfinished
}

// Result is a version to be stored, and how it came about.
type Result struct {
	db.Upload
	Report    dexfile.Report
	Options   dexfile.Options // with the corrections that were kept
	Conflicts []dexedit.Conflict
}

// past is what there was before a Job.
type past struct {
	db.Origin
	base, mine dexedit.Source
}

// Send takes in a file or a zip. A zip's pictures go to the entries of its file, or to the Pokédex's own if it has none.
func (j Job) Send(ctx context.Context, file *io.SectionReader) (r Result, err error) {
	zip, content, err := picture.Unpack(file)
	if err != nil {
		return r, err
	}
	old, err := j.past(ctx, zip.HasPictures())
	if err != nil {
		return r, err
	}
	if content != nil {
		report, options := old.Reading.ReadNext(content, j.Options)
		r, err = read(content, report, options)
	}
	next := dexedit.Source{Species: r.Report.Species, Origins: r.Report.Origins}
	// A list of credits beside the pictures must not take the place of the Pokédex that they are for.
	if j.Old.Entries > 0 && zip.HasPictures() && !zip.Fits(next.Species, next.Origins) &&
		(content == nil || zip.Fits(old.mine.Species, old.mine.Origins) && !dexedit.ShareAName(old.mine, next)) {
		old.base, next = withPictures(clone(old.mine), old.Album), clone(old.mine)
		r, err = Result{}, nil
	}
	if err != nil {
		return r, err
	} else if len(next.Species) == 0 {
		return r, refusal.New(refusal.BadInput, "upload.zip-without-dex")
	}
	made, err := picture.Processor{IsStored: j.Store.HasPicture, MakeRoom: j.Store.HalveCache}.MakeAll(ctx, zip, next.Species, next.Origins, j.Progress, j.TimeLimit)
	if err != nil {
		return r, err
	}
	if content != nil && r.File == nil {
		made.Notes.Refusals = append(made.Notes.Refusals, message.New("upload.stray-text-file"))
	}
	album := old.Album
	if r.Pictures, r.PictureNotes = made.Files, &made.Notes; len(made.Album) > 0 {
		r.Album = joinAlbums(old.Album, made.Album, next)
		album = r.Album
	}
	err = r.merge(dexedit.Merge{
		Base: old.base, Mine: old.mine, Next: withPictures(next, album), FileAlone: !zip.HasPictures(), FileLists: j.DropsEdits, TakesFile: j.TakesFile,
	}, album)
	return r, err
}

// Correct reads the stored file again. Every edit stays.
func (j Job) Correct(ctx context.Context) (Result, error) {
	old, err := j.past(ctx, false)
	if err != nil {
		return Result{}, err
	}
	file, err := j.Store.UploadedFile(ctx, j.Device, j.Old.ID)
	if err != nil {
		return Result{}, err
	}
	r, err := read(file, dexfile.Read(file, j.Options), j.Options)
	if err == nil {
		next := withPictures(dexedit.Source{Species: r.Report.Species, Origins: r.Report.Origins}, old.Album)
		sameRows := r.Reading.Layout.Sheet == old.Reading.Layout.Sheet
		err = r.merge(dexedit.Merge{Base: old.base, Mine: old.mine, Next: next, SameRows: sameRows}, old.Album)
	}
	return r, err
}

// Remove makes a version without an entry. If that came from the file, the file's reading records it.
func (j Job) Remove(ctx context.Context, d *dex.Dex, entry int) (upload db.Upload, err error) {
	origin, err := j.Store.OriginOf(ctx, j.Device, j.Old.ID)
	if r := origin.Reading; err == nil && r != nil && r.FileEntry(entry) < r.Entries {
		r.Removed = slices.Sorted(slices.Values(append(r.Removed, r.FileEntry(entry))))
		upload.Reading = *r
		upload.File, err = j.Store.UploadedFile(ctx, j.Device, j.Old.ID) // a reading is stored only with its file
	}
	if upload.Edited = true; err == nil {
		upload.Dex, err = dexedit.Without(d, entry)
	}
	return upload, err
}

func read(file []byte, report dexfile.Report, options dexfile.Options) (r Result, err error) {
	if !report.OK() {
		err = ErrRejected
	}
	return Result{Upload: db.Upload{File: file, Reading: reading.Of(report, options)}, Report: report, Options: options}, err
}

func (r *Result) merge(m dexedit.Merge, album picture.Album) (err error) {
	merged := dexedit.Merged{Species: m.Next.Species}
	if len(m.Mine.Species) > 0 {
		merged = m.Run()
	}
	names := map[dex.PictureID]string{}
	for name, id := range album {
		names[id] = max(names[id], name)
	}
	for i, c := range merged.Conflicts {
		if c.FilePicture != "" {
			merged.Conflicts[i].File = message.Verbatim(picture.ShownName(names[c.FilePicture]))
		}
	}
	r.Report.Species, r.Report.Origins = nil, nil // which hold the file's text in memory
	r.Edited, r.Conflicts, r.Reading.Removed = merged.Edited, merged.Conflicts, merged.Removed
	r.Dex, err = dexedit.Dex(merged.Species)
	return err
}

// past loads the Pokédex. If there is something to keep, or pictures to match, it reads the last file again to see what that gave.
func (j Job) past(ctx context.Context, hasPictures bool) (old past, err error) {
	d := &dex.Dex{}
	if j.Old.ID != "" {
		if d, err = j.Store.Dex(ctx, j.Old.Version); err == nil {
			old.Origin, err = j.Store.OriginOf(ctx, j.Device, j.Old.ID)
		}
	}
	old.Reading, old.Edited = cmp.Or(old.Reading, &reading.Reading{}), old.Edited && !j.DropsEdits
	if err != nil || d.Len() == 0 || !hasPictures && !old.Edited && len(d.Pictures())+len(old.Album) == 0 {
		return old, err
	}
	file, err := j.Store.UploadedFile(ctx, j.Device, j.Old.ID)
	if err != nil && !errors.Is(err, db.ErrNotFound) {
		return old, err
	}
	// Making a Pokédex lets go of the file's text. It fails if there was no file.
	report := old.Reading.ReadAgain(file)
	if filed, err := dex.New(report.Species); err == nil {
		old.base = dexedit.Source{Species: filed.Species(), Origins: report.Origins}
	}
	old.mine = dexedit.Source{Species: d.Species(), Origins: make([]dexfile.Origin, d.Len())}
	if len(old.base.Species) == old.Reading.Entries {
		for entry := 0; entry < d.Len() && old.Reading.FileEntry(entry) < old.Reading.Entries; entry++ {
			old.mine.Origins[entry] = old.base.Origins[old.Reading.FileEntry(entry)]
		}
	} else { // an earlier release read it
		for entry, inFile := range dexedit.PairAlike(old.mine, old.base) {
			old.mine.Origins[entry] = old.base.Origins[inFile]
		}
	}
	if !old.Edited { // then whatever else differs, an earlier release read otherwise
		old.base = clone(old.mine)
	}
	old.base = withPictures(old.base, old.Album)
	return old, nil
}

func clone(s dexedit.Source) dexedit.Source {
	return dexedit.Source{Species: slices.Clone(s.Species), Origins: s.Origins}
}

func withPictures(s dexedit.Source, album picture.Album) dexedit.Source {
	album.Give(s.Species, s.Origins)
	return s
}

// joinAlbums adds to a new zip's pictures the old ones of the entries for which it has none.
func joinAlbums(old, sent picture.Album, s dexedit.Source) picture.Album {
	species := slices.Clone(s.Species)
	joined, supplied := picture.Album{}, sent.Give(species, s.Origins)
	for entry, name := range old.Give(species, s.Origins) {
		if supplied[entry] == "" {
			joined[name] = old[name]
		}
	}
	maps.Copy(joined, sent)
	return joined
}
