package main

import (
	"bufio"
	"bytes"
	"context"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/tallgrass/tallgrass/internal/webtest"
)

// patience only keeps a broken server from hanging the tests.
const patience = 10 * time.Minute

// command is web on a free port of loopback, blind to the developer's own settings.
func command(tb testing.TB, args ...string) *exec.Cmd {
	tb.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	tb.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, must(os.Executable())(tb), args...)
	cmd.Dir = tb.TempDir()
	cmd.Env = slices.DeleteFunc(os.Environ(), func(variable string) bool {
		return strings.HasPrefix(variable, "TALLGRASS_") || strings.HasPrefix(variable, "PORT=")
	})
	cmd.Env = append(cmd.Env, roleVariable+"="+webRole, "TALLGRASS_ADDR=127.0.0.1:0", "GORACE=atexit_sleep_ms=0")
	return cmd
}

// process is a running server.
type process struct {
	tb        testing.TB
	cmd       *exec.Cmd
	url       string
	transport *http.Transport
	log       bytes.Buffer // to be read once it has ended
}

func startWeb(tb testing.TB, data string, args ...string) *process {
	tb.Helper()
	return start(tb, command(tb, append(args, "--data", data)...))
}

// start returns once the server has printed its URL.
func start(tb testing.TB, cmd *exec.Cmd) *process {
	tb.Helper()
	p := &process{tb: tb, cmd: cmd, transport: &http.Transport{MaxIdleConnsPerHost: playersAtOnce}}
	cmd.Stderr = &p.log
	stdout := must(cmd.StdoutPipe())(tb)
	check(tb, cmd.Start())
	tb.Cleanup(func() {
		p.kill()
		if log := p.log.String(); tb.Failed() || strings.Contains(log, "DATA RACE") {
			tb.Errorf("the server's log:\n%s", log)
		}
	})
	line, err := bufio.NewReader(stdout).ReadString('\n')
	_, url, ready := strings.Cut(line, " is ready at ")
	if !ready {
		tb.Fatalf("the server did not start: %q, %v", line, err)
	}
	p.url = strings.TrimSpace(url)
	return p
}

func (p *process) kill() {
	// Both fail for a process that has ended already.
	_ = p.cmd.Process.Kill()
	_ = p.cmd.Wait()
	p.transport.CloseIdleConnections()
}

// stop sends SIGTERM, and expects exit code 0.
func (p *process) stop(tb testing.TB) {
	tb.Helper()
	p.transport.CloseIdleConnections()
	check(tb, p.cmd.Process.Signal(syscall.SIGTERM))
	check(tb, p.cmd.Wait())
}

// visitor is a client of one server at a time.
type visitor struct {
	*webtest.Client
	server *process
}

func (p *process) visit() visitor { return visitor{webtest.New(p.tb, p.url, p.transport), p} }

// moveTo carries the cookies to another server.
func (v *visitor) moveTo(server *process) {
	v.server, v.Origin, v.Transport = server, server.url, server.transport
}

// cookie is the Cookie header that the visitor sends.
func (v *visitor) cookie() string {
	return v.NewRequest(http.MethodGet, "/", "", nil).Header.Get("Cookie")
}
