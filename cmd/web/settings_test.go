package main

import (
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/db"
)

func expectFailure(t *testing.T, cmd *exec.Cmd, message string) {
	t.Helper()
	said, err := cmd.CombinedOutput()
	if err == nil || !strings.Contains(string(said), message) || strings.Contains(string(said), "goroutine") {
		t.Errorf("got %v and %q, want a failure with %q", err, said, message)
	}
}

func TestVersion(t *testing.T) {
	t.Parallel()
	cmd := command(t, "--version")
	if got := output(t, cmd); !regexp.MustCompile(`^tallgrass \S+$`).MatchString(got) {
		t.Errorf("got %q", got)
	}
	if made := must(os.ReadDir(cmd.Dir))(t); len(made) > 0 {
		t.Errorf("it made %v", made)
	}
}

func TestAddress(t *testing.T) {
	for _, c := range []struct{ addr, port, want string }{
		{"", "", "127.0.0.1:8080"},
		{"", "3000", ":3000"},
		{"127.0.0.1:9000", "", "127.0.0.1:9000"},
		{"127.0.0.1:9000", "3000", "127.0.0.1:9000"},
	} {
		t.Setenv("PORT", c.port)
		if got := (settings{Addr: c.addr}).address(); got != c.want {
			t.Errorf("--addr=%q with PORT=%q: got %q, want %q", c.addr, c.port, got, c.want)
		}
	}
}

func TestTheHealthCheckFindsTheServerByPORT(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	port := must(url.Parse(startWeb(t, data).url))(t).Port()
	healthCheck := func() *exec.Cmd {
		cmd := command(t, "--check-health")
		cmd.Env = append(cmd.Env, "TALLGRASS_ADDR=", "PORT="+port)
		return cmd
	}
	output(t, healthCheck())
	must(openDatabase(t, data).Exec(`ALTER TABLE dexes RENAME TO gone`))(t)
	expectFailure(t, healthCheck(), "503")
}

func TestVariablesStandForFlags(t *testing.T) {
	t.Parallel()
	data, sprites := t.TempDir(), t.TempDir()
	const picture = "\x89PNG\r\n\x1a\nthe operator's own"
	check(t, os.WriteFile(filepath.Join(sprites, "25.png"), []byte(picture), 0o600))
	cmd := command(t)
	cmd.Env = append(cmd.Env, "TALLGRASS_DATA="+data, "TALLGRASS_SPRITES="+sprites, "TALLGRASS_LOG_LEVEL=debug",
		"TALLGRASS_TRUSTED_PROXIES=10.0.0.0/8,127.0.0.1", "TALLGRASS_RATE_LIMITS=false", "TALLGRASS_MEMORY=2GB")
	visitor := start(t, cmd).visit()

	must(os.Stat(filepath.Join(data, db.FileName)))(t)
	if got := visitor.Get("/sprites/25/any").Expect(http.StatusOK).Body.String(); got != picture {
		t.Errorf("the sprite is %.40q", got)
	}
	request := must(http.NewRequest(http.MethodPost, visitor.server.url+"/games?trainer=Red&mode=safari", nil))(t)
	request.Header.Set("X-Forwarded-Proto", "https")
	response, err := visitor.server.transport.RoundTrip(request)
	check(t, err)
	defer response.Body.Close()
	if cookies := response.Cookies(); len(cookies) != 1 || !cookies[0].Secure {
		t.Errorf("behind a trusted HTTPS proxy the cookies are %v", cookies)
	}
	visitor.server.stop(t)
	for _, want := range []string{"level=DEBUG", "rate_limits=false", "memory_mb=2048"} {
		if !strings.Contains(visitor.server.log.String(), want) {
			t.Errorf("the log lacks %s", want)
		}
	}
}

func TestAFailedStartSaysWhy(t *testing.T) {
	t.Parallel()
	t.Run("a port in use", func(t *testing.T) {
		address := strings.TrimPrefix(startWeb(t, t.TempDir()).url, "http://")
		expectFailure(t, command(t, "--addr", address), "the address "+address+" is already in use")
	})
	t.Run("a file for a data folder", func(t *testing.T) {
		data := filepath.Join(t.TempDir(), "file")
		check(t, os.WriteFile(data, nil, 0o600))
		expectFailure(t, command(t, "--data", data), "the data folder "+data+" cannot be written")
	})
	t.Run("a read-only data folder", func(t *testing.T) {
		data := t.TempDir()
		check(t, os.Chmod(data, 0o500))
		if os.Geteuid() == 0 {
			t.Skip("permissions do not bind root")
		}
		expectFailure(t, command(t, "--data", data), "the data folder "+data+" cannot be written: permission denied")
	})
	t.Run("a newer database", func(t *testing.T) {
		data := t.TempDir()
		startWeb(t, data).stop(t)
		must(openDatabase(t, data).Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)`))(t)
		expectFailure(t, command(t, "--data", data), "written by a newer Tallgrass")
	})
	t.Run("an unknown time zone", func(t *testing.T) {
		expectFailure(t, command(t, "--time-zone", "Europe/Atlantis"), `"Europe/Atlantis" is not a time zone`)
	})
	t.Run("an unknown Pokédex for the Daily", func(t *testing.T) {
		expectFailure(t, command(t, "--data", t.TempDir(), "--daily-dex", "orre"), `the Daily cannot use the Pokédex "orre"`)
	})
	t.Run("a proxy that is no address", func(t *testing.T) {
		expectFailure(t, command(t, "--trusted-proxies", "nginx"), `"nginx" is neither an address nor a network`)
	})
}
