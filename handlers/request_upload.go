package handlers

import (
	"errors"
	"net/http"
	"time"

	"github.com/tallgrass/tallgrass/internal/memory"
)

const (
	transferTime   = 5 * time.Minute // for a large file on a slow line
	bytesInTransit = 2 << 30         // on disk
)

var errUploadTooLarge = errors.New("the upload is too large")

// receive takes in an upload's form, and then calls read. An upload takes no memory
// until read asks for some, so one that is slow to arrive holds up nobody.
func (s *server) receive(x *exchange, maxBody int64, read func(*uploadForm) error) error {
	if err := s.throttle(x, uploading); err != nil {
		return err
	}
	if x.r.ContentLength > maxBody {
		return errUploadTooLarge
	}
	if err := s.quota(x).checkBeforeReceiving(); err != nil {
		return err
	}
	// Where deadlines cannot be moved, the server's own stay in force.
	_ = http.NewResponseController(x.w).SetReadDeadline(time.Now().Add(transferTime))
	x.allowTimeToAnswer(transferTime)
	form := &uploadForm{spool: s.spool}
	defer form.close()
	if err := form.parse(x.r); err != nil {
		return err
	}
	x.allowTimeToAnswer(2 * memory.Patience)
	return read(form)
}

// working runs a job that takes cost bytes of memory, when there is room for it.
// What the job answers is sent afterwards, so that a slow reader keeps nobody waiting.
func (s *server) working(x *exchange, cost int64, job func() error) error {
	x.allowTimeToAnswer(memory.Patience)
	answer := &heldAnswer{ResponseWriter: x.w}
	x.w = answer
	defer func() {
		x.w = answer.ResponseWriter
		_ = answer.send() // a reader who has left needs no answer
	}()
	return s.work.Do(x.ctx, cost, job)
}

// allowTimeToAnswer leaves the client its time to take the answer, after so long a wait.
func (x *exchange) allowTimeToAnswer(wait time.Duration) {
	_ = http.NewResponseController(x.w).SetWriteDeadline(time.Now().Add(wait + transferTime))
}
