package views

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

func asset(name string) string { return "/assets/" + AssetVersion() + "/" + name }

func picture(name string) string { return asset("art/" + name + ".svg") }

func ballPicture(ball capture.Ball) string { return picture("balls/" + string(ball)) }

func scenePicture(habitat dex.Habitat) string { return picture("scenes/" + string(habitat)) }

func creaturePicture(ctx context.Context, species dex.Species) string {
	look := art.LookOf(species).String()
	if settingsOf(ctx).Sprites {
		return "/sprites/" + strconv.Itoa(species.Number) + "/" + look
	}
	return asset("creatures/" + look + ".svg")
}
