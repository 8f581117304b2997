package ui

import (
	"context"
	"strconv"
	"sync"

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

// CreaturePicture is the address of a species' picture: the operator's, or ours.
func CreaturePicture(ctx context.Context, species dex.Species) string {
	look := art.LookOf(species).String()
	if SettingsOf(ctx).Sprites {
		return "/sprites/" + strconv.Itoa(species.Number) + "/" + look
	}
	return Asset("creatures/" + look + ".svg")
}
