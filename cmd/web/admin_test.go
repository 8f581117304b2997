package main

import (
	"net/http"
	"net/url"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dexfile"
)

func output(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	var stderr strings.Builder
	cmd.Stderr = &stderr
	stdout, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", cmd, err, &stderr)
	}
	return strings.TrimSpace(string(stdout))
}

func TestConcurrent_AdminBesideTheServer(t *testing.T) {
	t.Parallel()
	admin := filepath.Join(t.TempDir(), "admin")
	output(t, exec.Command("go", "build", "-buildvcs=false", "-ldflags=-w", "-o", admin, "../admin"))

	t.Run("a backup under load restores with everyone signed in", func(t *testing.T) {
		const movesBefore = 10
		data, restored := t.TempDir(), t.TempDir()
		server := startWeb(t, data, noRateLimits)
		players := newCrowd(t, server)
		backedUp := make([]game.Game, len(players))
		for i, p := range players {
			backedUp[i] = strategy(obeyCoach).plan(t, p.game, movesBefore)[movesBefore-1].after
		}
		players.playUntil(t, movesBefore, func() {
			output(t, exec.Command(admin, "--data", data, "backup", filepath.Join(restored, db.FileName)))
			server.kill()
		})

		checkIntegrity(t, restored)
		players.moveTo(startWeb(t, restored))
		for i, p := range players {
			p.resumeFrom(t, backedUp[i], p.game.Turn+1-movesBefore)
			check(t, p.obeyCoach(1))
		}
	})

	t.Run("an imported Pokédex appears without a restart", func(t *testing.T) {
		data := t.TempDir()
		visitor := startWeb(t, data).visit()
		offered := func() bool { return strings.Contains(visitor.Get("/").Expect(http.StatusOK).Body.String(), "Bogland") }
		if offered() {
			t.Fatal("it is on offer before the import")
		}
		cmd := exec.Command(admin, "--data", data, "import", "-", "--name", "Bogland")
		cmd.Stdin = strings.NewReader(dexfile.Sample)
		id := output(t, cmd)
		if !offered() {
			t.Error("the start page does not offer it")
		}
		visitor.Post("/games", url.Values{"trainer": {"Red"}, "mode": {"safari"}, "dex": {id}}.Encode()).Expect(http.StatusSeeOther)
	})
}
