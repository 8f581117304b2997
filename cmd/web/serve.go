package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"os"
	"runtime"
	"sync"
	"time"

	"github.com/KimMachineGun/automemlimit/memlimit"

	"github.com/tallgrass/tallgrass/db"
	"github.com/tallgrass/tallgrass/handlers"
)

// shutdownGrace is a little less than the ten seconds that Docker allows.
const shutdownGrace = 8 * time.Second

// serve runs the site until ctx ends, then answers the requests in flight and closes the database.
func serve(ctx context.Context, config settings, stdout, stderr io.Writer) (err error) {
	log := slog.New(slog.NewTextHandler(stderr, &slog.HandlerOptions{Level: config.LogLevel}))
	slog.SetDefault(log)
	site := handlers.Config{
		Log: log, RateLimits: config.RateLimits, TrustedProxies: config.proxies(),
		TimeZone: config.TimeZone.location, DailyDex: config.DailyDex,
		Storage: handlers.StorageLimits{Total: config.MaxStorage, PerAddress: config.AddressStorage, MinFree: config.MinFree},
	}
	if site.Memory, err = memoryToUse(int64(config.Memory), memlimit.FromCgroup); err != nil {
		return err
	}
	if err := limitHeap(site.Memory); err != nil {
		return err
	}
	tuneGC(site.Memory / 8)
	if config.Sprites != "" {
		if site.Sprites, err = os.OpenRoot(config.Sprites); err != nil {
			return fmt.Errorf("the sprites folder cannot be opened: %w", err)
		}
		defer site.Sprites.Close()
	}
	listener, err := listen(config.address())
	if err != nil {
		return err
	}
	defer listener.Close()
	site.NetworkURL = func() string { return networkURL(listener.Addr(), interfaceAddresses) }
	if site.TempDir, err = useTempDir(config.Data); err != nil {
		return err
	}
	if site.Store, err = db.Open(ctx, config.Data); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, site.Store.Close()) }()
	var cleaning sync.WaitGroup
	defer cleaning.Wait()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	cleaning.Go(func() { site.Store.CleanupLoop(ctx) })
	site.Store.LimitCache(site.Memory / 4)
	handler, err := handlers.New(ctx, site)
	if err != nil {
		return err
	}
	// While the writer waits for fsync in C, Go is slow to give its processor to others. A spare one fills that core.
	if os.Getenv("GOMAXPROCS") == "" {
		runtime.GOMAXPROCS(runtime.GOMAXPROCS(0) + 1)
	}

	server := &http.Server{
		Handler:           handler,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      2 * time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	fmt.Fprintln(stdout, "Tallgrass is ready at", localURL(listener.Addr().String()))
	if url := site.NetworkURL(); url != "" {
		fmt.Fprintln(stdout, "Other devices on the network can open", url)
	}
	log.Info("listening", "address", listener.Addr().String(), "data", config.Data, "rate_limits", config.RateLimits,
		"memory_mb", site.Memory>>20)

	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
		log.Info("stopping")
	}
	grace, cancel := context.WithTimeout(context.WithoutCancel(ctx), shutdownGrace)
	defer cancel()
	if err := server.Shutdown(grace); err != nil {
		log.Warn("closing the connections that did not finish", "error", err)
		return server.Close()
	}
	return nil
}

// checkHealth is for containers, whose image has no other HTTP client.
func checkHealth(ctx context.Context, address string) error {
	ctx, cancel := context.WithTimeout(ctx, 4*time.Second)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, localURL(address)+"/healthz", nil)
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("the server answers %s", response.Status)
	}
	return nil
}
