//go:build linux

// Meter runs a program on its own standard streams, and writes to descriptor 3
// the nanoseconds that it took, its peak resident bytes and its exit status.
//
// It is a program apart because Linux starts a child's peak memory at that of
// its parent, and the benchmark holds boards of millions of cells.
package main

import (
	"fmt"
	"log"
	"os"
	"syscall"
	"time"
)

func main() {
	began := time.Now()
	child, err := os.StartProcess(os.Args[1], os.Args[1:], &os.ProcAttr{Files: []*os.File{os.Stdin, os.Stdout, os.Stderr}})
	if err != nil {
		log.Fatal(err)
	}
	state, err := child.Wait()
	took := time.Since(began)
	if err != nil {
		log.Fatal(err)
	}
	peak := state.SysUsage().(*syscall.Rusage).Maxrss << 10
	fmt.Fprintln(os.NewFile(3, "figures"), took.Nanoseconds(), peak, state.ExitCode())
}
