package handlers

import (
	"cmp"
	"math"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"

	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/views/ui"
)

// client is who sent a request, as far as the network tells.
type client struct {
	address netip.Addr
	https   bool
}

// clientOf believes X-Forwarded-For only from the proxies that the operator
// named. Each proxy appends to X-Forwarded-For, so the client is the last
// address in it that is not one of them.
func clientOf(r *http.Request, proxies []netip.Prefix) client {
	from := client{address: peerOf(r), https: isHTTPS(r)}
	if !isProxy(from.address, proxies) {
		return from
	}
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		address, err := parseHop(strings.TrimSpace(hop))
		if err != nil || !isProxy(from.address, proxies) {
			break
		}
		from.address = address.Unmap()
	}
	return from
}

// isHTTPS says whether the browser is on HTTPS. That needs no trust: whoever lies about it only loses their own cookie.
func isHTTPS(r *http.Request) bool {
	page, err := url.Parse(cmp.Or(r.Header.Get("Origin"), r.Referer()))
	fromOwnPage := err == nil && page.Host == r.Host
	proto := strings.ToLower(cmp.Or(r.Header.Get("X-Forwarded-Proto"), forwardedProto(r)))
	if fromOwnPage || proto != "" {
		return fromOwnPage && page.Scheme == "https" || strings.HasPrefix(proto, "https")
	}
	// Browsers send Sec-Fetch-Dest only over HTTPS, and to their own machine.
	return r.Header.Get("Sec-Fetch-Dest") != "" && !ui.IsLocal("//"+r.Host)
}

func forwardedProto(r *http.Request) string {
	_, proto, _ := strings.Cut(strings.ToLower(r.Header.Get("Forwarded")), "proto=")
	return strings.TrimPrefix(proto, `"`)
}

func isProxy(address netip.Addr, proxies []netip.Prefix) bool {
	return slices.ContainsFunc(proxies, func(p netip.Prefix) bool { return p.Contains(address) })
}

func peerOf(r *http.Request) netip.Addr {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	return peer.Addr().Unmap()
}

func isForwarded(r *http.Request) bool {
	return cmp.Or(r.Header.Get("X-Forwarded-For"), r.Header.Get("X-Forwarded-Proto"), r.Header.Get("Forwarded"), r.Header.Get("X-Real-Ip")) != ""
}

func (s *server) warnOfUnnamedProxy(x *exchange) {
	if isForwarded(x.r) && !isProxy(peerOf(x.r), s.TrustedProxies) {
		s.proxyWarning.Do(func() {
			s.Log.Warn("a request was forwarded by a proxy that is not trusted, so all its players share one address's limits; if it is yours, add the flag",
				"flag", "--trusted-proxies "+peerOf(x.r).String())
		})
	}
}

// parseHop also takes a port, which Azure's gateway adds, and an IPv6 address in brackets without one.
func parseHop(hop string) (netip.Addr, error) {
	if strings.HasSuffix(hop, "]") {
		hop += ":0"
	}
	if withPort, err := netip.ParseAddrPort(hop); err == nil {
		return withPort.Addr(), nil
	}
	return netip.ParseAddr(hop)
}

// network is what rates are counted by: an IPv4 address, or the /64 that one IPv6 customer holds.
func (c client) network() string {
	prefix, _ := c.address.Prefix(min(c.address.BitLen(), 64))
	return prefix.String()
}

func (x *exchange) origin() string {
	return ui.Choose(x.client.https, "https://", "http://") + x.r.Host
}

// link is a page's address for others to open. For a host who is browsing on localhost, that is this machine's
// address on the network, if the server listens there. A container's is no use, and its requests come from outside it.
func (s *server) link(x *exchange, path string) string {
	if s.NetworkURL != nil && ui.IsLocal(x.origin()) && peerOf(x.r).IsLoopback() && !isForwarded(x.r) {
		return cmp.Or(s.NetworkURL(), x.origin()) + path
	}
	return x.origin() + path
}

// limit is a rate. Those counted by address leave room for a class of 300
// behind one router, all starting in the same minute.
type limit struct {
	tooMany   message.Key
	perSecond rate.Limit
	burst     int
	byDevice  bool
}

var (
	newPlayers = &limit{tooMany: "too-many.players", perSecond: 2, burst: 1_000}
	uploading  = &limit{tooMany: "too-many.uploads", perSecond: 2, burst: 1_500}
	recovering = &limit{tooMany: "too-many.recoveries", perSecond: 1, burst: 1_000}
	wrongCodes = &limit{tooMany: "too-many.codes", perSecond: 1, burst: 1_000}
	hosting    = &limit{tooMany: "too-many.hosting", perSecond: 2, burst: 1_000}
	editing    = &limit{tooMany: "too-many.edits", perSecond: 20, burst: 2_000, byDevice: true}
	moving     = &limit{tooMany: "too-many.moves", perSecond: 30, burst: 300, byDevice: true}
)

type limiterKey struct {
	limit *limit
	who   string
}

type limiters = lru.Cache[limiterKey, *rate.Limiter]

func newLimiters() *limiters {
	const remembered = 50_000
	cache, _ := lru.New[limiterKey, *rate.Limiter](remembered) // fails only on a size below 1
	return cache
}

// throttle counts one request against a limit, and refuses it if that is used up.
func (s *server) throttle(x *exchange, l *limit) error {
	if !s.RateLimits || s.limiter(x, l).Allow() {
		return nil
	}
	return l.refuse(x)
}

// checkUnspent refuses a request if a limit is used up, and counts nothing.
func (s *server) checkUnspent(x *exchange, l *limit) error {
	if !s.RateLimits || s.limiter(x, l).Tokens() >= 1 {
		return nil
	}
	return l.refuse(x)
}

func (s *server) limiter(x *exchange, l *limit) *rate.Limiter {
	key := limiterKey{l, string(x.device)}
	if !l.byDevice {
		key.who = x.client.network()
	}
	limiter, found := s.limiters.Get(key)
	if !found {
		limiter = rate.NewLimiter(l.perSecond, l.burst)
		if earlier, raced, _ := s.limiters.PeekOrAdd(key, limiter); raced {
			limiter = earlier
		}
	}
	return limiter
}

func (l *limit) refuse(x *exchange) error {
	x.w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(1/float64(l.perSecond)))))
	return newProblem(http.StatusTooManyRequests, "too-many.title", l.tooMany)
}
