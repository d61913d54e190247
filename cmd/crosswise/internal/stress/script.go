package stress

import (
	"bytes"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"

	"crosswise/solver/words"
)

// scriptFault returns what is wrong with the "#!" line of a program that has
// failed, or nil if that is not to blame. The system's own errors mislead here:
// it says that the script is missing when its interpreter is, and if env cannot
// find the interpreter, that looks like a crash.
func scriptFault(path string, failure error) error {
	head := headOf(path)
	line, _, _ := strings.Cut(string(head), "\n")
	command, isScript := strings.CutPrefix(line, "#!")
	fields := strings.Fields(command)
	unknownText := errors.Is(failure, syscall.ENOEXEC) && !bytes.Contains(head, []byte{0})
	switch {
	case strings.HasPrefix(line, "\uFEFF#!"):
		return words.Error("stress.marked", "file", path)
	case !isScript && unknownText, isScript && len(fields) == 0:
		return words.Error("stress.no-interpreter", "file", path)
	case !isScript:
		return nil
	case strings.HasSuffix(line, "\r"):
		return words.Error("stress.crlf", "file", path)
	}
	if name := missingInterpreter(fields[0], fields[1:]); name != "" {
		return words.Error("stress.missing-interpreter", "file", path, "name", name)
	}
	return nil
}

// headOf returns the start of a file, or nothing if it cannot be read.
func headOf(path string) []byte {
	f, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer f.Close()
	head, _ := io.ReadAll(io.LimitReader(f, 512))
	return head
}

// missingInterpreter returns the program that a "#!" line names, if there is none.
func missingInterpreter(program string, args []string) string {
	if _, err := os.Stat(program); err != nil {
		return program
	}
	if filepath.Base(program) != "env" || len(args) == 0 {
		return ""
	}
	name := args[0]
	if runtime.GOOS == "linux" { // which passes all the rest as one argument
		name = strings.Join(args, " ")
	}
	isSetting := strings.HasPrefix(name, "-") || strings.Contains(name, "=")
	if _, err := exec.LookPath(name); isSetting || !errors.Is(err, exec.ErrNotFound) {
		return ""
	}
	return name
}
