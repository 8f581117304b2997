package main

import (
	"cmp"
	"fmt"
	"log/slog"
	"net/netip"
	"os"
	"time"
	_ "time/tzdata"

	"github.com/tallgrass/tallgrass/cmd/internal/cli"
	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/internal/size"
)

type settings struct {
	cli.Flags
	Addr           string     `env:"TALLGRASS_ADDR" placeholder:"HOST:PORT" help:"Where to listen (default: 127.0.0.1:8080, or all interfaces on PORT if that is set)."`
	Sprites        string     `env:"TALLGRASS_SPRITES" placeholder:"DIR" help:"A folder of pictures, such as 25.png, to show in place of ours."`
	RateLimits     bool       `env:"TALLGRASS_RATE_LIMITS" default:"true" help:"Limit how often things may be done; turn off with --rate-limits=false."`
	TrustedProxies []network  `env:"TALLGRASS_TRUSTED_PROXIES" placeholder:"CIDR" help:"Addresses or networks whose X-Forwarded-For is believed."`
	TimeZone       zone       `env:"TALLGRASS_TIME_ZONE" default:"UTC" help:"Where midnight begins a new Daily, such as Europe/Berlin."`
	DailyDex       db.DexID   `env:"TALLGRASS_DAILY_DEX" placeholder:"ID" help:"The Pokédex of every Daily (default: the nine regions in turn)."`
	Memory         size.Bytes `env:"TALLGRASS_MEMORY" placeholder:"SIZE" help:"The memory to stay within, such as 2GB (default: 512MB, or the container's limit if that is less)."`
	MaxStorage     size.Bytes `env:"TALLGRASS_MAX_STORAGE" placeholder:"SIZE" help:"Refuse uploads and imports once the database holds this much, such as 8GB (default: no limit)."`
	MinFree        size.Bytes `env:"TALLGRASS_MIN_FREE" placeholder:"SIZE" help:"Refuse them once the disk has no more free than this (default: twice the database, and at least 256MB or a tenth of a small disk)."`
	AddressStorage size.Bytes `env:"TALLGRASS_ADDRESS_STORAGE" default:"1GB" placeholder:"SIZE" help:"What one address may upload at a stretch; a tenth comes back each day (default: 1GB; 0 for no limit)."`
	LogLevel       slog.Level `env:"TALLGRASS_LOG_LEVEL" default:"info" help:"debug, info, warn or error; debug logs every request."`
	CheckHealth    bool       `env:"TALLGRASS_CHECK_HEALTH" help:"Ask the running server whether it is well, and exit."`
}

// address honours PORT on all interfaces, as the hosts that set it expect.
func (s settings) address() string {
	if port := os.Getenv("PORT"); port != "" {
		return cmp.Or(s.Addr, ":"+port)
	}
	return cmp.Or(s.Addr, "127.0.0.1:8080")
}

func (s settings) proxies() []netip.Prefix {
	prefixes := make([]netip.Prefix, len(s.TrustedProxies))
	for i, proxy := range s.TrustedProxies {
		prefixes[i] = proxy.prefix
	}
	return prefixes
}

// network is a CIDR prefix, or one address.
type network struct{ prefix netip.Prefix }

func (n *network) UnmarshalText(text []byte) error {
	if address, err := netip.ParseAddr(string(text)); err == nil {
		n.prefix = netip.PrefixFrom(address, address.BitLen())
	} else if n.prefix, err = netip.ParsePrefix(string(text)); err != nil {
		return fmt.Errorf("%q is neither an address nor a network such as 10.0.0.0/8", text)
	}
	return nil
}

// zone is a time zone by its IANA name.
type zone struct{ location *time.Location }

func (z *zone) UnmarshalText(text []byte) (err error) {
	if z.location, err = time.LoadLocation(string(text)); err != nil {
		return fmt.Errorf("%q is not a time zone such as UTC or Europe/Berlin", text)
	}
	return nil
}
