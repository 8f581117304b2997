package challenge

import (
	"regexp"
	"slices"
	"strconv"
	"sync"

	goaway "github.com/TwiN/go-away"
	"mvdan.cc/xurls/v2"
)

var (
	alsoNames = []string{"butt", "coon", "dick", "dyke", "hoe"}
	// Only whole words count, or Yamashita and Nasser would be hidden. The few that no name holds count anywhere.
	profanity = goaway.NewProfanityDetector().WithExactWord(true).WithCustomDictionary(
		slices.DeleteFunc(slices.Clone(goaway.DefaultProfanities), func(word string) bool { return slices.Contains(alsoNames, word) }), nil,
		append([]string{"fuck", "bitch", "faggot", "nigga", "whore", "shithead", "wanker"}, goaway.DefaultFalseNegatives...))
	webAddress   = sync.OnceValue(xurls.Relaxed)
	shortSurname = regexp.MustCompile(`\.[A-Z][a-z]$`) // J.Li is no address in Liechtenstein
)

// UnfitForPublic reports whether a name is plainly obscene in English, or holds a web address.
func UnfitForPublic(name string) bool {
	return profanity.IsProfane(name) || webAddress().MatchString(shortSurname.ReplaceAllString(name, ""))
}

// Numbered tells a name apart from the same one earlier on its board.
func Numbered(name string, namesake int) string {
	if namesake < 2 {
		return name
	}
	return name + " #" + strconv.Itoa(namesake)
}
