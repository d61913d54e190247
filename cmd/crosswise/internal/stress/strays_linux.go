package stress

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"
)

// adopt makes the orphans of a command this process's children, where even those
// that left its group can be found, and returns the function that ends them.
func adopt(attributes *syscall.SysProcAttr) (endStrays func()) {
	attributes.Pdeathsig = syscall.SIGKILL // for when this process is killed outright
	// If the kernel refuses, there is still the process group.
	_ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
	// A shell may have handed on children of its own, as for "> >(tee log)".
	others := children()
	return func() {
		// Each death hands on the next generation.
		for killed := true; killed; {
			killed = false
			for _, pid := range children() {
				if !slices.Contains(others, pid) && syscall.Kill(pid, syscall.SIGKILL) == nil {
					_, _ = syscall.Wait4(pid, nil, 0, nil)
					killed = true
				}
			}
		}
	}
}

func children() (pids []int) {
	lists, _ := filepath.Glob("/proc/self/task/*/children")
	for _, name := range lists {
		list, _ := os.ReadFile(name) // a thread may have ended since
		for field := range strings.FieldsSeq(string(list)) {
			if pid, err := strconv.Atoi(field); err == nil {
				pids = append(pids, pid)
			}
		}
	}
	return pids
}
