package main

import (
	"net"
	"net/netip"
	"strings"
	"testing"
)

func TestTheNetworkAddressIsTheOneThatAPhoneCanOpen(t *testing.T) {
	for _, c := range []struct{ listening, addresses, want string }{
		{"127.0.0.1:8080", "127.0.0.1 192.168.1.7", ""},
		{"[::]:8080", "127.0.0.1 ::1 169.254.3.3", ""},
		{"[::]:8080", "127.0.0.1 172.17.0.1 fe80::1 192.168.1.7", "http://192.168.1.7:8080"},
		{"0.0.0.0:81", "172.17.0.1 10.4.0.9", "http://10.4.0.9:81"},
		{"[::]:8080", "127.0.0.1 203.0.113.5", "http://203.0.113.5:8080"},
	} {
		addresses := func() (all []netip.Addr) {
			for address := range strings.FieldsSeq(c.addresses) {
				all = append(all, netip.MustParseAddr(address))
			}
			return all
		}
		if got := networkURL(net.TCPAddrFromAddrPort(netip.MustParseAddrPort(c.listening)), addresses); got != c.want {
			t.Errorf("on %s with %s: got %q, want %q", c.listening, c.addresses, got, c.want)
		}
	}
}
