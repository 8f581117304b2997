package challenge

import (
	"strconv"
	"sync"

	goaway "github.com/TwiN/go-away"
	"mvdan.cc/xurls/v2"
)

var (
	// Only whole words count, or Yamashita and Nasser would be hidden. The few that no name holds count anywhere.
	profanity = goaway.NewProfanityDetector().WithExactWord(true).WithCustomDictionary(goaway.DefaultProfanities, nil,
		append([]string{"fuck", "bitch", "faggot", "nigga", "whore", "shithead", "wanker"}, goaway.DefaultFalseNegatives...))
	webAddress = sync.OnceValue(xurls.Relaxed)
)

// UnfitForPublic reports whether a name is plainly obscene in English, or holds a web address.
func UnfitForPublic(name string) bool {
	return profanity.IsProfane(name) || webAddress().MatchString(name)
}

// Numbered tells a name apart from the same one earlier on its board.
func Numbered(name string, namesake int) string {
	if namesake < 2 {
		return name
	}
	return name + " #" + strconv.Itoa(namesake)
}
