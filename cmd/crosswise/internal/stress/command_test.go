//go:build linux

package stress

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"crosswise/solver/words"
)

func TestFaultsAreToldApart(t *testing.T) {
	for script, want := range map[string]Run{
		"cat; echo note >&2":    {Output: "1 1 1\n", Errors: "note\n"},
		"echo oops >&2; exit 3": {Errors: "oops\n", Fault: Crash, Reason: words.New("cli.crashed", "status", "exit status 3")},
		"echo W; kill -KILL $$": {Output: "W\n", Fault: Crash, Reason: words.New("cli.crashed", "status", "signal: killed")},
		"yes >&2 & sleep 0.1":   {},
		"yes":                   {Fault: EndlessOutput, Reason: words.New("cli.flooded")},
	} {
		got, err := Command([]string{"sh", "-c", script}, time.Minute)(t.Context(), "1 1 1\n")
		if strings.HasPrefix(script, "yes") && len(got.Output) <= maxOutput+1 && len(got.Errors) <= keptErrors {
			got.Output, got.Errors = "", ""
		}
		if !reflect.DeepEqual(got, want) || err != nil {
			t.Errorf("%s: got %.200q, %v, want %q", script, got, err, want)
		}
	}
	if got, err := Command([]string{"sleep", "600"}, 10*time.Millisecond)(t.Context(), ""); got.Fault != TimeOut || err != nil {
		t.Errorf("sleeping: got %q, %v", got, err)
	}
	if _, err := Command([]string{t.TempDir()}, time.Minute)(t.Context(), ""); err == nil {
		t.Error("a folder ran as a program")
	}
}

func TestNoShellReadsTheArguments(t *testing.T) {
	const odd = "$HOME; * `date`"
	if got, err := Command([]string{"echo", odd}, time.Minute)(t.Context(), ""); got.Output != odd+"\n" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestNoDescendantOutlivesARun(t *testing.T) {
	bystander := exec.CommandContext(t.Context(), "sleep", "600")
	if err := bystander.Start(); err != nil {
		t.Fatal(err)
	}
	// A child, and a grandchild in a session of its own, write down their ids.
	const family = `sleep 600 & echo $! >"$0"
		setsid sh -c 'sleep 600 & echo $! >>"$0"; wait' "$0" &
		until [ $(wc -l <"$0") = 2 ]; do sleep 0.01; done
		`
	for ending, want := range map[string]Fault{"true": "", "exit 1": Crash, "yes": EndlessOutput, "wait": Crash} {
		file := filepath.Join(t.TempDir(), "ids")
		ids := func() []string {
			text, _ := os.ReadFile(file)
			return strings.Fields(string(text))
		}
		ctx, interrupt := context.WithCancel(t.Context())
		if ending == "wait" {
			go func() {
				for len(ids()) < 2 && ctx.Err() == nil {
					time.Sleep(time.Millisecond)
				}
				interrupt()
			}()
		}
		got, err := Command([]string{"sh", "-c", family + ending, file}, time.Minute)(ctx, "")
		interrupt()
		if got.Fault != want || errors.Is(err, context.Canceled) != (ending == "wait") || len(ids()) != 2 {
			t.Errorf("%s: got %q, %v, with the processes %v", ending, got.Fault, err, ids())
		}
		for _, id := range ids() {
			if pid, _ := strconv.Atoi(id); syscall.Kill(pid, 0) == nil {
				t.Errorf("%s: process %d is left", ending, pid)
			}
		}
	}
	if err := bystander.Process.Signal(syscall.Signal(0)); err != nil {
		t.Errorf("a process that the program did not start was ended: %v", err)
	}
}
