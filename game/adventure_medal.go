package game

import "github.com/tallgrass/tallgrass/game/internal/words"

// Medal is what a won Adventure earns for its speed.
type Medal string

// The medals. Any win earns Bronze.
const (
	Gold   Medal = "gold"
	Silver Medal = "silver"
	Bronze Medal = "bronze"
)

// Name is the medal as players see it.
func (m Medal) Name() string { return words.Capital(string(m)) }

// MedalDays is the last day for gold and for silver, in a Pokédex of so many entries.
func MedalDays(entries int) (gold, silver int) {
	// A few days start the farm. Then gold asks for eleven entries a day, a little more than the coach manages.
	gold = min(1+entries/3, 6+entries/11)
	return gold, gold + gold/2 + 2
}

// MedalFor is the medal for completing a Pokédex of so many entries on that day.
func MedalFor(entries, day int) Medal {
	switch gold, silver := MedalDays(entries); {
	case day <= gold:
		return Gold
	case day <= silver:
		return Silver
	}
	return Bronze
}
