package handlers

import (
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"net/netip"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game/dexfile"
)

// bulkyCSV takes about 220 KB once stored, and shares nothing with another seed's.
func bulkyCSV(seed uint64) string {
	var file strings.Builder
	file.WriteString("name,type,catch %,notes\n")
	chance := rand.New(rand.NewPCG(seed, 0))
	for row := range 100 {
		fmt.Fprintf(&file, "Mossling %d-%d,Grass,50,", seed, row)
		for range 250 {
			fmt.Fprintf(&file, "%016x", chance.Uint64())
		}
		file.WriteString("\n")
	}
	return file.String()
}

// uploadUntilRefused returns the paths of the uploads that were taken, and the refusal.
func uploadUntilRefused(t *testing.T, v *visitor) (taken []string, refused reply) {
	t.Helper()
	for seed := range uint64(10) {
		if refused = v.Upload("/dexes", bulkyCSV(seed), ""); refused.Code != http.StatusSeeOther {
			break
		}
		taken = append(taken, refused.Location())
	}
	if len(taken) == 0 {
		t.Fatal("the first was refused")
	}
	return taken, refused.Expect(http.StatusUnprocessableEntity)
}

func TestPastTheStorageLimitPlayAndDeletesGoOn(t *testing.T) {
	var log strings.Builder
	s := newSite(t, Config{Storage: StorageLimits{Total: 1 << 20}, Log: slog.New(slog.NewTextHandler(&log, nil))})
	v := s.visitor(t)
	taken, refused := uploadUntilRefused(t, v)
	refused.Says("main", "storage limit of 1.0 MB")
	if !strings.Contains(log.String(), `max_storage="1.0 MB"`) {
		t.Errorf("the operator is told %q", log.String())
	}
	if space, err := s.store.Space(t.Context()); err != nil || space.Stored > 1<<20 {
		t.Errorf("%d bytes are stored (%v)", space.Stored, err)
	}
	v.move(v.start("mode=safari"), "hunt", "").Location()
	v.Post(taken[0]+"/delete", "confirm=yes").Location()
	v.Upload("/dexes", bulkyCSV(99), "").Location()
}

func TestEveryWayToStoreMoreMeetsTheLimits(t *testing.T) {
	folder := t.TempDir()
	v := newSiteIn(t, folder, Config{}).visitor(t)
	own := v.Upload("/dexes", dexfile.Sample, "").Location()
	gamePath := v.start("mode=safari")
	exported := v.export(gamePath)
	for cause, limits := range map[string]StorageLimits{"storage limit": {Total: 1}, "nearly full": {MinFree: 1 << 60}, "upload budget": {PerAddress: 1}} {
		v.site = newSiteIn(t, folder, Config{RateLimits: true, Storage: limits})
		for _, refused := range []reply{
			v.Upload("/dexes", dexfile.Sample, ""),
			v.Upload("/dexes", dexfile.Sample+strings.Repeat("\n", 2<<20), ""),
			v.Upload("/games/import", exported, ""),
			v.Upload(own+"/file", dexfile.Sample, ""),
			v.Post(own+"/copy", ""),
			v.Post(own+"/reading", ""),
			v.Get(own+"/entries").PressWith("#save-entry", "name=Newt"),
		} {
			refused.Expect(http.StatusUnprocessableEntity).Says("main", cause)
		}
		if typed := v.Get(own+"/entries").PressWith("#save-entry", "name=Newt").Find("[name=name]").AttrOr("value", ""); typed != "Newt" {
			t.Errorf("the form holds %q", typed)
		}
		v.Post(own+"/entries/1/delete", "confirm=yes").Location()
		v.move(v.start("mode=safari"), "hunt", "").Location()
	}
}

func TestEachAddressHasABudgetThatComesBack(t *testing.T) {
	folder := t.TempDir()
	config := Config{RateLimits: true, Storage: StorageLimits{PerAddress: 600 << 10}, TrustedProxies: []netip.Prefix{netip.MustParsePrefix("0.0.0.0/0")}}
	_, refused := uploadUntilRefused(t, newSiteIn(t, folder, config).visitor(t))
	refused.Says("main", "upload budget of 600 KB")
	s := newSiteIn(t, folder, config) // a restart gives nothing back
	neighbour, stranger := s.visitor(t), s.visitor(t)
	stranger.Header.Set("X-Forwarded-For", "198.51.100.7")
	neighbour.Upload("/dexes", bulkyCSV(50), "").Expect(http.StatusUnprocessableEntity)
	neighbour.Upload("/dexes", dexfile.Sample, "").Location() // the refusals cost nothing
	stranger.Upload("/dexes", bulkyCSV(51), "").Location()
	s.setClock(t, "2026-06-19T12:00:00Z")
	neighbour.Upload("/dexes", bulkyCSV(50), "").Location()
}

func TestTheUsualReserveFitsTheDisk(t *testing.T) {
	for disk, reserve := range map[int64]int64{10 << 30: 256 << 20, 100 << 20: 10 << 20, 40 << 20: 8 << 20} {
		space := db.Space{Disk: disk, Free: reserve + 100}
		if (StorageLimits{}).check(space, 0, 100) != nil || (StorageLimits{}).check(space, 0, 101) == nil {
			t.Errorf("a disk of %d does not keep %d free", disk, reserve)
		}
	}
}

func TestUploadsLeaveRoomToRewriteTheDatabase(t *testing.T) {
	space := db.Space{Disk: 10 << 30, Stored: 3 << 30, Free: 6<<30 + 300}
	if (StorageLimits{}).check(space, 100, 100) != nil || (StorageLimits{}).check(space, 101, 101) == nil {
		t.Error("twice the database is not kept free")
	}
	if err := (StorageLimits{MinFree: 1 << 30}).check(space, 1<<30, 1<<30); err != nil {
		t.Errorf("the operator's own reserve does not count: %v", err)
	}
}
