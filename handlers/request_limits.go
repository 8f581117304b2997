package handlers

import (
	"fmt"
	"math"
	"net/http"
	"strconv"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/time/rate"
)

// limit is a rate. Those counted by address leave room for a class of 300
// behind one router, all starting in the same minute.
type limit struct {
	what      string
	perSecond rate.Limit
	burst     int
	byDevice  bool
}

var (
	newPlayers = &limit{what: "new players from your network", perSecond: 2, burst: 1_000}
	uploading  = &limit{what: "uploads from your network", perSecond: 2, burst: 1_500}
	recovering = &limit{what: "recovery attempts from your network", perSecond: 1, burst: 1_000}
	guessing   = &limit{what: "wrong challenge codes from your network", perSecond: 1, burst: 1_000}
	hosting    = &limit{what: "new challenges from your network", perSecond: 2, burst: 1_000}
	editing    = &limit{what: "edits", perSecond: 20, burst: 2_000, byDevice: true}
	moving     = &limit{what: "moves", perSecond: 30, burst: 300, byDevice: true}
)

type limiterKey struct {
	limit *limit
	who   string
}

type limiters = lru.Cache[limiterKey, *rate.Limiter]

func newLimiters() *limiters {
	const remembered = 50_000
	cache, _ := lru.New[limiterKey, *rate.Limiter](remembered) // fails only on a size below 1
	return cache
}

// throttle counts one request against a limit, and refuses it if that is used up.
func (s *server) throttle(x *exchange, l *limit) error {
	if !s.RateLimits || s.limiter(x, l).Allow() {
		return nil
	}
	return l.refuse(x)
}

// checkUnspent refuses a request if a limit is used up, and counts nothing.
func (s *server) checkUnspent(x *exchange, l *limit) error {
	if !s.RateLimits || s.limiter(x, l).Tokens() >= 1 {
		return nil
	}
	return l.refuse(x)
}

func (s *server) limiter(x *exchange, l *limit) *rate.Limiter {
	key := limiterKey{l, string(x.device)}
	if !l.byDevice {
		key.who = x.client.network()
	}
	limiter, found := s.limiters.Get(key)
	if !found {
		limiter = rate.NewLimiter(l.perSecond, l.burst)
		if earlier, raced, _ := s.limiters.PeekOrAdd(key, limiter); raced {
			limiter = earlier
		}
	}
	return limiter
}

func (l *limit) refuse(x *exchange) error {
	return tooMany(x, l.what, int(math.Ceil(1/float64(l.perSecond))))
}

func tooMany(x *exchange, what string, waitSeconds int) error {
	x.w.Header().Set("Retry-After", strconv.Itoa(waitSeconds))
	return &problem{http.StatusTooManyRequests, "Slow down a little",
		fmt.Sprintf("There are too many %s just now, so nothing was done. Try again in a moment.", what)}
}
