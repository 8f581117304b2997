package capture

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
)

// Multiplier is a factor counted in halves, so that 2.5 stays an integer.
type Multiplier int

func (m Multiplier) String() string { return strconv.FormatFloat(float64(m)/2, 'f', -1, 64) }

// Status is a creature's condition.
type Status string

// The five statuses, and Healthy for none.
const (
	Healthy   Status = ""
	Asleep    Status = "asleep"
	Frozen    Status = "frozen"
	Paralysed Status = "paralysed"
	Poisoned  Status = "poisoned"
	Burned    Status = "burned"
)

var statusTable = map[Status]struct {
	multiplier Multiplier
	spellings  []string
}{
	Healthy:   {2, []string{"none", "healthy", "1", "1.0"}},
	Asleep:    {5, []string{"sleep", "sleeping", "slp", "2.5", "2.50"}},
	Frozen:    {5, []string{"freeze", "frz"}},
	Paralysed: {3, []string{"paralyzed", "paralysis", "par", "1.5", "1.50"}},
	Poisoned:  {3, []string{"poison", "psn"}},
	Burned:    {3, []string{"burn", "burnt", "brn"}},
}

// Statuses lists the five statuses, without Healthy.
func Statuses() []Status { return []Status{Asleep, Frozen, Paralysed, Poisoned, Burned} }

// parseStatus reads a status by name or by its multiplier: "asleep", "2.5".
func parseStatus(text string) (Status, error) {
	word := strings.ToLower(strings.TrimSpace(text))
	for status, row := range statusTable {
		if word == string(status) || slices.Contains(row.spellings, word) {
			return status, nil
		}
	}
	return "", refusal.New(refusal.BadInput, "capture.unknown-status", message.Quoted("Text", text))
}

// Valid reports whether there is such a status. Healthy is one.
func (s Status) Valid() bool { return statusTable[s].multiplier != 0 }

// Multiplier is the status's factor in the formula.
func (s Status) Multiplier() Multiplier { return statusTable[s].multiplier }

// Name is the status as players see it.
func (s Status) Name() message.Message {
	return message.New("status." + message.Key(cmp.Or(s, "none")))
}
