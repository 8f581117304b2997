package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/internal/webtest"
)

func TestARestartKeepsTheMeetingAndTheCookie(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	p := newPlayer(t, startWeb(t, data), game.Safari, 1)
	check(t, p.obeyCoach(3))
	p.server.stop(t)

	p.moveTo(startWeb(t, data))
	creature := p.game.Dex.At(p.game.Meeting.Entry).Name
	if page := p.Get(p.path + "/hunt").Expect(http.StatusOK); !strings.Contains(page.Body.String(), creature) {
		t.Errorf("the page does not show %s", creature)
	}
	p.resumeFrom(t, p.game, 0)
	check(t, p.obeyCoach(1))
}

func TestConcurrent_EveryAnsweredMoveSurvivesSIGKILL(t *testing.T) {
	t.Parallel()
	const kills = 24
	data := t.TempDir()
	server := startWeb(t, data, noRateLimits)
	players := newCrowd(t, server)
	for kill := range kills {
		players.playUntil(t, 1+kill%5, server.kill)
		server = startWeb(t, data, noRateLimits)
		players.moveTo(server)
		for _, p := range players {
			p.resumeFrom(t, p.game, 1) // a move may be saved whose answer was cut off
		}
		checkIntegrity(t, data)
	}
}

func TestSIGTERMAnswersTheMoveInFlightAndLeavesOneFile(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	server := startWeb(t, data)
	p := newPlayer(t, server, game.Safari, 1)
	server.transport.CloseIdleConnections()
	address, body := strings.TrimPrefix(server.url, "http://"), "turn=0"
	conn := must(net.Dial("tcp", address))(t)
	defer conn.Close()
	replies := bufio.NewReader(conn)
	expectStatus := func(want int) {
		response, err := http.ReadResponse(replies, nil)
		check(t, err)
		defer response.Body.Close()
		if response.StatusCode != want {
			t.Fatalf("got status %d, want %d", response.StatusCode, want)
		}
	}

	// The server asks for the body once the handler has begun.
	fmt.Fprintf(conn, "POST %s/moves/hunt HTTP/1.1\r\nHost: %s\r\nCookie: %s\r\nContent-Type: %s\r\nContent-Length: %d\r\nExpect: 100-continue\r\n\r\n",
		p.path, address, p.cookie(), webtest.FormType, len(body))
	expectStatus(http.StatusContinue)
	check(t, server.cmd.Process.Signal(syscall.SIGTERM))
	for checkHealth(t.Context(), address) == nil {
		time.Sleep(10 * time.Millisecond)
	}
	must(io.WriteString(conn, body))(t)
	expectStatus(http.StatusSeeOther)
	check(t, server.cmd.Wait())

	if _, err := os.Stat(filepath.Join(data, db.FileName+"-wal")); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("the write-ahead log is left: %v", err)
	}
	p.moveTo(startWeb(t, data))
	if turn := p.saved(t).Turn; turn != 1 {
		t.Errorf("the game is at turn %d, want 1", turn)
	}
}

func TestALockedDatabaseSaysNotSavedAndRecovers(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	p := newPlayer(t, startWeb(t, data), game.Safari, 1)
	other := openDatabase(t, data)
	must(other.Exec(`BEGIN IMMEDIATE`))(t)

	refused := p.Post(p.path+"/moves/hunt", url.Values{"turn": {"0"}}.Encode()).Expect(http.StatusServiceUnavailable)
	if !strings.Contains(refused.Body.String(), "not saved") || refused.Header().Get("Retry-After") == "" {
		t.Errorf("got %v\n%s", refused.Header(), refused.Body.String())
	}
	p.resumeFrom(t, p.game, 0)

	must(other.Exec(`ROLLBACK`))(t)
	check(t, p.obeyCoach(1))
	p.resumeFrom(t, p.game, 0)
}
