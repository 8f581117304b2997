package browsertest

import (
	"cmp"
	"flag"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/internal/locale"
)

// madeUp passes for Korean, so that species and types have no Latin letters either.
const madeUp = "ko-XA"

// addMadeUpLanguage makes a catalogue from the English one, with Cyrillic letters for the Latin ones in its sentences.
func addMadeUpLanguage() error {
	bundle := i18n.NewBundle(language.English)
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	english, err := bundle.LoadMessageFile("../../internal/locale/messages/en.toml")
	if err != nil {
		return err
	}
	keptOrLetter := regexp.MustCompile(`{{\.\w+}}|<code>.*?</code>|</?[a-z][^>]*>|\p{Latin}`)
	entries := map[string]string{}
	for _, entry := range english.Messages {
		entries[entry.ID] = keptOrLetter.ReplaceAllStringFunc(entry.Other, func(match string) string {
			if letters := []rune(match); len(letters) == 1 {
				return string('а' + letters[0]%32)
			}
			return match
		})
	}
	catalogue, err := toml.Marshal(entries)
	return cmp.Or(err, locale.Add(madeUp+".toml", catalogue))
}

// speak sets the browser's language, and returns the browser.
func (b *browser) speak(tag string) *browser {
	b.t.Helper()
	call(b, network.SetExtraHTTPHeaders, network.SetExtraHTTPHeadersParams{Headers: network.Headers{"Accept-Language": tag}})
	return b
}

// German has the longest words, and Japanese breaks its lines anywhere.
var languages = flag.String("languages", "de,ja", "the languages of the tests named OtherLanguages")

func inOtherLanguages(t *testing.T, test func(b *browser)) {
	for tag := range strings.SplitSeq(*languages, ",") {
		t.Run(tag, func(t *testing.T) {
			t.Parallel()
			b := newBrowser(t).speak(tag)
			test(b)
			if got := eval[string](b, "document.documentElement.lang"); got != tag {
				t.Errorf("the pages were in %q", got)
			}
		})
	}
}

func TestEveryPageFitsANarrowPhoneInOtherLanguages(t *testing.T) {
	t.Parallel()
	inOtherLanguages(t, func(b *browser) {
		b.resize(narrowPhone)
		tour{b, ordinaryNames, func(b *browser) {
			wantAllToFit(b)
			b.photographWhole()
		}}.everyPage()
	})
}

func TestNothingPressableMovesInOtherLanguages(t *testing.T) {
	t.Parallel()
	inOtherLanguages(t, func(b *browser) { wantNothingPressableToMove(b, true, phone, phoneOnSide, desktop) })
}

func TestTheGameStaysInViewInOtherLanguages(t *testing.T) {
	t.Parallel()
	inOtherLanguages(t, func(b *browser) {
		wantATrekToFitAndHoldStill(b)
		wantTheNextActionInView(b)
	})
}

// everyWord is all that a page shows or says, but for what is typed as it stands.
const everyWord = `(() => {
	const page = document.documentElement.cloneNode(true);
	page.querySelectorAll("code, kbd, script, [translate=no], #languages, option[lang]").forEach((e) => e.remove());
	const walker = document.createTreeWalker(page, NodeFilter.SHOW_TEXT), texts = [];
	while (walker.nextNode()) texts.push(walker.currentNode.data);
	const spoken = /^(aria-(label|roledescription|valuetext)|alt|title|placeholder|label|data-(announce.*|label|too-large|over-proxy|failed|no-answer|copied|selected))$/;
	for (const e of page.querySelectorAll("*")) texts.push(...[...e.attributes].filter(({name}) => spoken.test(name)).map(({value}) => value));
	for (const e of page.querySelectorAll("meta[name=description], meta[property='og:title']")) texts.push(e.content);
	for (const e of document.querySelectorAll("body *")) {
		for (const side of ["::before", "::after"]) texts.push(getComputedStyle(e, side).content.match(/".*"/)?.[0] ?? "");
	}
	return texts;
})()`

var (
	// Our name, addresses, codes, a time zone, an encoding, the sign for sleep, and what the tour itself types or sends.
	notEnglish = regexp.MustCompile(`Tallgrass|https?://\S+|[0-9A-Z]{4}-[0-9A-Z]{4,5}|UTC|UTF-8|zZ|not a code|Fire 900|\w+\.(png|svg|csv|zip)|Moss`)
	latinWord  = regexp.MustCompile(`\p{Latin}{2,}`)
)

func TestNoEnglishIsLeftInAMadeUpLanguage(t *testing.T) {
	t.Parallel()
	cyrillic := names{trainer: "Фея", dexName: "Луг", creature: "Мох", kind: "Трава"}
	tour{newBrowser(t).speak(madeUp), cyrillic, func(b *browser) {
		for _, text := range eval[[]string](b, everyWord) {
			if latinWord.MatchString(notEnglish.ReplaceAllString(text, "")) {
				b.t.Errorf("%q is not translated", strings.TrimSpace(text))
			}
		}
	}}.everyPage()
}

func (t tour) everyPage() {
	t.visitorPages()
	t.labPages()
	t.uploadPages()
	t.adventurePages(db.Kanto)
	t.playerPages()
}

func TestTheEnterThatEndsAWordSendsNoForm(t *testing.T) {
	t.Parallel()
	b := newBrowser(t)
	b.open("/")
	b.fill("#trainer", "さとし")
	b.exec(`document.addEventListener("submit", (event) => (window.sent = true, event.preventDefault()), true)`)
	// Safari ends the word first, and then sends an Enter that only its code tells from any other.
	for _, enter := range []struct {
		code  int64
		sends bool
	}{{229, false}, {13, true}} {
		call(b, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Key: "Enter", Code: "Enter", Text: "\r", WindowsVirtualKeyCode: enter.code})
		if sent := eval[bool](b, "window.sent === true"); sent != enter.sends {
			t.Errorf("after an Enter with the code %d, sent is %v", enter.code, sent)
		}
	}
}
