package browsertest

import (
	"testing"

	"github.com/tallgrass/tallgrass/game"
)

func TestBackFromAQuestionLeadsToThePageThatAsked(t *testing.T) {
	t.Parallel()
	withAndWithoutJavaScript(t, func(b *browser, _ bool) {
		young := b.newGame(game.Adventure)
		g := young.playUntil(onDay(3))
		saved := young.changed(withMoney(22_110))
		for page, button := range map[string]string{"farm" + firstProperty(g): "#demolish", "shop": "#buy-poke-most", "pokedex?q=pi": "#quit"} {
			b.open("/help")
			b.open(saved.path(page))
			b.follow(button)
			b.waitFor("#question")
			b.back()
			if at := eval[string](b, "location.pathname + location.search"); at != saved.path(page) || !b.has(button) || b.has("#question") {
				b.t.Errorf("Back from the question of %s leads to %s", button, at)
			}
		}
	})
}

func TestABankruptcyIsInViewOnAPhone(t *testing.T) {
	t.Parallel()
	withAndWithoutJavaScript(t, func(b *browser, _ bool) {
		for _, s := range []screen{phone, phoneOnSide} {
			b.resize(s)
			b.open(b.newGame(game.Adventure).path("farm"))
			b.follow("#bankrupt")
			b.follow("#confirm")
			b.waitForText("#result", "ankrupt")
			b.wantInView("#result")
		}
	})
}

func TestWithoutJavaScriptAMoveLeadsBackToItsButton(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.disableJavaScript()
	b.resize(phone)
	young := b.newGame(game.Adventure)
	g := young.playUntil(onDay(5))
	saved := young.changed(withMoney(22_110))
	for _, view := range []string{"", "&view=list"} {
		b.open(saved.path("farm") + firstProperty(g) + view)
		for _, button := range []string{"#upgrade", "#hire-cow", "#restock", "#set-helper", ".staff button", "#end-day"} {
			b.follow(button)
			b.wantInView(button)
		}
	}
	b.open(saved.path("shop"))
	b.follow("#buy-master-1")
	b.wantInView("#buy-master-1")
}
