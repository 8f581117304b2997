package handlers

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net/http"
	"runtime"
	"strconv"
	"time"

	"github.com/tallgrass/tallgrass/game/dex"
	"github.com/tallgrass/tallgrass/internal/picture"
	"github.com/tallgrass/tallgrass/internal/tempfile"
)

// A job's weight is about the most bytes that it can hold. BenchmarkMemory in cmd/web shows whether these suffice.
const (
	smallJob   = 1 << 20   // no more than a page takes, so it does not wait
	largeJob   = 128 << 20 // reading any Pokédex file
	largestJob = 256 << 20 // decoding any picture, or importing any game
	perEntry   = 1_000     // of a Pokédex that is copied or changed

	maxWait = 4 * time.Minute // lets a whole class upload at once
)

var errBusy = errors.New("there was no memory to spare for too long")

// withMemory runs a job once there is room for its weight, in the order of arrival. One that is
// heavier than all the room runs alone. A job must not call withMemory again.
// What it answers is sent afterwards, so that a slow reader keeps nobody waiting.
func (s *server) withMemory(x *exchange, weight int64, job func() error) error {
	if weight <= smallJob {
		return job()
	}
	answer := s.hold(x.w)
	x.w = answer
	defer func() {
		x.w = answer.ResponseWriter
		answer.finish()
	}()
	x.allowTimeToAnswer(maxWait)
	ctx, cancel := context.WithTimeoutCause(x.ctx, maxWait, errBusy)
	defer cancel()
	weight = min(weight, s.jobMemory())
	if s.memory.Acquire(ctx, weight) != nil {
		return context.Cause(ctx)
	}
	defer func() {
		if weight > s.jobMemory()/3 { // or the next job's first large allocation would come on top of this one's garbage
			runtime.GC()
		}
		s.memory.Release(weight)
	}()
	return job()
}

// jobMemory is the room that all jobs share.
func (c Config) jobMemory() int64 { return cmp.Or(c.Memory/4, largeJob) }

// downloadWeight is that of writing a whole Pokédex to a file.
func downloadWeight(d *dex.Dex, withPictures bool) int64 {
	if withPictures {
		return int64(d.Footprint() + len(d.Pictures())*picture.MaxStoredBytes)
	}
	return int64(d.Footprint())
}

// allowTimeToAnswer leaves the client its time to take the answer, after so long a wait.
func (x *exchange) allowTimeToAnswer(wait time.Duration) {
	_ = http.NewResponseController(x.w).SetWriteDeadline(time.Now().Add(wait + transferTime))
}

// heldAnswer keeps an answer in a temporary file until finish. Headers and deadlines pass through.
type heldAnswer struct {
	http.ResponseWriter
	status  int
	content *tempfile.File // nil once it is sent
}

func (s *server) hold(w http.ResponseWriter) *heldAnswer {
	return &heldAnswer{ResponseWriter: w, content: s.temp.New()}
}

func (a *heldAnswer) Unwrap() http.ResponseWriter { return a.ResponseWriter }
func (a *heldAnswer) WriteHeader(status int)      { a.status = cmp.Or(a.status, status) }

// Write stops holding back when the disk is full, so that players can still export their games.
func (a *heldAnswer) Write(data []byte) (int, error) {
	if a.WriteHeader(http.StatusOK); a.content != nil {
		if n, err := a.content.Write(data); err == nil {
			return n, nil
		}
		a.send()
	}
	return a.ResponseWriter.Write(data)
}

// finish sends what was written, which may be nothing.
func (a *heldAnswer) finish() {
	if a.content != nil && a.status != 0 {
		a.Header().Set("Content-Length", strconv.FormatInt(a.content.Size(), 10))
	}
	a.send()
}

func (a *heldAnswer) send() {
	if a.content == nil {
		return
	}
	if a.status != 0 {
		a.ResponseWriter.WriteHeader(a.status)
		_, _ = io.Copy(a.ResponseWriter, a.content.Reader()) // a reader who has left needs no answer
	}
	a.content.Close()
	a.content = nil
}
