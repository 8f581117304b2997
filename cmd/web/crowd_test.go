package main

import (
	"database/sql"
	"errors"
	"net/url"
	"path/filepath"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/game"
)

// crowd is players who obey the coach, as fast as the server answers.
type crowd []*player

// Such players are faster than the limit on moves allows.
const noRateLimits = "--rate-limits=false"

func newCrowd(t *testing.T, server *process) crowd {
	t.Helper()
	players := make(crowd, 8)
	for i := range players {
		players[i] = newPlayer(t, server, game.Adventure, i)
	}
	return players
}

// playUntil lets the players make some moves, and go on while end runs, which must end the server.
func (c crowd) playUntil(t *testing.T, moves int, end func()) {
	t.Helper()
	var underWay, playing sync.WaitGroup
	underWay.Add(len(c))
	for _, p := range c {
		playing.Go(func() {
			err := p.obeyCoach(moves)
			underWay.Done()
			if err != nil {
				t.Error(err)
				return
			}
			for err == nil {
				err = p.obeyCoach(1)
			}
			// Only a broken connection may stop a player.
			if _, broken := errors.AsType[connectionError](err); !broken {
				t.Error(err)
			}
		})
	}
	underWay.Wait()
	defer playing.Wait()
	defer c[0].server.kill()
	end()
}

func (c crowd) moveTo(server *process) {
	for _, p := range c {
		p.moveTo(server)
	}
}

func (p *player) obeyCoach(moves int) error {
	for range moves {
		step, err := strategy(obeyCoach).next(p.game)
		if err == nil {
			_, err = p.play(step)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// resumeFrom checks that the saved game is an earlier one that was played on
// for at most so many moves, and takes it up.
func (p *player) resumeFrom(t *testing.T, earlier game.Game, mostMoves int) {
	t.Helper()
	saved := p.saved(t)
	further := saved.Turn - earlier.Turn
	if further < 0 || further > mostMoves {
		t.Fatalf("the game is saved at turn %d, want %d to %d", saved.Turn, earlier.Turn, earlier.Turn+mostMoves)
	}
	p.game = earlier
	for _, step := range strategy(obeyCoach).plan(t, earlier, further) {
		p.game = step.after
	}
	// A save writes an empty list and a nil one alike.
	if diff := cmp.Diff(p.game.State, saved.State, cmpopts.EquateEmpty(), cmp.Comparer(func(a, b game.Dice) bool { return a == b })); diff != "" {
		t.Fatalf("the saved game differs (-played +saved):\n%s", diff)
	}
}

// openDatabase is another program's connection.
func openDatabase(tb testing.TB, data string) *sql.DB {
	tb.Helper()
	dsn := url.URL{Scheme: "file", Path: filepath.Join(data, db.FileName)}
	pool := must(sql.Open("sqlite3", dsn.String()))(tb)
	pool.SetMaxOpenConns(1)
	tb.Cleanup(func() { check(tb, pool.Close()) })
	return pool
}

func checkIntegrity(t *testing.T, data string) {
	t.Helper()
	pool := openDatabase(t, data)
	defer pool.Close()
	var verdict string
	check(t, pool.QueryRow(`PRAGMA integrity_check`).Scan(&verdict))
	if verdict != "ok" {
		t.Fatal(verdict)
	}
}
