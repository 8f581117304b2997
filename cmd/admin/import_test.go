package main

import (
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/internal/locale"
	"github.com/tallgrass/tallgrass/internal/picture/picturetest"
)

func TestAZipIsImportedAndReplacedUnderItsID(t *testing.T) {
	const table = "Name,Nick,Type,Catch\nA,Moss,Bug,51\n"
	data, zip := t.TempDir(), picturetest.Files{"dex.csv": table, "moss.png": picturetest.Sprite(1)}.Zip()
	id := strings.TrimSpace(succeed(t, data, zip, "import", "-", "--name", "Ours", "--column", "name=nick", "--scale", "255"))
	for args, want := range map[string]string{
		"--name ours": "--replace " + id, "--name Kanto": "already called", "--replace kanto": "no imported Pokédex",
		"--replace " + id + " --name Johto": "already called", "--column name=Nom": `no column "Nom"`, "--column size=1": "not something",
	} {
		if _, err := admin(t, data, table, append([]string{"import", "-"}, strings.Fields(args)...)...); err == nil || !strings.Contains(locale.English.Error(err), want) {
			t.Errorf("%s: got %v, want %q", args, err, want)
		}
	}
	if got := succeed(t, data, table+"B,Fern,Ice,102\n", "import", "-", "--replace", id); got != id+"\n" {
		t.Errorf("the id became %s", got)
	}
	if got := succeed(t, data, "", "export", id, "--format", "classic"); got != "2\n1 Moss Bug 20\n2 Fern Ice 40\n" {
		t.Errorf("it holds %q", got)
	}
	store, err := db.Open(t.Context(), data)
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	info, _ := store.FindDex(t.Context(), db.Everyone, db.DexID(id))
	if d, err := store.Dex(t.Context(), info.Version); err != nil || info.Name != "Ours" || !store.HasPicture(t.Context(), d.At(0).Picture) {
		t.Errorf("%+v has lost its name or its picture: %v", info, err)
	}
}
