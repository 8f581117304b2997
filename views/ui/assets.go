package ui

import (
	"context"
	"strconv"
	"sync"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/static"
	"github.com/tallgrass/tallgrass/views/art"
)

// AssetVersion covers files and pictures together, since the style sheet names pictures.
var AssetVersion = sync.OnceValue(func() string { return static.Version() + art.Version() })

// Asset is the address of an embedded file.
func Asset(name string) string { return "/assets/" + AssetVersion() + "/" + name }

// Picture is the address of one of our fixed pictures.
func Picture(name string) string { return Asset("art/" + name + ".svg") }

// BallPicture is the address of a ball.
func BallPicture(ball capture.Ball) string { return Picture("balls/" + string(ball)) }

// ScenePicture is the address of a habitat's scenery.
func ScenePicture(habitat dex.Habitat) string { return Picture("scenes/" + string(habitat)) }

// CreaturePicture is the address of an entry's picture: its own, the operator's, or ours.
func CreaturePicture(ctx context.Context, d *dex.Dex, entry int) string {
	if id := d.At(entry).Picture; id != "" {
		return "/pictures/" + string(id)
	}
	look := art.LookOf(d, entry)
	if LayoutOf(ctx).Sprites {
		return "/sprites/" + strconv.Itoa(d.At(entry).Number) + "/" + look.String()
	}
	return drawing(look)
}

// PictureOf is the CreaturePicture, or the entry in its shiny colours. Those are never the operator's, which come in one colouring.
func PictureOf(ctx context.Context, d *dex.Dex, entry int, shiny bool) string {
	if !shiny {
		return CreaturePicture(ctx, d, entry)
	}
	if id := d.At(entry).Picture; id != "" {
		return "/pictures/" + string(id) + "/shiny"
	}
	return drawing(art.LookOf(d, entry).Shiny())
}

func drawing(look art.Look) string { return Asset("creatures/" + look.String() + ".svg") }

// MedalPicture is the address of a medal's picture.
func MedalPicture(medal game.Medal) string { return Picture("medals/" + string(medal)) }
