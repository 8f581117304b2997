package handlers

import (
	"bytes"
	"fmt"
	"net/http"
	"path"
	"strconv"
	"strings"
	"time"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/static"
	"github.com/tallgrass/tallgrass/views/art"
	"github.com/tallgrass/tallgrass/views/ui"
)

const (
	cacheForGood   = "public, max-age=31536000, immutable"
	cacheForAnHour = "public, max-age=3600"
)

// The types are spelled out because the system's own table may get them wrong.
var assetTypes = map[string]string{
	".css":         "text/css; charset=utf-8",
	".js":          "text/javascript; charset=utf-8",
	".png":         "image/png",
	".webmanifest": "application/manifest+json",
	".svg":         "image/svg+xml",
	".txt":         "text/plain; charset=utf-8",
}

func serveAsset(x *exchange) error {
	// A page from before an upgrade gets today's file, which must not stay under the old name.
	if x.r.PathValue("version") != ui.AssetVersion() {
		return sendAsset(x, x.r.PathValue("name"), "no-store")
	}
	return sendAsset(x, x.r.PathValue("name"), cacheForGood)
}

func serveFavicon(x *exchange) error { return sendAsset(x, "art/logo.svg", cacheForAnHour) }

func sendAsset(x *exchange, name, caching string) error {
	content, found := findAsset(name)
	if !found {
		return db.ErrNotFound
	}
	x.w.Header().Set("Cache-Control", caching)
	x.w.Header().Set("Content-Type", assetTypes[path.Ext(name)])
	return x.compressTightly(func() error {
		http.ServeContent(x.w, x.r, name, time.Time{}, bytes.NewReader(content))
		return nil
	})
}

func findAsset(name string) ([]byte, bool) {
	folder, rest, _ := strings.Cut(name, "/")
	rest, isSVG := strings.CutSuffix(rest, ".svg")
	switch {
	case isSVG && folder == "art":
		return art.Picture(rest)
	case isSVG && folder == "creatures":
		if look, ok := art.ParseLook(rest); ok {
			return look.SVG(), true
		}
	}
	return static.File(name)
}

// serveSprite sends the operator's picture for a number, or else our own.
func (s *server) serveSprite(x *exchange) error {
	number, err := strconv.Atoi(x.r.PathValue("number"))
	if err != nil || s.Sprites == nil {
		return db.ErrNotFound
	}
	for _, pattern := range []string{"%d.%s", "%03d.%s"} {
		for _, extension := range []string{"png", "webp", "gif", "jpg", "jpeg", "svg"} {
			// An os.Root follows no link out of its folder.
			name := fmt.Sprintf(pattern, number, extension)
			if info, err := s.Sprites.Stat(name); err == nil && info.Mode().IsRegular() {
				x.w.Header().Set("Cache-Control", cacheForAnHour)
				http.ServeFileFS(x.w, x.r, s.Sprites.FS(), name)
				return nil
			}
		}
	}
	return sendAsset(x, "creatures/"+x.r.PathValue("look")+".svg", cacheForAnHour)
}
