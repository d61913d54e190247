//go:build unix && !linux

package stress

import "syscall"

// adopt does nothing here: a process that leaves its group cannot be traced.
func adopt(*syscall.SysProcAttr) (endStrays func()) { return func() {} }
