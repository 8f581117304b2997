package handlers

import (
	"context"
	"errors"
	"net/http"
	"path"
	"strings"
	"time"

	"golang.org/x/sync/semaphore"
)

const (
	uploadBytesAtOnce = 128 << 20
	smallUpload       = 1 << 20 // these never wait behind large ones that are slow to arrive
	filesReadAtOnce   = 2
	uploadPatience    = 30 * time.Second
	uploadTime        = 5 * time.Minute // for a large file on a slow line
)

// uploadGate bounds the memory that uploads take: the bytes that are arriving,
// and the files that are being read. The rest wait their turn. A zip of pictures
// may take a minute, so those have a queue of their own.
type uploadGate struct{ bytes, files, zips *semaphore.Weighted }

func newUploadGate() *uploadGate {
	return &uploadGate{
		bytes: semaphore.NewWeighted(uploadBytesAtOnce),
		files: semaphore.NewWeighted(filesReadAtOnce),
		zips:  semaphore.NewWeighted(filesReadAtOnce),
	}
}

func holding(x *exchange, room *semaphore.Weighted, size int64, work func() error) error {
	ctx, cancel := context.WithTimeout(x.ctx, uploadPatience)
	defer cancel()
	if room.Acquire(ctx, size) != nil {
		return tooMany(x, "uploads", 5)
	}
	defer room.Release(size)
	return work()
}

var errUploadTooLarge = errors.New("the upload is too large")

// receive takes in an upload's form, and then lets read work on it.
func (s *server) receive(x *exchange, maxBody int64, read func() error) error {
	if err := s.throttle(x, uploading); err != nil {
		return err
	}
	size := x.r.ContentLength
	if size > maxBody {
		return errUploadTooLarge
	}
	if size < 0 {
		size = maxBody
	}
	x.allowTime()

	parseAndRead := func() error {
		if err := x.parseUpload(); err != nil {
			if problemOf(err).status == http.StatusRequestEntityTooLarge {
				return errUploadTooLarge
			}
			return err
		}
		x.allowTime()
		if strings.EqualFold(path.Ext(x.file.name), ".zip") {
			return holding(x, s.uploads.zips, 1, read)
		}
		return holding(x, s.uploads.files, 1, read)
	}
	if size <= smallUpload {
		return parseAndRead()
	}
	return holding(x, s.uploads.bytes, size, parseAndRead)
}

// allowTime starts the clock anew. Where deadlines cannot be moved, the server's own stay in force.
func (x *exchange) allowTime() {
	control := http.NewResponseController(x.w)
	_ = control.SetReadDeadline(time.Now().Add(uploadTime))
	_ = control.SetWriteDeadline(time.Now().Add(uploadTime + 2*uploadPatience))
}
