package dexfile_test

import (
	"fmt"

	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/internal/locale"
)

func ExampleRead() {
	file := `No.;Name;Type;Catch %
#001;Mossling;Grass/Ice;45
#025;Pikachu;;20
`
	report := dexfile.Read([]byte(file), dexfile.Options{})

	fmt.Println(locale.English.Text(report.Format))
	for _, s := range report.Species {
		fmt.Println(s.Number, s.Name, s.Types, s.CatchPercent)
	}
	for _, warning := range report.Warnings {
		fmt.Println(locale.English.Text(warning))
	}
	// Output:
	// CSV with semicolons, UTF-8
	// 1 Mossling [Grass Ice] 45
	// 25 Pikachu [Electric] 20
	// 1 entry, “Pikachu”, has no type and was given that of the built-in species of the same name.
}

func ExampleRead_corrections() {
	file := `No,Name,Type,Luck
1,Mossling,Grass,51
2,Puddlepup,Water,often
`
	report := dexfile.Read([]byte(file), dexfile.Options{
		Columns:     map[dexfile.Field]int{"catch": 3},
		Scale:       "255",
		SkipBadRows: true,
	})

	for _, s := range report.Species {
		fmt.Printf("%s: %d of 255, or %d%%\n", s.Name, s.CaptureRate, s.CatchPercent)
	}
	for _, warning := range report.Warnings {
		fmt.Println(locale.English.Text(warning))
	}
	// Output:
	// Mossling: 51 of 255, or 20%
	// Line 3, column “Luck”, “often”: this is not a number, so the row was skipped.
}
