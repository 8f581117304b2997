package main

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/handlers"
)

// The first version issued this cookie, and no upgrade may sign its player out.
// A cookie carries its date, so the test runs on synctest's clock and in this process.
func TestACookieOfTheFirstVersionStillSignsIn(t *testing.T) {
	const cookie = "tallgrass_d770f9=MTc5ODIwNTI1NnxlRFZ4ZWpKNk1qWTBZMkZ3YzNFM2FUWmhkM1EyTldscWVuVT18xitHaruJfytlpLR6TDK46OyWcE_2pIOu-wGnW3qisXM="
	issued := time.Unix(1798205256, 0)
	data := t.TempDir()
	check(t, os.WriteFile(filepath.Join(data, db.FileName), must(os.ReadFile("../../db/testdata/schema-1.db"))(t), 0o600))

	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(issued.AddDate(0, 0, 399)))
		store := must(db.Open(t.Context(), data))(t)
		defer store.Close()
		site := must(handlers.New(t.Context(), handlers.Config{Store: store, Log: slog.New(slog.NewTextHandler(t.Output(), nil))}))(t)
		for _, path := range []string{"/games/sjs6bhvufcyk/hunt", "/games/gjdk4c236cym/farm", "/dexes/536w7bjtqtvb"} {
			request, response := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
			request.Header.Set("Cookie", cookie)
			site.ServeHTTP(response, request)
			if response.Code != http.StatusOK {
				t.Errorf("%s: got status %d", path, response.Code)
			}
		}
	})
}
