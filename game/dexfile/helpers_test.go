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
	warnings   warningCheck
}

// warningCheck is what a reading asks of its warnings.
type warningCheck func(*testing.T, []dexfile.Problem)

func noWarnings(t *testing.T, warnings []dexfile.Problem) {
	t.Helper()
	if len(warnings) > 0 {
		t.Errorf("warnings = %v, want none", warnings)
	}
}

// warnsOf wants a warning with this text in it, and allows others beside it.
func warnsOf(text string) warningCheck {
	return func(t *testing.T, warnings []dexfile.Problem) {
		t.Helper()
		checkMentions(t, warnings, text)
	}
}

// uncheckedWarnings marks a reading that is only about the species.
func uncheckedWarnings(*testing.T, []dexfile.Problem) {}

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
			r.warnings(t, report.Warnings)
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

func succeed(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
