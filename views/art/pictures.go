package art

import "embed"

//go:embed pictures
var pictures embed.FS

// Picture returns a fixed picture by its name, such as "logo" or "balls/net".
func Picture(name string) ([]byte, bool) {
	svg, err := pictures.ReadFile("pictures/" + name + ".svg")
	return svg, err == nil
}
