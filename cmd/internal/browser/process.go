//go:build unix

package browser

import (
	"net"
	"os"
	"os/exec"
	"sync"
	"syscall"
	"time"
)

// ownGroup makes a command lead a process group, and returns a function that
// kills the group once the command has started. That may be called again.
func ownGroup(cmd *exec.Cmd) (kill func()) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	cmd.WaitDelay = time.Second // A child that left the group may hold its output open.
	return sync.OnceFunc(func() {
		// These fail only for a program that has gone already, and with the news of the signal.
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGKILL)
		_ = cmd.Wait()
	})
}

// startLogged runs a program until the test ends, and records what it prints.
func startLogged(t T, cmd *exec.Cmd) *record {
	t.Helper()
	log, kill := &record{}, ownGroup(cmd)
	cmd.Stdout, cmd.Stderr = log, log
	if err := cmd.Start(); err != nil {
		t.Fatalf(`run "make browsers" first: %v`, err)
	}
	t.Cleanup(kill)
	return log
}

// freeAddress returns a loopback address for a program that cannot pick its own port.
func freeAddress(t T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer listener.Close()
	return listener.Addr().String()
}

// dial waits until a program that has just started is listening.
func dial(t T, address string, log *record) (conn net.Conn) {
	t.Helper()
	err := retry(func() (err error) {
		conn, err = net.Dial("tcp", address)
		return err
	})
	if err != nil {
		t.Fatalf("%v\n%s", err, log.transcript())
	}
	return conn
}

// tempDir returns a folder that lasts until the test ends.
func tempDir(t T) string {
	t.Helper()
	dir, err := os.MkdirTemp("", "crosswise-browser-")
	must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(dir) }) // A browser that was killed may still be writing.
	return dir
}
