package handlers

import (
	"net/http"
	"strings"
	"testing"

	"github.com/skip2/go-qrcode"
)

// poll asks for a page's update, as htmx would.
func poll(r reply) reply {
	r.Client.Header.Set("HX-Request", "true")
	defer r.Client.Header.Del("HX-Request")
	return r.Client.Get(r.Find("[data-polls]").AttrOr("hx-get", ""))
}

func TestAnUpdateBringsThePlayersRankAndTheCountdowns(t *testing.T) {
	t.Parallel()
	s := newSite(t, Config{})
	ann := s.visitor(t).join("/trek", "Ann").walkUntil(10, false)
	pages := []reply{ann.Get("/trek").Says("#standing", "1st of 1"), ann.Get("/").Says("#standing", "1st of 1")}
	s.visitor(t).join("/trek", "Bo").walkUntil(10, true)
	s.setClock(t, "2026-06-15T23:45:00Z")
	for _, page := range pages {
		poll(page).Says("#standing[hx-swap-oob]", "2nd of 2")
	}
	poll(pages[0]).Says("#closing[hx-swap-oob]", "in 1 h 15 min").Says("#next-daily[hx-swap-oob]", "in 15 minutes")
	poll(pages[1]).Says("#finished[hx-swap-oob]", "2 finished")
	if paused := ann.Get("/trek?live=no"); paused.Has(".countdown") {
		t.Errorf("a page that holds still counts down: %s", paused.Text("#join"))
	}

	s.setClock(t, "2026-06-16T00:00:01Z")
	for _, page := range pages {
		if poll(page).Header().Get("HX-Refresh") != "true" {
			t.Errorf("%s goes on showing yesterday as today", page.Request.URL.Path)
		}
	}
	poll(ann.Get("/trek/2026-06-15")).Expect(http.StatusOK)
}

func TestALinkIsOfferedOnlyIfOthersCanOpenIt(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ name, host, peer, network, want string }{
		{"on the default address", "127.0.0.1:8080", "127.0.0.1:5000", "", ""},
		{"open to the network", "localhost:8080", "[::1]:5000", "http://192.168.1.7:8080", "http://192.168.1.7:8080"},
		{"in a container", "localhost:9000", "172.17.0.1:5000", "http://172.17.0.2:8080", ""},
		{"by its name", "tallgrass.home", "192.168.1.9:5000", "http://192.168.1.7:8080", "http://tallgrass.home"},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := newSite(t, Config{NetworkURL: func() string { return c.network }})
			site := s.Handler
			s.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				r.Host, r.RemoteAddr = c.host, c.peer
				site.ServeHTTP(w, r)
			})
			v := s.visitor(t)
			path, own := v.host(""), "/dexes/"+v.sureCatches("Mossling")
			page, shared, summary := v.Get(path), v.Post(own+"/share", "").Follow(), v.join(path, "Ann").quit().summary()
			if c.want == "" {
				page.Says("#local-only", "--addr :8080")
				shared.Says("#local-only", "--addr :8080")
				if page.Has("#qr, #challenge-link") || shared.Has("[data-shares]") || strings.Contains(summary.Text("textarea"), "http") {
					t.Error("a link is offered")
				}
				return
			}
			page.Says("#challenge-link", c.want+path)
			summary.Says("textarea", c.want+path)
			qr, _ := qrcode.Encode(c.want+path, qrcode.Medium, -8)
			if v.Get(path+"/qr.png").Body.String() != string(qr) || !strings.HasPrefix(shared.Find("#share-link").AttrOr("value", ""), c.want+"/shared/") {
				t.Error("the QR code or the share link has another address")
			}
		})
	}
}

func TestLabelsSideBySideStayApart(t *testing.T) {
	t.Parallel()
	host := newSite(t, Config{}).visitor(t)
	path := host.host("dex=" + host.sureCatches("Moss"))
	host.join(path, "Ann").throwUntil(1, bestFirst)
	host.Get(path).Says("#playing small", "3 points · you · 1 of 30 thrown")
	host.Get(path+"/entries").Says("#entries small", "3 points · 1 thrown · joined at")
	host.Get("/").Says("main", "Today’s board: Nobody has finished yet.").Says("#challenges", "open · you host it")
}
