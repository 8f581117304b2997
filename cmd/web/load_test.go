package main

import (
	"database/sql"
	"flag"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

const (
	playersAtOnce = 64
	rounds        = 8
	movesInARound = 60 // a whole Safari
)

var serverProfile = flag.String("server-profile", "", "write the benchmarked server's CPU profile to this absolute `path`")

// load is a server as it comes, rate limits and all, and a kind of player.
type load struct {
	measures
	data     string
	server   *process
	choose   strategy
	open     func(seed int) opening
	language string // as the players' browsers ask for it
	joined   int
	lost     int
}

func newLoad(b *testing.B, choose strategy, open func(seed int) opening) *load {
	data := b.TempDir()
	cmd := command(b, "--data", data)
	cmd.Env = append(cmd.Env, profileVariable+"="+*serverProfile)
	return &load{data: data, server: start(b, cmd), choose: choose, open: open}
}

// round brings in new players and measures their moves, and nothing before or after.
func (l *load) round(b *testing.B) ([]*player, [][]step) {
	players, plans := make([]*player, playersAtOnce), make([][]step, playersAtOnce)
	for i := range players {
		l.joined++
		players[i] = must(l.open(l.joined).join(l.server))(b)
		players[i].language = l.language
		plans[i] = l.choose.plan(b, players[i].game, movesInARound)
	}
	l.add(b, l.server, players, plans)
	database := openDatabase(b, l.data)
	defer database.Close()
	for _, p := range players {
		l.lost += max(0, p.game.Turn-p.savedTurn(b, database))
	}
	return players, plans
}

// savedTurn reads the database, since an open challenge's game has no export.
func (p *player) savedTurn(b *testing.B, database *sql.DB) (turn int) {
	check(b, database.QueryRowContext(b.Context(), `SELECT save ->> 'turn' FROM games WHERE public_id = ?`, p.gameID()).Scan(&turn))
	return turn
}

func (l *load) report(b *testing.B) {
	l.server.stop(b)
	slices.Sort(l.waits)
	moves := len(l.waits)
	p50, p99 := l.waits[moves/2].Seconds(), l.waits[moves*99/100].Seconds()
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(l.perSecond(), "moves/s")
	b.ReportMetric(float64(l.failed), "failed")
	b.ReportMetric(float64(l.lost), "lost")
	b.ReportMetric(p50*1000, "p50-ms")
	b.ReportMetric(p99*1000, "p99-ms")
	b.ReportMetric(p99/p50, "p99/p50")
	b.ReportMetric(float64(l.cpu.Microseconds())/float64(moves), "cpu-µs/move")
	b.ReportMetric(float64(l.bytes)/float64(moves), "B/reply")
	if l.failed+l.lost > 0 {
		b.Errorf("%d moves failed, and %d were lost", l.failed, l.lost)
	}
}

type measures struct {
	waits        []time.Duration
	elapsed, cpu time.Duration
	bytes        int64
	failed       int
}

func (m *measures) perSecond() float64 { return float64(len(m.waits)) / m.elapsed.Seconds() }

// add has all the players play at once, each as fast as the server answers.
func (m *measures) add(b *testing.B, server *process, players []*player, plans [][]step) {
	sittings := make([]sitting, len(players))
	var playing sync.WaitGroup
	cpuBefore, began := server.cpuTime(b), time.Now()
	for i, p := range players {
		playing.Go(func() { sittings[i] = p.playAll(plans[i]) })
	}
	playing.Wait()
	m.elapsed += time.Since(began)
	m.cpu += server.cpuTime(b) - cpuBefore
	for _, s := range sittings {
		m.waits = append(m.waits, s.waits...)
		m.bytes += s.bytes
		if s.err != nil {
			m.failed++
			b.Error(s.err)
		}
	}
}

// sitting is one player's moves, up to the first that failed.
type sitting struct {
	waits []time.Duration
	bytes int64
	err   error
}

func (p *player) playAll(steps []step) (s sitting) {
	for _, step := range steps {
		sent := time.Now()
		size, err := p.play(step)
		if err != nil {
			s.err = err
			break
		}
		s.waits, s.bytes = append(s.waits, time.Since(sent)), s.bytes+size
	}
	return s
}

func (p *process) cpuTime(b *testing.B) time.Duration {
	const tick = 10 * time.Millisecond
	fields := p.procFields(b, "stat", ") ")
	user, system := must(strconv.Atoi(fields[11]))(b), must(strconv.Atoi(fields[12]))(b)
	return time.Duration(user+system) * tick
}

func (p *process) megabytes(b *testing.B, name string) float64 {
	return must(strconv.ParseFloat(p.procFields(b, "status", name+":")[0], 64))(b) * 1024 / 1e6
}

func (p *process) procFields(b *testing.B, file, after string) []string {
	text, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", p.cmd.Process.Pid, file))
	if err != nil {
		b.Skip("the benchmarks need Linux's /proc:", err)
	}
	_, rest, _ := strings.Cut(string(text), after)
	return strings.Fields(rest)
}
