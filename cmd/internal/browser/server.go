//go:build unix

package browser

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
)

// Path returns the absolute path of a file of the checkout, such as "bin/crosswise".
func Path(name string) string {
	return filepath.Join(root(), name)
}

// root is the nearest folder with a go.mod, or failing that the working directory.
var root = sync.OnceValue(func() string {
	dir, _ := os.Getwd()
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
	}
	return "."
})

// A Server is a running crosswise-server.
type Server struct {
	URL  string // of the page, ending in a slash
	stop func() error
}

// StartServer runs bin/crosswise-server on a free loopback port.
func StartServer(args ...string) (*Server, error) {
	return StartProgram(Path("bin/crosswise-server"), args...)
}

// StartProgram is StartServer for another build of the server.
func StartProgram(program string, args ...string) (*Server, error) {
	cmd := exec.Command(program, append([]string{"--addr", "127.0.0.1:0"}, args...)...)
	cmd.Stderr = os.Stderr
	out, err := cmd.StdoutPipe()
	if err != nil {
		return nil, err
	}
	if err := cmd.Start(); err != nil {
		return nil, fmt.Errorf(`run "make build" first: %w`, err)
	}
	stop := sync.OnceValue(func() error { return errors.Join(cmd.Process.Signal(syscall.SIGTERM), cmd.Wait()) })
	line, _ := bufio.NewReader(out).ReadString('\n')
	url, ok := strings.CutPrefix(strings.TrimSpace(line), "Crosswise is at ")
	if !ok {
		return nil, errors.Join(fmt.Errorf("%s printed %q and not its address", program, line), stop())
	}
	return &Server{URL: url, stop: stop}, nil
}

// Stop signals the server, waits until its process has gone, and reports
// whether it left cleanly. It may be called more than once.
func (s *Server) Stop() error {
	return s.stop()
}
