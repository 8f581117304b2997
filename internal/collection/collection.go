// Package collection is what a player keeps for life, beyond any one game: the
// built-in species that they have caught, and their records.
package collection

import (
	"time"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/message"
)

// Catch is a built-in species that the player has caught.
type Catch struct {
	Entry int // in dex.National
	Shiny bool
	First time.Time
}

// Feat is a kind of record. Its value is a stored format.
type Feat string

// The kinds of record.
const (
	BestScore  Feat = "score"
	BestSkill  Feat = "skill"
	FastestWin Feat = "win" // one for each Pokédex
)

// Record is the player's best at a feat.
type Record struct {
	Feat       Feat
	Value      int // points, skill or days
	DexName    string
	DexEntries int
	Set        time.Time
}

// RemovedDex is the DexName that is stored once a Pokédex has been taken down.
const RemovedDex = "Removed"

// Merit orders the records of one feat: more is better.
func (r Record) Merit() int {
	if r.Feat == FastestWin {
		return -r.Value
	}
	return r.Value
}

// TrekSkill is how well one Trek was played.
type TrekSkill struct {
	Skill  int
	Played time.Time
}

// RecordsOf are what a game has to set against the player's records, if it has ended or been won.
func RecordsOf(g game.Game) []Record {
	if g.Won() {
		return []Record{{Feat: FastestWin, Value: g.Adventure.Win.Day}}
	}
	if !g.Over || g.Safari.Score == 0 {
		return nil
	}
	records := []Record{{Feat: BestScore, Value: g.Score()}}
	// Where no ball is better than another, everyone has a skill of 100.
	if result, _ := g.Result(); result.Whole() && result.AtStake > 0 {
		records = append(records, Record{Feat: BestSkill, Value: result.RoundedSkill()})
	}
	return records
}

// News is what a move added to the collection and the records. Its bits are a stored format.
type News uint8

// The kinds of news.
const (
	NewSpecies News = 1 << iota
	NewShiny
	NewBestScore
	NewBestSkill
	NewFastestWin
)

// News is that of a new record at the feat.
func (f Feat) News() News {
	return map[Feat]News{BestScore: NewBestScore, BestSkill: NewBestSkill, FastestWin: NewFastestWin}[f]
}

// Sentences tell the news.
func (n News) Sentences() (sentences []message.Message) {
	if n&NewShiny != 0 {
		n &^= NewSpecies // a new shiny says it all
	}
	for bit, key := range []message.Key{"card-news.species", "card-news.shiny", "card-news.score", "card-news.skill", "card-news.win"} {
		if n&(1<<bit) != 0 {
			sentences = append(sentences, message.New(key))
		}
	}
	return sentences
}
