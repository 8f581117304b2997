package dexfile_test

import (
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/dexfile"
)

var refusals = []struct{ file, want string }{
	{"1\n1 Moss Grass 3q3\n", "Line 2, column “Catch rate”, “3q3”: this is not a number."},
	{"1\n1,Moss,Grass,3q3\n", "Line 2, column 4, “3q3”: this is not a number."},
	{"1\n1 Moss Grass 140\n", "“140”: a catch % must be from 0 to 100"},
	{"1\n1 Moss Grass -1\n", "“-1”: a catch % must be"},
	{"1\n1 Moss 40\n", "a record needs"},
	{"1\n122 Mr. Mime 40\n", "has no type"},
	{"2\n1 Moss Grass 40 2 Newt Water 20\n", "more than one record"},
	{"1\n1234567890 Moss Grass 40\n", "nine digits"},
	{"1\n1 " + strings.Repeat("é", 81) + " Grass 40\n", "longer than 80"},
	{"No,Name,Rareness\n1,Moss,256\n", "from 0 to 255"},
	{"No,Name,Rareness\n1,Moss,0x10\n", "not a number"},
	{"No,Name,Catch\n1,Moss,0,45\n", "more cells than the header"},
	{"No,Notes,Name,Catch\n1,\"a\nb\",Moss,4\n2,,Newt,x\n", "Line 4,"},
	{"[MOSS]\nName = Moss\nCatchRate = often\n", "Line 3, column “CatchRate”"},
	{"[1]\nName=Moss\n2]\nName=Newt\n", "has this key twice"},
	{"[\n{\"name\": \"Moss\",\n\"catch\": \"x\"}]", "Line 3, column “catch”"},
	{"{\"name\":\"Moss\"}\n\n{\"name\":}\n", "Line 3, “}”: the JSON is damaged: a value should"},
	{`[{"name": "Moss"}`, "damaged: it ends before"},
	{`[{"name": "Moss", type: 1}]`, "damaged: a key in double quotes"},
	{`[{"name": "Moss", "type" 1}]`, "damaged: a colon"},
	{`[{"name": "Moss" "type": 1}]`, "damaged: a comma"},
	{`[{"name": "Moss"} {"name": "Newt"}]`, "damaged: a comma"},
	{"[{\"name\": \"Moss\n}]", "damaged: a text has no closing quote"},
	{`[{"name": "Moss", "catch": 1.}]`, "“}]”: the JSON is damaged."},
	{`{"version": 2}`, "no list of entries"},
	{"No,Name\n", "no entries"},
	{"No,Name\n1,\n", "No row has a name"},
	{"Dear Sir,\nI write to complain.\n", "No column of names"},
	{"Ann Lee\nMill Lane\nLeeds\nDear Sir\nThe parcel that you sent me was empty\nAnn\n", "No column of names"},
	{"Roses are red\nViolets are blue\n", "No column of names"},
	{"拝啓、お元気ですか。\n私は元気です。\n", "No column of names"},
	{"x = 1\ny = f(x)\n", "No column of names"},
	{"---\n- name: Moss\n  type: Grass\n- name: Newt\n", "YAML"},
	{"[{\"name\": \"Moss\",\n}]", "Line 1: JSON allows no trailing comma; take out the one before “}”"},
	{" \r\n", "is empty; a Pokédex can be"},
	{"\x89PNG\r\n\x1a\n", "a picture"},
	{"\xff\xd8\xff\xe0\x00\x10JFIF", "a picture"},
	{"%PDF-1.7\n", "a PDF"},
	{"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "save it as .xlsx"},
	{"\x1f\x8b\x08\x00", "compressed"},
	{"7z\xbc\xaf\x27\x1c", "compressed"},
	{"Rar!\x1a\x07\x00", "compressed"},
	{"GIF89a", "a picture"},
	{"RIFF\x24\x00\x00\x00WEBPVP8 ", "a picture"},
	{"SQLite format 3\x00", "an SQLite database"},
	{`{\rtf1\ansi Moss}`, "a rich text document"},
	{"<!DOCTYPE html>\n<p>Hello", "a web page"},
	{"\x7fELF\x02\x01\x01\x00\x00\x00\x00\x03", "a binary file"},
	{"PK\x03\x04 and no more", "damaged"},
}

func TestRefusals(t *testing.T) {
	for _, r := range refusals {
		t.Run(r.want, func(t *testing.T) {
			report := dexfile.Read([]byte(r.file), dexfile.Options{})
			checkMentions(t, report.Errors, r.want)
			if report.OK() {
				t.Errorf("%q was accepted", r.file)
			}
		})
	}
}

func TestSkippingBadRows(t *testing.T) {
	skipping := dexfile.Options{SkipBadRows: true}
	file := "61\n1 Moss Grass 40\n" + strings.Repeat("2 Newt Water x\n", 60)

	report := read(file)
	if len(report.Errors) != 50 || report.ErrorCount != 60 || !report.Skippable {
		t.Errorf("%d errors listed of %d, skippable %t", len(report.Errors), report.ErrorCount, report.Skippable)
	}

	report = dexfile.Read([]byte(file), skipping)
	checkSpecies(t, report, "1 Moss Grass 40% 102")
	checkMentions(t, report.Warnings, "“x”: this is not a number, so the row was skipped")
	checkMentions(t, report.Warnings, "60 bad rows")

	if report = dexfile.Read([]byte("1\n2 Newt Water x\n"), skipping); report.OK() || report.Skippable {
		t.Errorf("skipping every row gave %+v", report)
	}
}

func TestLimits(t *testing.T) {
	entries := func(count int) string { return strings.Repeat("1 Moss Grass 40\n", count) }
	if report := read(entries(dex.MaxEntries)); len(report.Species) != dex.MaxEntries {
		t.Errorf("a full Pokédex was refused: %v", report.Errors)
	}
	for want, file := range map[string]string{
		"larger than 16 MB": strings.Repeat(" ", dexfile.MaxBytes+1),
		"50,000 entries":    entries(dex.MaxEntries + 1),
		"500 columns":       "No,Name\n1,Moss" + strings.Repeat(",x", 499),
		"3 million cells":   strings.Repeat("1"+strings.Repeat(",", 498)+"x\n", 6100),
		"32 levels":         strings.Repeat("[", 33) + strings.Repeat("]", 33),
	} {
		checkMentions(t, read(file).Errors, want)
	}
}
