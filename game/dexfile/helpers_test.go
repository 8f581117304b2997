package dexfile_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/internal/locale"
)

// reading is a file and what it must read as.
type reading struct {
	name, file string
	want       string // as brief writes it
	warnings   warningCheck
}

// warningCheck is what a reading asks of its warnings.
type warningCheck func(*testing.T, []message.Message)

func noWarnings(t *testing.T, warnings []message.Message) {
	t.Helper()
	if len(warnings) > 0 {
		t.Errorf("warnings = %v, want none", said(warnings))
	}
}

// warnsOf wants a warning with this text in it, and allows others beside it.
func warnsOf(text string) warningCheck {
	return func(t *testing.T, warnings []message.Message) {
		t.Helper()
		checkMentions(t, warnings, text)
	}
}

// uncheckedWarnings marks a reading that is only about the species.
func uncheckedWarnings(*testing.T, []message.Message) {}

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
		t.Fatalf("refused: %v", said(report.Errors))
	}
	if diff := cmp.Diff(want, brief(report.Species)); diff != "" {
		t.Errorf("read as %s (-want +got):\n%s", locale.English.Text(report.Format), diff)
	}
}

func checkMentions(t *testing.T, problems []message.Message, want string) {
	t.Helper()
	if text := said(problems); !strings.Contains(text, want) {
		t.Errorf("%s does not mention %q", text, want)
	}
}

func succeed(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func said(messages []message.Message) string {
	var text strings.Builder
	for _, m := range messages {
		fmt.Fprintln(&text, locale.English.Text(m))
	}
	return text.String()
}
