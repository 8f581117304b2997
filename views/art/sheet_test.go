package art

import (
	"encoding/base64"
	"flag"
	"fmt"
	"html"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game/dex"
)

var sheetsDir = flag.String("sheets", "", "draw a sheet of each region's creatures into this directory")

// Whether a mouse looks like a mouse is for eyes to judge.
func TestSheets(t *testing.T) {
	if *sheetsDir == "" {
		t.Skip("give -sheets DIR to draw the sheets")
	}
	for _, region := range dex.Regions() {
		for suffix, dress := range map[string]func(Look) Look{"": func(l Look) Look { return l }, "-shiny": Look.Shiny} {
			if err := os.WriteFile(filepath.Join(*sheetsDir, region.ID+suffix+".svg"), sheet(region.Dex(), dress), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func sheet(d *dex.Dex, dress func(Look) Look) []byte {
	const columns, width, height = 14, 132, 146
	var svg strings.Builder
	fmt.Fprintf(&svg, `<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="13" text-anchor="middle">`+
		`<rect width="100%%" height="100%%" fill="#faf4e4"/>`, columns*width, (d.Len()+columns-1)/columns*height)
	for entry, s := range d.All() {
		x, y := entry%columns*width, entry/columns*height
		picture := base64.StdEncoding.EncodeToString(dress(LookOf(d, entry)).SVG())
		fmt.Fprintf(&svg, `<image x="%d" y="%d" width="128" height="128" href="data:image/svg+xml;base64,%s"/><text x="%d" y="%d">%s</text>`,
			x, y, picture, x+64, y+139, html.EscapeString(s.Name))
	}
	return []byte(svg.String() + "</svg>")
}
