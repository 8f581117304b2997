package locale_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/tallgrass/tallgrass/game"
	"github.com/tallgrass/tallgrass/game/capture"
	"github.com/tallgrass/tallgrass/game/coach"
	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/game/farm"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/locale"
)

func TestValuesAreWrittenByTheirKind(t *testing.T) {
	a, b, c := message.Verbatim("a"), message.Verbatim("b"), message.Verbatim("c")
	for want, value := range map[string]message.Value{
		"<{{.Text}}>": message.Text("Text", "<{{.Text}}>"),
		"1470":        message.Number("Text", 1470),
		"1,470":       message.Grouped("Text", 1470),
		`"a\n"`:       message.Quoted("Text", "a\n"),
		"$1,250":      message.Money("Text", 1250),
		"−$5":         message.Money("Text", -5),
		"a":           message.Nested("Text", a),
		"a, b and c":  message.Nested("Text", a, b, c),
	} {
		if got := locale.English.Text(message.New("verbatim", value)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestErrorWordsWrappedAndJoinedMessages(t *testing.T) {
	refused := refusal.New(refusal.BadInput, "format.list-end", message.Text("First", "this"), message.Text("Next", "that"))
	got := locale.English.Error(errors.Join(fmt.Errorf("line 2: %w", refused), errors.New("plain")))
	if want := "line 2: this and that\nplain"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSentencesAreJoinedAndCausesEndThem(t *testing.T) {
	cause := message.New("verbatim", message.Cause("Text", fmt.Errorf("line 2: %w", message.Verbatim("It is odd."))))
	if got := locale.English.Text(message.Join(message.Verbatim("One."), message.Message{}, cause)); got != "One. line 2: It is odd" {
		t.Errorf("got %q", got)
	}
}

// These keys end in a name from the rules' tables, which the catalogue's own test cannot know.
func TestEveryBallWorkerAndPerkIsWorded(t *testing.T) {
	var messages []message.Message
	for _, ball := range capture.Balls() {
		messages = append(messages, ball.Count(1), ball.Count(2))
	}
	for _, rules := range farm.WorkerKinds() {
		messages = append(messages, rules.Kind.Count(1), rules.Kind.Count(2), message.New("misplaced."+message.Key(rules.Kind)))
	}
	for _, perk := range game.Perks() {
		messages = append(messages, perk.Effect())
	}
	for _, m := range messages {
		if locale.English.Text(m) == string(m.Key) {
			t.Errorf("the catalogue has no %q", m.Key)
		}
	}
}

// BenchmarkWordingAMove words what a reply to a move needs: its journal line, the Next line and its button.
func BenchmarkWordingAMove(b *testing.B) {
	g, err := game.New(game.Setup{Trainer: "Tess", Mode: game.Adventure, Seed: "words", Dex: dex.Kanto()})
	var replies [][]message.Message
	for err == nil && g.Turn < 300 {
		advice := coach.Advise(g)
		replies = append(replies, []message.Message{g.JournalLine().Message(g.Dex), advice.Message, coach.Button(g, advice.Move)})
		g, _, err = g.Play(advice.Move)
	}
	if err != nil {
		b.Fatal(err)
	}
	for i := 0; b.Loop(); i++ {
		for _, m := range replies[i%len(replies)] {
			locale.English.Text(m)
		}
	}
}

func TestAValueThatLooksLikeAPlaceholderStaysText(t *testing.T) {
	m := message.New("format.list-end", message.Text("First", "{{.Next}}"), message.Text("Next", "{{.First}}"))
	if got := locale.English.Text(m); got != "{{.Next}} and {{.First}}" {
		t.Errorf("got %q", got)
	}
}
