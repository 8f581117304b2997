package handlers

import (
	"net/http"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/tallgrass/tallgrass/game/dexfile"
)

func TestAnotherEncodingFindsTheColumnsAfresh(t *testing.T) {
	const shiftJIS = "No,Name,\x83\x5e\x83\x43\x83\x76,Weight\n1,\x83\x52\x83\x50,\x82\xd9\x82\xcc\x82\xa8,7\n"
	page := newVisitor(t).Upload("/dexes", shiftJIS, "").Follow().Says("#warnings", "choose the file’s encoding")
	page = page.PressWith("#read-again", "encoding=shift_jis").Says("#entries", "コケ").Says("#unused", "Not used: Weight.")
	page.Says(`#entries [data-type="Fire"]`, "ほのお")
	page.PressWith("#read-again", "column_number=3").Says("#entries", "コケ").Says("#entries", "#007")
}

func TestAFileRefusedForItsEncodingCanBeCorrected(t *testing.T) {
	const endsInBackslash = "[{\"name\": \"\x83\x5c\", \"type\": \"Bug\"}]"
	page := newVisitor(t).Upload("/dexes", endsInBackslash, "").Expect(http.StatusUnprocessableEntity)
	page.PressWith("#read-again", "encoding=shift_jis").Says("#entries", "ソ")
}

func TestTheSheetAndTheHeaderCanBeChosen(t *testing.T) {
	book := excelize.NewFile()
	for sheet, names := range map[string][]string{"Sheet1": {"Name", "Tuft", "Drip"}, "Spare": {"Monster", "Fern"}} {
		if _, err := book.NewSheet(sheet); err != nil || book.SetSheetCol(sheet, "A1", &names) != nil {
			t.Fatal("the sheet could not be made")
		}
	}
	file, err := book.WriteToBuffer()
	if err != nil {
		t.Fatal(err)
	}
	page := newVisitor(t).Upload("/dexes", file.String(), "").Follow().Says("#entries", "Tuft")
	page = page.PressWith("#read-again", "sheet=Spare").Says("h1", "1 entry").Says("#entries", "Fern")
	page.PressWith("#read-again", "header=no").Says("#entries", "Monster").Says("#entries", "Fern")
}

func TestSkippingCanBeTurnedOff(t *testing.T) {
	page := newVisitor(t).Upload("/dexes", "Name,Catch %\nTuft,40\nDrip,190\n", "skip=yes").Follow().Says("h1", "1 entry")
	page = page.Press("#read-again").Says("h1", "1 entry")
	page = page.PressWith("#read-again", "skip=").Expect(http.StatusUnprocessableEntity).Says("#errors", "190")
	if page.PressWith("#read-again", "scale=255").Says("h1", "2 entries").Has("#skipping") {
		t.Error("skipping is still on")
	}
}

func TestACountLineSaysWhyTheScaleIsFixed(t *testing.T) {
	if newVisitor(t).Upload("/dexes", dexfile.Sample, "").Follow().Says("#scale-fixed", "always in percent").Has("[name=scale], [name=header]") {
		t.Error("the form offers a choice that does nothing")
	}
}
