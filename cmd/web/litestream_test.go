package main

import (
	"flag"
	"fmt"
	"mime/multipart"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"golang.org/x/mod/semver"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/internal/webtest"
)

var uploadFor = flag.Duration("upload-for", time.Second, "how long uploads go on beside Litestream before each loss of the disk")

func TestLitestreamRestoresGamesWithTheirPlayersSignedIn(t *testing.T) {
	t.Parallel()
	site := newReplicatedSite(t)
	site.begin(t)
	server := site.run(t)
	players, maker := newCrowd(t, server), newPlayer(t, server, game.Safari, 1)

	// The second loss shows that a restored server goes on with the same replica.
	for loss := range 2 {
		const movesBefore = 10
		copied := make([]game.Game, len(players))
		for i, p := range players {
			copied[i] = strategy(obeyCoach).plan(t, p.game, movesBefore)[movesBefore-1].after
		}
		var kept, deleted string
		players.playUntil(t, movesBefore, func() {
			var churning sync.WaitGroup
			defer churning.Wait()
			defer killGroup(server)
			for uploader := range 4 {
				churning.Go(func() { churn(t, maker.visitor, uploader) })
			}
			time.Sleep(*uploadFor)
			deleted = must(maker.uploadLongDex("Deleted"))(t).Location()
			maker.Post(deleted+"/delete", url.Values{"confirm": {"yes"}}.Encode()).Location()
			kept = must(maker.uploadLongDex(fmt.Sprint("Kept", loss)))(t).Location()
			site.waitForCopyOf(t, kept)
		})

		server = site.loseDiskAndRun(t)
		players.moveTo(server)
		for i, p := range players {
			p.resumeFrom(t, copied[i], p.game.Turn+1-copied[i].Turn)
			check(t, p.obeyCoach(1))
		}
		maker.moveTo(server)
		maker.Get(kept + "/pokedex.csv").Expect(http.StatusOK)
		maker.Get(deleted).Expect(http.StatusNotFound)
		checkIntegrity(t, site.data)
	}

	// Litestream sends nothing if it is stopped before its first round.
	site.waitForCopyOf(t, must(maker.uploadLongDex("Last"))(t).Location())
	for _, p := range players {
		check(t, p.obeyCoach(1))
	}
	server.stop(t)
	players.moveTo(site.loseDiskAndRun(t))
	for _, p := range players {
		p.resumeFrom(t, p.game, 0) // an orderly stop loses nothing
	}
}

func TestNoBlankSiteStartsInPlaceOfALostOne(t *testing.T) {
	t.Parallel()
	site := newReplicatedSite(t)
	expectRefusal := func(when, block string) {
		t.Helper()
		cmd := site.command(t, block)
		cmd.WaitDelay = time.Second
		defer time.AfterFunc(time.Minute, func() { _ = cmd.Process.Signal(syscall.SIGTERM) }).Stop()
		if said, err := cmd.CombinedOutput(); err == nil {
			t.Fatalf("%s, %q went ahead:\n%s", when, block, said)
		}
	}
	expectRefusal("with the replica unmounted", runBlock)
	check(t, os.Mkdir(filepath.Join(site.folder, "replica"), 0o700))
	expectRefusal("with the replica empty", runBlock)
	if _, err := os.Stat(filepath.Join(site.data, db.FileName)); err == nil {
		t.Fatal("a database was made")
	}
	site.begin(t)
	check(t, os.RemoveAll(site.data))
	expectRefusal("with a backup in the replica", beginBlock)
	startWeb(t, site.data).stop(t)
	expectRefusal("with a blank site in the way", runBlock)
}

// begin stands in for admin, whose list only has to make the database.
func (s replicatedSite) begin(t *testing.T) {
	t.Helper()
	startWeb(t, s.data).stop(t)
	check(t, os.WriteFile(filepath.Join(s.folder, "admin"), []byte("#!/bin/sh\n"), 0o700))
	if said, err := s.command(t, beginBlock).CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, said)
	}
}

// The beginnings of the blocks in docs/backups.md.
const (
	beginBlock = "! litestream restore"
	runBlock   = "test -s"
	checkBlock = "rm -rf check"
)

// replicatedSite runs the configuration and the commands of docs/backups.md as they are written there.
type replicatedSite struct{ folder, data string }

func newReplicatedSite(t *testing.T) replicatedSite {
	t.Helper()
	_, wanted, _ := strings.Cut(strings.TrimSpace(documented(t, "go install")), "@v")
	said, _ := exec.Command("litestream", "version").Output()
	if found := "v" + strings.Trim(string(said), "v\n"); semver.Compare(found, "v"+wanted) < 0 {
		if os.Getenv("CI") == "true" {
			t.Fatalf("docs/backups.md asks for Litestream %s, and this is %q", wanted, said)
		}
		t.Skipf("Litestream %s or later is not on PATH: .ci/run installs it", wanted)
	}
	s := replicatedSite{folder: t.TempDir(), data: filepath.Join(t.TempDir(), "data")}
	check(t, os.WriteFile(filepath.Join(s.folder, "litestream.yml"), []byte(documented(t, "dbs:")), 0o600))
	check(t, os.Symlink(must(os.Executable())(t), filepath.Join(s.folder, "web")))
	return s
}

// documented is the block of code that begins so.
func documented(t *testing.T, beginning string) string {
	t.Helper()
	block := regexp.MustCompile("(?s)```[a-z]+\n(" + regexp.QuoteMeta(beginning) + ".*?)```")
	found := block.FindSubmatch(must(os.ReadFile("../../docs/backups.md"))(t))
	if found == nil {
		t.Fatalf("docs/backups.md has no block that begins with %q", beginning)
	}
	return string(found[1])
}

func (s replicatedSite) command(t *testing.T, beginning string) *exec.Cmd {
	t.Helper()
	const ownPlaces = `export PATH="$1:$PATH" REPLICA="file://$1/replica" TALLGRASS_DATA="$2" TALLGRASS_RATE_LIMITS=false`
	script := documented(t, "umask") + ownPlaces + "\n" + documented(t, beginning)
	cmd := command(t, "-c", script, "sh", s.folder, s.data)
	cmd.Path, cmd.Args[0], cmd.Dir = must(exec.LookPath("sh"))(t), "sh", s.folder
	return cmd
}

// run puts Litestream and its server in a process group of their own, so that one signal kills both.
func (s replicatedSite) run(t *testing.T) *process {
	t.Helper()
	cmd := s.command(t, runBlock)
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.WaitDelay = time.Second // a server that outlives Litestream holds its pipes
	server := start(t, cmd)
	t.Cleanup(func() { killGroup(server) })
	return server
}

func killGroup(p *process) {
	if p.cmd.ProcessState == nil { // afterwards the id may be another's
		_ = syscall.Kill(-p.cmd.Process.Pid, syscall.SIGKILL)
	}
	p.kill()
}

func (s replicatedSite) loseDiskAndRun(t *testing.T) *process {
	t.Helper()
	check(t, os.RemoveAll(s.data))
	server := s.run(t)
	if mode := must(os.Stat(filepath.Join(s.data, db.FileName)))(t).Mode(); mode.Perm()&0o077 != 0 {
		t.Errorf("the restored database has the mode %v, and holds the key that signs cookies", mode)
	}
	return server
}

// waitForCopyOf returns once the replica has a Pokédex, and so all that was answered before it.
func (s replicatedSite) waitForCopyOf(t *testing.T, dexPath string) {
	t.Helper()
	copied, deadline := filepath.Join(s.folder, "check"), time.Now().Add(time.Minute)
	for found := false; !found; {
		time.Sleep(250 * time.Millisecond)
		said, err := s.command(t, checkBlock).CombinedOutput() // fails until the first copy is made
		if err == nil {
			database := openDatabase(t, copied)
			check(t, database.QueryRow(`SELECT count(*) FROM dexes WHERE id = ?`, filepath.Base(dexPath)).Scan(&found))
			check(t, database.Close())
		}
		if !found && time.Now().After(deadline) {
			t.Fatalf("the replica has not caught up in a minute: %v\n%s", err, said)
		}
	}
}

// churn uploads and deletes, so that the file grows and shrinks, until the server is gone.
func churn(t *testing.T, b visitor, uploader int) {
	for round := 0; ; round++ {
		answer, err := b.uploadLongDex(fmt.Sprint("Brief", uploader, "x", round))
		if err == nil && answer.Code == http.StatusSeeOther {
			answer, err = b.Try(http.MethodPost, answer.Header().Get("Location")+"/delete", webtest.FormType, strings.NewReader("confirm=yes"))
		}
		if err != nil {
			return
		}
		if answer.Code != http.StatusSeeOther {
			t.Errorf("an upload or its deletion got status %d: %.2000s", answer.Code, answer.Body.String())
			return
		}
	}
}

// uploadLongDex sends one that fills several pages of the database, and shares none with another name's.
func (b *visitor) uploadLongDex(name string) (webtest.Reply, error) {
	var file, body strings.Builder
	for number := 1; number <= 2_000; number++ {
		fmt.Fprintf(&file, "%d %sx%d Grass 50\n", number, name, number)
	}
	form := multipart.NewWriter(&body)
	_ = form.WriteField("name", name) // a Builder takes every write
	_ = form.WriteField("text", file.String())
	_ = form.Close()
	return b.Try(http.MethodPost, "/dexes", form.FormDataContentType(), strings.NewReader(body.String()))
}
