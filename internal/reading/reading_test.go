package reading_test

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/tallgrass/tallgrass/game/dexfile"
	"github.com/tallgrass/tallgrass/internal/locale"
	"github.com/tallgrass/tallgrass/internal/reading"
)

// Both are stored formats, so neither text may be changed.
const (
	storedAsText = `{"format": "Classic text as CSV with commas, UTF-8",
		"columns": [{"header": "Column 1", "sample": "x", "field": ""}],
		"warnings": ["The count line says 2, but the file has 1 entry; all were read."]}`
	storedAsMessages = `{"format_message": {"Key": "file.format.encoded", "Values": [
			{"Name": "Format", "Kind": 3, "List": [{"Key": "file.format.classic-as", "Values": [{"Name": "Format", "Kind": 3, "List": [{"Key": "file.format.commas"}]}]}]},
			{"Name": "Encoding", "Text": "UTF-8"}]},
		"columns": [{"number": 1, "header": "", "sample": "x", "field": ""}],
		"warning_messages": [{"Key": "file.wrong-count", "Values": [{"Name": "Said", "Kind": 1, "Number": 2}, {"Name": "Count", "Kind": 1, "Number": 1}]}]}`
)

func TestStoredReadingsShowAlike(t *testing.T) {
	t.Parallel()
	report := dexfile.Read([]byte("2\nx,1,Mew,Psychic,3\n"), dexfile.Options{})
	now, err := json.Marshal(reading.Of(report, dexfile.Options{}))
	if err != nil {
		t.Fatal(err)
	}
	want := [][]string{{"Classic text as CSV with commas, UTF-8"}, {"Column 1"}, {"The count line says 2, but the file has 1 entry; all were read."}}
	for _, stored := range []string{storedAsText, storedAsMessages, string(now)} {
		var r reading.Reading
		if err := json.Unmarshal([]byte(stored), &r); err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(want, [][]string{{r.FormatText(locale.English)}, r.Unused(locale.English), r.WarningTexts(locale.English)}); diff != "" {
			t.Errorf("%s (-want +got):\n%s", stored, diff)
		}
	}
}
