package bundle

import (
	"archive/zip"
	"fmt"
	"io"
	"net/http"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/internal/picture"
)

// Write writes a zip that gives the same Pokédex again.
func Write(w io.Writer, d *dex.Dex, pictures picture.Set) error {
	archive, names := zip.NewWriter(w), map[dex.PictureID]string{}
	for entry, s := range d.All() {
		if s.Picture == "" || names[s.Picture] != "" {
			continue
		}
		ending := "png"
		if http.DetectContentType(pictures[s.Picture]) == "image/jpeg" {
			ending = "jpg"
		}
		names[s.Picture] = fmt.Sprintf("pictures/%04d-%.40s.%s", entry+1, dex.Fold(s.Label()), ending)
		file, err := archive.CreateHeader(&zip.FileHeader{Name: names[s.Picture], Method: zip.Store})
		if err != nil {
			return err
		}
		if _, err := file.Write(pictures[s.Picture]); err != nil {
			return err
		}
	}
	table, err := archive.Create("pokedex.csv")
	if err != nil {
		return err
	}
	if err := dexfile.WriteCSVWithImages(table, d, func(entry int) string { return names[d.At(entry).Picture] }); err != nil {
		return err
	}
	return archive.Close()
}
