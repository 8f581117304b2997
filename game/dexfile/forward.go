package dexfile

import (
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/internal/locale"
)

// Sentences is on its way out: use reading.Texts.
func Sentences(messages []message.Message) (texts []string) {
	for _, m := range messages {
		texts = append(texts, locale.Text(m))
	}
	return texts
}
