package memory

import (
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/internal/picture/picturetest"
)

func TestASmallFileIsHeavyIfItUnfolds(t *testing.T) {
	for name, c := range map[string]struct {
		file    string
		isLight bool
	}{
		"the sample":         {dexfile.Sample, true},
		"a thousand rows":    {strings.Repeat("1,Mossling,Grass,Poison,45,Green,Forest\r\n", 1_000), true},
		"one long row":       {"name,description\nMoss," + strings.Repeat("a", 200_000), true},
		"a small workbook":   {picturetest.Files{"xl/sheet.xml": strings.Repeat("<row/>", 10_000)}.Zip(), true},
		"many short lines":   {strings.Repeat("Ab\n", 50_000), false},
		"a Mac's line ends":  {strings.Repeat("Ab\r", 50_000), false},
		"Unicode's":          {strings.Repeat("Ab\u2028", 50_000), false},
		"JSON on one line":   {"[" + strings.Repeat(`"Ab",`, 50_000) + "]\n", false},
		"many cells":         {strings.Repeat(strings.Repeat(",", 499)+"a\n", 400), false},
		"a workbook of much": {picturetest.Files{"xl/sheet.xml": strings.Repeat("<row/>", 500_000)}.Zip(), false},
	} {
		if cost := ForDexContent([]byte(c.file)); cost <= Light != c.isLight {
			t.Errorf("%s, of %d KB, costs %d KB", name, len(c.file)>>10, cost>>10)
		}
	}
}
