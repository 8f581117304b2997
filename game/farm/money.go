package farm

import (
	"github.com/dustin/go-humanize"

	"github.com/tallgrass/tallgrass/game/refusal"
)

// Money is an amount in dollars.
type Money int64

// What a farm starts with, and where its money stops.
const (
	StartingMoney Money = 200
	MaxMoney      Money = 999_999_999
)

// String writes the amount as in "$1,250" or "−$5".
func (m Money) String() string {
	if m < 0 {
		return "−$" + humanize.Comma(int64(-m))
	}
	return "$" + humanize.Comma(int64(m))
}

// CanPay refuses a price that is more than the farm has.
func (f Farm) CanPay(price Money) error {
	if price > f.Money {
		return refusal.Newf(refusal.NoMoney, "You need %s more.", price-f.Money)
	}
	return nil
}

// Earn returns the farm with the amount added, up to MaxMoney.
func (f Farm) Earn(amount Money) Farm {
	f.Money = min(f.Money+amount, MaxMoney)
	return f
}
