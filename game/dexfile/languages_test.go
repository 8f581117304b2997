package dexfile_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/internal/locale"
)

// A maker writes into a file the words that the pages show.
func TestAFileInThePagesOwnWordsReadsRight(t *testing.T) {
	for _, tag := range []string{"en", "de", "es", "fr", "ja", "pt"} {
		l := locale.Named(tag)
		say := func(key string) string { return l.Text(message.New(message.Key(key))) }
		var file strings.Builder
		for field := range strings.FieldsSeq("number name type1 type2 base-hp color shape habitat") {
			file.WriteString(say("file.field."+field) + "\t")
		}
		fmt.Fprintln(&file, say("editor.field.capture_rate"))
		var want []dex.Species
		for i, shape := range dex.Shapes() {
			s := dex.Species{Name: fmt.Sprint("Moss", i), Shape: shape, Color: dex.Colors()[i%10], Home: dex.Habitats()[i%7], BaseHP: 40 + i, CaptureRate: 200 - i}
			fmt.Fprintf(&file, "%d\t%s\t%s\t%s\t%d\t%s\t%s\t%s\t%d\n", i+1, s.Name, l.Type("Grass"), l.Type("Fire"), s.BaseHP,
				say("color."+string(s.Color)), say("shape."+string(shape)), l.Text(s.Home.Name()), s.CaptureRate)
			want = append(want, s)
		}
		report := dexfile.Read([]byte(file.String()), dexfile.Options{})
		if len(report.Species) != len(want) {
			t.Fatalf("%s: %v", tag, report.Errors)
		}
		for i, got := range report.Species {
			if w := want[i]; got.Name != w.Name || len(got.Types) != 2 || got.Shape != w.Shape || got.Color != w.Color || got.Home != w.Home || got.BaseHP != w.BaseHP || got.CaptureRate != w.CaptureRate {
				t.Errorf("%s: got %+v, want %+v", tag, got, w)
			}
		}
		if example := dexfile.Read([]byte(say("dex-upload.example")), dexfile.Options{}); len(example.Species) != 2 || len(example.Warnings) > 0 {
			t.Errorf("%s: the example gives %+v and %v", tag, example.Species, example.Warnings)
		}
	}
}
