package handlers

import (
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"net/http"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game/message"
	"github.com/tallgrass/tallgrass/internal/forms"
	"github.com/tallgrass/tallgrass/views/ui"
)

// question makes a plain question. cancel is where a no leads.
func (x *exchange) question(cancel string, title, text message.Key, values ...message.Value) ui.Question {
	return ui.Question{Title: ui.T(x.ctx, title), Text: ui.T(x.ctx, text, values...), Cancel: cancel}
}

// ask shows a question, and calls onYes once it is confirmed. Route both GET
// and POST to its handler and lead to it by GET, so that it survives Back and
// reload. A yes counts only from the player who was asked, and only while the
// question would still read the same. A program's bare confirm=yes always counts.
func (s *server) ask(x *exchange, question ui.Question, onYes func() error) error {
	player, err := s.askedPlayer(x)
	if err != nil {
		return err
	}
	status, wording := http.StatusOK, s.sign(fmt.Sprint(question.Text, question.Items))
	if x.posted() && x.field("confirm") == "yes" {
		if asked := x.field("asked"); asked == "" || asked == wording {
			return onYes()
		}
		status, question.Notice = http.StatusConflict, ui.T(x.ctx, "question.changed")
	}
	question.Action = x.r.URL.Path
	question.Fields = append(question.Fields, s.playerField(player), forms.Field{Name: "asked", Value: wording})
	return x.render(status, ui.Ask(question))
}

// askToWrite is ask for a yes that makes one write, and then leads to a page that says so.
func (s *server) askToWrite(x *exchange, question ui.Question, next, done string, write func() error) error {
	return s.ask(x, question, func() error {
		if err := write(); err != nil {
			return err
		}
		return x.done(next, done)
	})
}

// playerField binds a form to the player who is shown it.
func (s *server) playerField(player db.Player) forms.Field {
	return forms.Field{Name: "player", Value: s.sign(fmt.Sprint("player ", player.ID))}
}

// askedPlayer returns the device's player, unless the request is bound to another.
func (s *server) askedPlayer(x *exchange) (db.Player, error) {
	player, err := s.Store.Player(x.ctx, x.device)
	field := s.playerField(player)
	if bound := x.r.FormValue(field.Name); err == nil && bound != "" && bound != field.Value {
		return player, newProblem(http.StatusConflict, "question.closed.title", "question.closed.text")
	}
	return player, err
}

// sign returns a truncated HMAC of text.
func (s *server) sign(text string) string {
	mac := hmac.New(sha256.New, s.key)
	mac.Write([]byte(text))
	return fmt.Sprintf("%.16x", mac.Sum(nil))
}
