package dexfile_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile"
)

// reading is a file and what it must read as.
type reading struct {
	name, file string
	want       string // as brief writes it
	warns      string // part of a warning; "none" forbids any
}

// brief writes species as "7 Newt (Mega) Water/Ice 18% 45; ...".
func brief(species []dex.Species) string {
	parts := make([]string, len(species))
	for i, s := range species {
		parts[i] = fmt.Sprintf("%d %s %s %d%% %d", s.Number, s.Label(), strings.Join(s.Types, "/"), s.CatchPercent, s.CaptureRate)
	}
	return strings.Join(parts, "; ")
}

func read(file string) dexfile.Report { return dexfile.Read([]byte(file), dexfile.Options{}) }

func checkReadings(t *testing.T, readings []reading) {
	t.Helper()
	for _, r := range readings {
		t.Run(r.name, func(t *testing.T) {
			report := read(r.file)
			checkSpecies(t, report, r.want)
			if r.warns == "none" && len(report.Warnings) > 0 {
				t.Errorf("warnings = %v, want none", report.Warnings)
			} else if r.warns != "none" && r.warns != "" {
				checkMentions(t, report.Warnings, r.warns)
			}
		})
	}
}

func checkSpecies(t *testing.T, report dexfile.Report, want string) {
	t.Helper()
	if !report.OK() {
		t.Fatalf("refused: %v", report.Errors)
	}
	if diff := cmp.Diff(want, brief(report.Species)); diff != "" {
		t.Errorf("read as %s (-want +got):\n%s", report.Format, diff)
	}
}

func checkMentions(t *testing.T, problems []dexfile.Problem, want string) {
	t.Helper()
	if said := fmt.Sprint(problems); !strings.Contains(said, want) {
		t.Errorf("%s does not mention %q", said, want)
	}
}
