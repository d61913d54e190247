//go:build unix

package stress

import (
	"os"
	"os/exec"
	"syscall"
)

// A family is a process and all that it starts.
type family struct {
	leader    *os.Process
	endStrays func() // ends those that left the process group
}

// start starts a command as the leader of a process group.
func start(cmd *exec.Cmd) (family, error) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	endStrays := adopt(cmd.SysProcAttr)
	err := cmd.Start()
	return family{cmd.Process, endStrays}, err
}

// end kills the family, given a channel that closes once its leader has been
// waited for. Killing fails only where there is nothing left to kill.
func (f family) end(exited <-chan struct{}) {
	_ = syscall.Kill(-f.leader.Pid, syscall.SIGKILL)
	_ = f.leader.Kill()
	<-exited
	f.endStrays()
}
