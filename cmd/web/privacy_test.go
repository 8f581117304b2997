package main

import (
	"net/http"
	"net/url"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/dexfile"
)

func TestLogsHoldNoSecrets(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	server := startWeb(t, data, "--log-level=debug")
	p := newPlayer(t, server, game.Safari, 1)
	check(t, p.obeyCoach(2))
	page := p.Post("/account/code", "").Expect(http.StatusOK).Body.String()
	code := regexp.MustCompile(`([0-9A-Z]{4}-){4}[0-9A-Z]{4}`).FindString(page)
	phone := server.visit()
	phone.Post("/account/recover", url.Values{"code": {code + "X"}}.Encode()).Expect(http.StatusUnprocessableEntity)
	phone.Post("/account/recover?code="+code, "").Expect(http.StatusSeeOther)
	dexPath := p.Post("/dexes", url.Values{"text": {dexfile.Sample}}.Encode()).Location()
	p.Post(dexPath+"/share", "").Expect(http.StatusSeeOther)
	shared := regexp.MustCompile(`/shared/\w+`).FindString(p.Get(dexPath).Body.String())
	phone.Get(shared).Expect(http.StatusOK)

	// A failure is logged more fully than a success.
	database := openDatabase(t, data)
	must(database.Exec(`DROP TABLE recovery_codes`))(t)
	phone.Post("/account/recover", url.Values{"code": {code}}.Encode()).Expect(http.StatusInternalServerError)
	var device string
	check(t, database.QueryRow(`SELECT id FROM devices`).Scan(&device))
	server.stop(t)

	log := server.log.String()
	if !strings.Contains(log, "level=DEBUG") || !strings.Contains(log, "level=ERROR") {
		t.Fatal("the log lacks the requests or the failure")
	}
	_, cookie, _ := strings.Cut(p.cookie(), "=")
	_, phoneCookie, _ := strings.Cut(phone.cookie(), "=")
	for _, secret := range []string{cookie, phoneCookie, device, code, strings.ReplaceAll(code, "-", ""), path.Base(shared)} {
		if strings.Contains(strings.ToLower(log), strings.ToLower(secret)) {
			t.Errorf("the log holds %q", secret)
		}
	}
}
