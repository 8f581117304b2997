package main

import (
	"bytes"
	"fmt"
	"log"
	"net"
	"net/http"
	"os"
	"runtime/pprof"
	"testing"
)

// The test binary starts itself again to be the server, so that the tests meet
// main with its flags, signals and exit codes, and -race watches it too.
const (
	roleVariable    = "WEB_TEST_ROLE"
	profileVariable = "WEB_TEST_PROFILE"
	yardstickRole   = "yardstick"
	webRole         = "web"
)

func TestMain(m *testing.M) {
	switch os.Getenv(roleVariable) {
	case webRole:
		stop := profileTo(os.Getenv(profileVariable))
		main()
		stop()
	case yardstickRole:
		log.Fatal(serveYardstick())
	default:
		m.Run()
	}
}

func profileTo(path string) (stop func()) {
	if path == "" {
		return func() {}
	}
	file, err := os.Create(path)
	if err == nil {
		err = pprof.StartCPUProfile(file)
	}
	if err != nil {
		log.Fatal(err)
	}
	return pprof.StopCPUProfile
}

// serveYardstick is bare net/http, answering everything with one 4 KB page.
func serveYardstick() error {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return err
	}
	fmt.Println("The yardstick is ready at", localURL(listener.Addr().String()))
	page := bytes.Repeat([]byte("<p>Tallgrass</p>"), 256)
	return http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		_, _ = w.Write(page)
	}))
}

// must is for steps that set a test up: must(step())(t).
func must[T any](value T, err error) func(testing.TB) T {
	return func(tb testing.TB) T {
		tb.Helper()
		check(tb, err)
		return value
	}
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
