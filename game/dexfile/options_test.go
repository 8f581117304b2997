package dexfile_test

import (
	"testing"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/tallgrass/tallgrass/game/dexfile"
)

func TestChoosingTheEncoding(t *testing.T) {
	for name, creature := range map[string]string{"shift_jis": "ソコケ", "gbk": "苔苔兽", "euc-kr": "이끼", "windows-1251": "Мох"} {
		encoding, err := htmlindex.Get(name)
		succeed(t, err)
		file, err := encoding.NewEncoder().String("1\n1 " + creature + " Grass 40\n")
		succeed(t, err)
		checkMentions(t, read(file).Warnings, "choose the file’s encoding")
		report := dexfile.Read([]byte(file), dexfile.Options{Encoding: name})
		checkSpecies(t, report, "1 "+creature+" Grass 40% 102")
		noWarnings(t, report.Warnings)
	}
	checkMentions(t, dexfile.Read([]byte(dexfile.Sample), dexfile.Options{Encoding: "morse"}).Errors, "“morse”: no encoding has that name")
}

func TestChoosingTheHeader(t *testing.T) {
	with := func(header dexfile.Header, file string) dexfile.Report {
		return dexfile.Read([]byte(file), dexfile.Options{Header: header})
	}
	checkSpecies(t, with(dexfile.HeaderYes, "7,Beast,Fire\n1,Moss,Grass\n2,Newt,Water\n"), twoByDefault)
	checkSpecies(t, with(dexfile.HeaderNo, "Monster\nMoss\n"), "1 Monster Normal 18% 45; 2 Moss Normal 18% 45")
	checkMentions(t, with("maybe", dexfile.Sample).Errors, `yes or no, not "maybe"`)
	for file, want := range map[string]dexfile.Header{"Name\nMoss\n": dexfile.HeaderYes, "Fern\nMoss\n": dexfile.HeaderNo, dexfile.Sample: dexfile.HeaderAuto} {
		if got := read(file).Header; got != want {
			t.Errorf("%q: the header was found to be %q, want %q", file, got, want)
		}
	}
}
