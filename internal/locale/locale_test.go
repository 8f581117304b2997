package locale_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/game/refusal"
	"github.com/tallgrass/tallgrass/internal/locale"
)

func TestValuesAreWrittenByTheirKind(t *testing.T) {
	a, b, c := message.Verbatim("a"), message.Verbatim("b"), message.Verbatim("c")
	for want, value := range map[string]message.Value{
		"<{{.Text}}>": message.Text("Text", "<{{.Text}}>"),
		"1470":        message.Number("Text", 1470),
		"$1,250":      message.Money("Text", 1250),
		"−$5":         message.Money("Text", -5),
		"a":           message.Nested("Text", a),
		"a, b and c":  message.Nested("Text", a, b, c),
	} {
		if got := locale.Text(message.New("verbatim", value)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestErrorWordsWrappedAndJoinedMessages(t *testing.T) {
	refused := refusal.New(refusal.BadInput, "list", message.Text("First", "this"), message.Text("Last", "that"))
	got := locale.Error(errors.Join(fmt.Errorf("line 2: %w", refused), errors.New("plain")))
	if want := "line 2: this and that\nplain"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
