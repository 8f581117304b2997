package play

import (
	"context"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/views/ui"
)

// playback is the outcome of the throw that this page plays back, or "".
func playback(p *View) capture.Outcome {
	if p.Notice != "" || p.Spot != nil || p.Page != HuntPage && p.Page != SummaryPage {
		return ""
	}
	threw, _ := p.LastEvent(game.EventThrew)
	return threw.Outcome
}

// catchPlayedBack is the catch that the page has yet to reveal. Until then the
// strip shows its figures as they were.
func catchPlayedBack(p *View) (game.Event, bool) {
	caught, happened := p.LastEvent(game.EventCaught)
	return caught, happened && playback(p) != ""
}

func caughtBefore(ctx context.Context, p *View) string {
	if caught, hidden := catchPlayedBack(p); hidden && caught.New {
		return ui.Number(ctx, p.Caught.Len()-ui.Choose(p.Happened(game.EventFollowed), 2, 1))
	}
	return ""
}

func announcement(ctx context.Context, p *View, advice string) string {
	if p.Fresh {
		return ui.Say(ctx, message.Join(message.Verbatim(p.lastText(ctx)), message.Join(p.News.Sentences()...), message.Verbatim(advice)))
	}
	return p.Notice
}

// onStage is the entry that the hunt page shows: the one being met, or the one
// that the last move saw off.
func onStage(p *View) (entry int, present bool) {
	if p.Meeting != nil {
		return p.Meeting.Entry, true
	}
	for _, kind := range []game.EventKind{game.EventThrew, game.EventFled, game.EventWithdrew} {
		if event, happened := p.LastEvent(kind); happened {
			return event.Entry, true
		}
	}
	return 0, false
}

// ending is what became of the creature on stage, for the style sheet.
func ending(p *View) string {
	if caught, ok := p.LastEvent(game.EventCaught); ok {
		return ui.Choose(caught.New, "new", "caught")
	}
	return ui.Choose(p.Meeting == nil, "fled", "stays")
}

// wasNew holds through a playback, where a vanishing badge would give the catch away.
func wasNew(p *View, entry int) bool { return !p.Caught.Has(entry) || ending(p) == "new" }
