package handlers

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// origin is where a request came from.
type origin struct {
	address netip.Addr
	https   bool
}

// originOf believes forwarded headers only from the proxies that the operator
// named. Each proxy appends to X-Forwarded-For, so the client is the last
// address in it that is not one of them.
func originOf(r *http.Request, proxies []netip.Prefix) origin {
	isProxy := func(address netip.Addr) bool {
		return slices.ContainsFunc(proxies, func(p netip.Prefix) bool { return p.Contains(address) })
	}
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	from := origin{address: peer.Addr().Unmap(), https: r.TLS != nil}
	if !isProxy(from.address) {
		return from
	}
	from.https = from.https || r.Header.Get("X-Forwarded-Proto") == "https"
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		address, err := netip.ParseAddr(strings.TrimSpace(hop))
		if err != nil || !isProxy(from.address) {
			break
		}
		from.address = address.Unmap()
	}
	return from
}

// network is what rates are counted by: an IPv4 address, or the /64 that one IPv6 customer holds.
func (o origin) network() string {
	prefix, _ := o.address.Prefix(min(o.address.BitLen(), 64))
	return prefix.String()
}

func (x *exchange) absolute(path string) string {
	if x.origin.https {
		return "https://" + x.r.Host + path
	}
	return "http://" + x.r.Host + path
}
