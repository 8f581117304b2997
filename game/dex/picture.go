package dex

import (
	"crypto/sha256"
	"fmt"
	"regexp"
)

// PictureID names a picture by its content. A Pokédex holds only the ids: the files are kept beside it.
type PictureID string

// PictureIDOf is the id of a picture's file.
func PictureIDOf(file []byte) PictureID {
	return PictureID(fmt.Sprintf("%.16x", sha256.Sum256(file)))
}

var pictureIDPattern = regexp.MustCompile(`^[0-9a-f]{32}$`)

// Pictures lists the pictures that the entries have, each once, in Pokédex order.
func (d *Dex) Pictures() []PictureID {
	var ids []PictureID
	listed := map[PictureID]bool{"": true}
	for _, s := range d.All() {
		if !listed[s.Picture] {
			ids, listed[s.Picture] = append(ids, s.Picture), true
		}
	}
	return ids
}
