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
	v.t.Helper()
	return v.post("/challenges", fields+"&title=Friday").location()
}

func (v *visitor) join(challengePath, trainer string) *entrant {
	v.t.Helper()
	return v.playing(v.post(challengePath+"/play", "trainer="+url.QueryEscape(trainer)))
}

func (v *visitor) playing(started reply) *entrant {
	v.t.Helper()
	return &entrant{visitor: v, game: strings.TrimSuffix(started.location(), "/hunt")}
}

// throwUntil goes on until so many balls are thrown in all, ten of each kind in turn.
func (e *entrant) throwUntil(throws int, balls []string) *entrant {
	e.t.Helper()
	for ; e.throws < throws; e.throws++ {
		e.post(e.game+"/moves/hunt", fmt.Sprint("turn=", 2*e.throws)).location()
		e.post(e.game+"/moves/throw", fmt.Sprint("turn=", 2*e.throws+1, "&ball=", balls[e.throws/10])).location()
	}
	return e
}

func (e *entrant) quit() *entrant {
	e.t.Helper()
	e.post(e.game+"/moves/quit", fmt.Sprint("confirm=yes&turn=", 2*e.throws)).location()
	return e
}

func (e *entrant) summary() reply { return e.get(e.game + "/summary").expect(http.StatusOK) }

// ranking is a board as "1 Ann, 2 Bo".
func (r reply) ranking() string {
	var rows []string
	for _, row := range r.Find("#ranked tbody tr").EachIter() {
		rows = append(rows, row.Find("[data-rank]").Text()+" "+row.Find("bdi").Text())
	}
	return strings.Join(rows, ", ")
}

func (r reply) ranks(want string) reply {
	r.visitor.t.Helper()
	if got := r.expect(http.StatusOK).ranking(); got != want {
		r.visitor.t.Errorf("the board is %q, want %q", got, want)
	}
	return r
}

func (v *visitor) results(challengePath string) [][]string {
	v.t.Helper()
	text := v.get(challengePath + "/results.csv").expect(http.StatusOK).Body.String()
	rows, err := csv.NewReader(strings.NewReader(strings.TrimPrefix(text, "\uFEFF"))).ReadAll()
	if err != nil {
		v.t.Fatal(err)
	}
	return rows
}

// sureCatches is a Pokédex in which every throw scores 3, whatever the secret seed.
func (v *visitor) sureCatches(name string) (dexID string) {
	v.t.Helper()
	return strings.TrimPrefix(v.upload("/dexes", "1\n1 "+name+" Grass 100", "").location(), "/dexes/")
}

// signInAs joins a visitor to another's player, by a recovery code.
func (v *visitor) signInAs(other *visitor) {
	v.t.Helper()
	v.post("/account/recover", "code="+other.post("/account/code", "confirm=yes").text("#recovery-code")).follow()
}
