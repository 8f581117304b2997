package handlers

import (
	"net/http"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/tallgrass/tallgrass/game/dexfile"
)

func TestAnotherEncodingFindsTheColumnsAfresh(t *testing.T) {
	const shiftJIS = "No,Name,\x83\x5e\x83\x43\x83\x76,Weight\n1,\x83\x52\x83\x50,\x82\xd9\x82\xcc\x82\xa8,7\n"
	page := newVisitor(t).upload("/dexes", shiftJIS, "").follow().says("#warnings", "choose the file’s encoding")
	page = page.pressWith("#read-again", "encoding=shift_jis").says("#entries", "コケ").says("#unused", "Not used: Weight.")
	page.says(`#entries [data-type="Fire"]`, "ほのお")
	page.pressWith("#read-again", "column_number=3").says("#entries", "コケ").says("#entries", "#007")
}

func TestAFileRefusedForItsEncodingCanBeCorrected(t *testing.T) {
	const endsInBackslash = "[{\"name\": \"\x83\x5c\", \"type\": \"Bug\"}]"
	page := newVisitor(t).upload("/dexes", endsInBackslash, "").expect(http.StatusUnprocessableEntity)
	page.pressWith("#read-again", "encoding=shift_jis").says("#entries", "ソ")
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
	page := newVisitor(t).upload("/dexes", file.String(), "").follow().says("#entries", "Tuft")
	page = page.pressWith("#read-again", "sheet=Spare").says("h1", "1 entry").says("#entries", "Fern")
	page.pressWith("#read-again", "header=no").says("#entries", "Monster").says("#entries", "Fern")
}

func TestSkippingCanBeTurnedOff(t *testing.T) {
	page := newVisitor(t).upload("/dexes", "Name,Catch %\nTuft,40\nDrip,190\n", "skip=yes").follow().says("h1", "1 entry")
	page = page.press("#read-again").says("h1", "1 entry")
	page = page.pressWith("#read-again", "skip=").expect(http.StatusUnprocessableEntity).says("#errors", "190")
	if page.pressWith("#read-again", "scale=255").says("h1", "2 entries").has("#skipping") {
		t.Error("skipping is still on")
	}
}

func TestACountLineSaysWhyTheScaleIsFixed(t *testing.T) {
	if newVisitor(t).upload("/dexes", dexfile.Sample, "").follow().says("#scale-fixed", "always in percent").has("[name=scale], [name=header]") {
		t.Error("the form offers a choice that does nothing")
	}
}
