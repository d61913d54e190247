package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"syscall"
	"time"

	"crosswise/solver/words"
	"crosswise/static"
)

// grace is how long downloads get to finish once the server is told to stop.
const grace = 3 * time.Second

// wsaEAddrInUse is what Windows reports in place of syscall.EADDRINUSE.
const wsaEAddrInUse = syscall.Errno(10048)

// serve prints the site's address, and serves it until ctx is done.
func serve(ctx context.Context, bundle *static.Bundle, addr, base string, out io.Writer) error {
	listener, err := net.Listen("tcp", addr)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, wsaEAddrInUse) {
		return words.Error("cli.port-in-use", "address", addr)
	} else if err != nil {
		return err
	}
	server := &http.Server{
		Handler:        bundle.Handler(base),
		ReadTimeout:    10 * time.Second,
		WriteTimeout:   10 * time.Minute, // the WebAssembly over a poor mobile link
		IdleTimeout:    time.Minute,
		MaxHeaderBytes: 64 << 10,
	}
	fmt.Fprintln(out, words.New("cli.serving", "address", "http://"+browsable(listener.Addr().(*net.TCPAddr))+base))

	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()
	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), grace)
	defer cancel()
	if server.Shutdown(ctx) != nil {
		return server.Close()
	}
	return nil
}

// browsable returns a host and port that a browser on this machine can open.
func browsable(addr *net.TCPAddr) string {
	if addr.IP.IsUnspecified() {
		return "localhost:" + strconv.Itoa(addr.Port)
	}
	return addr.String()
}
