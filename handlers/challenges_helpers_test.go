package handlers

import (
	"encoding/csv"
	"fmt"
	"net/http"
	"net/url"
	"strings"
)

// Orders in which to throw a Safari's balls.
var (
	worstFirst = []string{"poke", "great", "ultra"}
	bestFirst  = []string{"ultra", "great", "poke"}
)

// entrant is a visitor with a Safari.
type entrant struct {
	*visitor
	game   string
	throws int
}

func (v *visitor) host(fields string) string {
	v.T.Helper()
	return v.Post("/challenges", fields+"&title=Friday").Location()
}

func (v *visitor) join(challengePath, trainer string) *entrant {
	v.T.Helper()
	return v.playing(v.Post(challengePath+"/play", "trainer="+url.QueryEscape(trainer)))
}

func (v *visitor) playing(started reply) *entrant {
	v.T.Helper()
	return &entrant{visitor: v, game: strings.TrimSuffix(started.Location(), "/hunt")}
}

// throwUntil goes on until so many balls are thrown in all, ten of each kind in turn.
func (e *entrant) throwUntil(throws int, balls []string) *entrant {
	e.T.Helper()
	for ; e.throws < throws; e.throws++ {
		e.Post(e.game+"/moves/hunt", fmt.Sprint("turn=", 2*e.throws)).Location()
		e.Post(e.game+"/moves/throw", fmt.Sprint("turn=", 2*e.throws+1, "&ball=", balls[e.throws/10])).Location()
	}
	return e
}

func (e *entrant) quit() *entrant {
	e.T.Helper()
	e.Post(e.game+"/moves/quit", fmt.Sprint("confirm=yes&turn=", 2*e.throws)).Location()
	return e
}

func (e *entrant) summary() reply { return e.Get(e.game + "/summary").Expect(http.StatusOK) }

// ranking is a board as "1 Ann, 2 Bo".
func ranking(r reply) string {
	var rows []string
	for _, row := range r.Find("#ranked tbody tr").EachIter() {
		rows = append(rows, row.Find("[data-rank]").Text()+" "+row.Find("bdi").Text())
	}
	return strings.Join(rows, ", ")
}

func wantRanking(r reply, want string) reply {
	r.Client.T.Helper()
	if got := ranking(r.Expect(http.StatusOK)); got != want {
		r.Client.T.Errorf("the board is %q, want %q", got, want)
	}
	return r
}

func (v *visitor) results(challengePath string) [][]string {
	return v.csv(challengePath + "/results.csv")
}

func (v *visitor) csv(path string) [][]string {
	v.T.Helper()
	text := v.Get(path).Expect(http.StatusOK).Body.String()
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(text, "\uFEFF"))).ReadAll()
	if err != nil {
		v.T.Fatal(err)
	}
	return rows
}

// sureCatches is a Pokédex in which every throw scores 3, whatever the secret seed.
func (v *visitor) sureCatches(name string) (dexID string) {
	v.T.Helper()
	return strings.TrimPrefix(v.Upload("/dexes", "1\n1 "+name+" Grass 100", "").Location(), "/dexes/")
}

// signInAs joins a visitor to another's player, by a recovery code.
func (v *visitor) signInAs(other *visitor) {
	v.T.Helper()
	v.Post("/account/recover", "code="+other.Post("/account/code", "confirm=yes").Text("#recovery-code")).Follow()
}
