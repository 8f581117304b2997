package handlers

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/tallgrass/tallgrass/db"
)

// release8 is what the release with schema 8 answered while it wrote schema-8.db. Never write those files anew.
type release8 struct {
	Issued       int64  // the cookies' date
	RecoveryCode string `json:"recovery_code"`
	Maker, Guest string // cookies; the guest is signed in as the maker, with a game set aside
	Dex, Game    string
	SetAside     string `json:"set_aside"`
	Downloads    []struct{ Cookie, Path, SHA256 string }
}

func fixture(t *testing.T, name string) []byte {
	t.Helper()
	content, err := os.ReadFile("../db/testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

// onRelease8 runs on synctest's clock, since a cookie carries its date.
func onRelease8(t *testing.T, test func(*testing.T, release8, func(cookie string) *visitor)) {
	t.Parallel()
	var release release8
	if err := json.Unmarshal(fixture(t, "schema-8.json"), &release); err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	if err := os.WriteFile(filepath.Join(folder, db.FileName), fixture(t, "schema-8.db"), 0o600); err != nil {
		t.Fatal(err)
	}
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(time.Unix(release.Issued+60, 0)))
		s := newSiteIn(t, folder, Config{})
		s.setClock(t, time.Now().Format(time.RFC3339))
		test(t, release, func(cookie string) *visitor {
			v := s.visitor(t)
			if cookie != "" {
				v.Header.Set("Cookie", cookie)
			}
			return v
		})
	})
}

func TestSchema8GivesTheSameDownloadsToTheSameCookies(t *testing.T) {
	onRelease8(t, func(t *testing.T, release release8, with func(string) *visitor) {
		for _, d := range release.Downloads {
			if got := sha256.Sum256(with(d.Cookie).Get(d.Path).Expect(http.StatusOK).Body.Bytes()); fmt.Sprintf("%x", got) != d.SHA256 {
				t.Errorf("%s has changed", d.Path)
			}
		}
		maker := with(release.Maker)
		maker.Get(release.Dex).Says("main", "“Nobody”: no entry of the file is called this").Says("main", "stray.png")
		maker.Post(release.Dex+"/reading", "confirm=yes").Location()
		maker.Get("/trainer").Says("main", "Ann")
		maker.Get("/daily").Says("#streak", "1").Says("h1", "Daily Safari, 31 December 2026")
	})
}

func TestSchema8KeepsItsRecoveryCodeAndWhatWasSetAside(t *testing.T) {
	onRelease8(t, func(_ *testing.T, release release8, with func(string) *visitor) {
		phone, guest := with(""), with(release.Guest)
		phone.Post("/account/recover", "code="+release.RecoveryCode).Location()
		phone.move(release.Game, "hunt", "").Location()
		guest.Post("/account/sign-out", "confirm=yes").Location()
		guest.Get(release.SetAside + "/hunt").Expect(http.StatusOK)
	})
}

func TestSchema8sGameAndItsExportAreTheSameGame(t *testing.T) {
	onRelease8(t, func(t *testing.T, release release8, with func(string) *visitor) {
		released := string(fixture(t, "schema-8-export.json"))
		importer := with("")
		imported := importer.playing(importer.Upload("/games/import", released, ""))
		parse := func(export string) (parsed any) {
			if err := json.Unmarshal([]byte(export), &parsed); err != nil {
				t.Fatal(err)
			}
			return parsed
		}
		for _, export := range []string{with(release.Maker).export(release.Game), importer.export(imported.game)} {
			if diff := cmp.Diff(parse(released), parse(export)); diff != "" {
				t.Errorf("(-released +now):\n%.2000s", diff)
			}
		}
	})
}

func TestSchema8sEditsSurviveACorrection(t *testing.T) {
	onRelease8(t, func(t *testing.T, release release8, with func(string) *visitor) {
		maker := with(release.Maker)
		before := maker.newest(release.Dex).Species()
		maker.Get(release.Dex).Press("#read-again").Says("#edited", "keeps those edits")
		if diff := cmp.Diff(before, maker.newest(release.Dex).Species()); diff != "" {
			t.Errorf("(-released +read again):\n%s", diff)
		}
	})
}
