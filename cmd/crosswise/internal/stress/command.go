package stress

import (
	"cmp"
	"context"
	"io"
	"os"
	"os/exec"
	"sync"
	"time"

	"crosswise/solver/words"
)

const (
	// maxOutput is a hundred times the longest right answer.
	maxOutput = 1_000_000
	// keptErrors is how much is kept of the end of standard error.
	keptErrors = 2000
	// drainFor bounds the wait for a pipe that some process still holds open,
	// having got out of reach.
	drainFor = 5 * time.Second
)

// Command returns the Program that runs a command, with no shell, for up to a
// time limit. When a run is over, so is every process that it started. Only one
// run may be under way at a time.
func Command(args []string, limit time.Duration) Program {
	return func(ctx context.Context, input string) (Run, error) {
		stdin, err := inputFile(input)
		if err != nil {
			return Run{}, err
		}
		defer os.Remove(stdin.Name())
		defer stdin.Close()

		cmd := exec.Command(args[0], args[1:]...)
		cmd.Stdin = stdin
		return execute(ctx, cmd, limit)
	}
}

// inputFile returns an input as a file, as a contest's judge gives it: some
// programs map their input, or ask for its length.
func inputFile(input string) (*os.File, error) {
	f, err := os.CreateTemp("", "crosswise-stress-")
	if err != nil {
		return nil, err
	}
	_, err = f.WriteString(input)
	if err == nil {
		_, err = f.Seek(0, io.SeekStart)
	}
	if err != nil {
		f.Close()
		os.Remove(f.Name())
		return nil, err
	}
	return f, nil
}

func execute(ctx context.Context, cmd *exec.Cmd, limit time.Duration) (Run, error) {
	var output []byte
	flooded := make(chan struct{})
	stdout, err := newDrain(func(r io.Reader) {
		output, _ = io.ReadAll(io.LimitReader(r, maxOutput+1))
		if len(output) > maxOutput {
			close(flooded)
		}
	})
	if err != nil {
		return Run{}, err
	}
	defer stdout.finish()
	var errorText tail
	stderr, err := newDrain(func(r io.Reader) { _, _ = io.Copy(&errorText, r) })
	if err != nil {
		return Run{}, err
	}
	defer stderr.finish()

	cmd.Stdout, cmd.Stderr = stdout.in, stderr.in
	family, err := start(cmd)
	if err != nil {
		return Run{}, cmp.Or(scriptFault(cmd.Path, err), words.Error("cli.cannot-start", "problem", err.Error()))
	}
	var exit error
	exited := make(chan struct{})
	go func() {
		exit = cmd.Wait()
		close(exited)
	}()
	late := false
	select {
	case <-exited:
	case <-flooded:
	case <-ctx.Done():
	case <-time.After(limit):
		late = true
	}
	family.end(exited)
	stdout.finish()
	stderr.finish()

	run := Run{Output: string(output), Errors: string(errorText)}
	switch {
	case len(output) > maxOutput:
		run.Fault, run.Reason = EndlessOutput, words.New("cli.flooded")
	case late:
		run.Fault, run.Reason = TimeOut, words.New("cli.still-running", "limit", limit.String())
	case exit != nil:
		if err := scriptFault(cmd.Path, exit); err != nil {
			return Run{}, cmp.Or(ctx.Err(), err)
		}
		run.Fault, run.Reason = Crash, words.New("cli.crashed", "status", exit.Error())
	}
	return run, ctx.Err()
}

// A drain is a pipe that is being read. Those of package exec would make the
// program seem to run for as long as any child of its own holds them open.
type drain struct {
	in *os.File
	// finish waits for the reading to end, once nothing more is to be written.
	finish func()
}

func newDrain(read func(io.Reader)) (drain, error) {
	out, in, err := os.Pipe()
	if err != nil {
		return drain{}, err
	}
	done := make(chan struct{})
	go func() {
		read(out)
		close(done)
	}()
	return drain{in, sync.OnceFunc(func() {
		in.Close()
		select {
		case <-done:
		case <-time.After(drainFor):
		}
		out.Close()
		<-done
	})}, nil
}

// A tail keeps the end of what is written to it.
type tail []byte

func (t *tail) Write(text []byte) (int, error) {
	*t = append(*t, text...)
	*t = (*t)[max(0, len(*t)-keptErrors):]
	return len(text), nil
}
