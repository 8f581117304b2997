package handlers

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// client is who sent a request, as far as the network tells.
type client struct {
	address netip.Addr
	https   bool
}

// clientOf believes forwarded headers only from the proxies that the operator
// named. Each proxy appends to X-Forwarded-For, so the client is the last
// address in it that is not one of them.
func clientOf(r *http.Request, proxies []netip.Prefix) client {
	isProxy := func(address netip.Addr) bool {
		return slices.ContainsFunc(proxies, func(p netip.Prefix) bool { return p.Contains(address) })
	}
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	from := client{address: peer.Addr().Unmap(), https: r.TLS != nil}
	if !isProxy(from.address) {
		return from
	}
	from.https = from.https || r.Header.Get("X-Forwarded-Proto") == "https"
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		address, err := parseHop(strings.TrimSpace(hop))
		if err != nil || !isProxy(from.address) {
			break
		}
		from.address = address.Unmap()
	}
	return from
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

func (x *exchange) absolute(path string) string {
	if x.client.https {
		return "https://" + x.r.Host + path
	}
	return "http://" + x.r.Host + path
}
