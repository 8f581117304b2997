package main

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"syscall"
)

func listen(address string) (net.Listener, error) {
	listener, err := net.Listen("tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) {
		return nil, fmt.Errorf("the address %s is already in use: stop what listens there, or choose another with --addr", address)
	}
	return listener, err
}

// localURL is how this machine reaches a listening address.
func localURL(address string) string {
	host, port, _ := net.SplitHostPort(address)
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = "127.0.0.1"
	}
	return "http://" + net.JoinHostPort(host, port)
}

// networkURL is how other devices reach a server that listens on all interfaces, and else "".
// It looks anew each time, since a laptop moves between networks.
func networkURL(listening net.Addr, addresses func() []netip.Addr) string {
	on := netip.MustParseAddrPort(listening.String())
	if !on.Addr().IsUnspecified() {
		return ""
	}
	all := addresses()
	// Homes and schools use the first two. Docker's own networks are in the third.
	for _, likely := range []string{"192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "0.0.0.0/0"} {
		for _, address := range all {
			if address.IsGlobalUnicast() && netip.MustParsePrefix(likely).Contains(address) {
				return "http://" + netip.AddrPortFrom(address, on.Port()).String()
			}
		}
	}
	return ""
}

// interfaceAddresses leaves out what is unplugged, and the tunnels of a VPN.
func interfaceAddresses() (all []netip.Addr) {
	interfaces, _ := net.Interfaces() // without any, there is just no address to offer
	for _, i := range interfaces {
		addresses, _ := i.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil && i.Flags&(net.FlagRunning|net.FlagPointToPoint) == net.FlagRunning {
				all = append(all, prefix.Addr())
			}
		}
	}
	return all
}
