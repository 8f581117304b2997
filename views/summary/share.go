package summary

import (
	"cmp"
	"context"
	"strings"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/views/play"
	"github.com/tallgrass/tallgrass/views/ui"
)

const throwsInARow = 10

// shareText names no creature, lane or ball, so it spoils nothing for those who have yet to play.
func shareText(ctx context.Context, p *play.View, r game.Result, sharing Sharing) string {
	var text strings.Builder
	title := cmp.Or(ui.Say(ctx, p.ChallengeTitle), ui.T(ctx, "score-card.game", modeValue(p), message.Nested("Dex", p.DexName)))
	text.WriteString("Tallgrass · " + title + "\n" + ui.T(ctx, "score-card.score", message.Number("Score", r.Score)))
	if r.Whole() {
		text.WriteString(" · " + ui.T(ctx, "score-card.skill", message.Number("Skill", r.RoundedSkill())))
	}
	if sharing.Challenge != nil && !sharing.ranked(p) {
		text.WriteString(" · " + ui.T(ctx, "score-card.unranked"))
	}
	if len(r.Choices) > 0 && !sharing.reviewWaits() { // the tiles say which choices were right
		for throw := range r.Throws {
			if throw%throwsInARow == 0 {
				text.WriteByte('\n')
			}
			text.WriteString(tile(r, throw))
		}
	}
	return strings.TrimSpace(text.String() + "\n" + sharing.Link) // there is no link on a server that others cannot reach
}

// tile tells by its shape whether the choice was right, and by its colour whether it caught.
func tile(r game.Result, throw int) string {
	switch choices := r.Choices; {
	case throw >= len(choices):
		return "➖"
	case r.IsRight(choices[throw]):
		return ui.Choose(choices[throw].Caught, "🟩", "⬜")
	}
	return ui.Choose(r.Choices[throw].Caught, "🟢", "⚪")
}
