package slim

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
	"testing"
)

// These tests need only Go. TestSlimProgramRunsAsBefore, in cmd/internal/e2e,
// runs the same program.
var trial = sync.OnceValue(func() []byte {
	dir := must(os.MkdirTemp("", "crosswise-slim-"))
	defer os.RemoveAll(dir)
	file := filepath.Join(dir, "trial.wasm")
	build := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", file, "./testdata/trial")
	build.Env, build.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	return must(os.ReadFile(must(file, build.Run())))
})

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func memoryOf(wasm []byte) []byte {
	_, data, _, err := cutData(wasm)
	return must(load(must(data, err)))
}

func TestOnlyTheRuntimesTablesChange(t *testing.T) {
	slimmed := must(Module(trial()))
	before, _, after, _ := cutData(trial())
	if !bytes.HasPrefix(slimmed, before) || !bytes.HasSuffix(slimmed, after) {
		t.Error("a section other than the data has changed")
	}
	was, is := memoryOf(trial()), memoryOf(slimmed)
	dir, _, err := findTables(was)
	if err != nil {
		t.Fatal(err)
	}
	if !bytes.Equal(was[:dir.Units.At], is[:dir.Units.At]) || !bytes.Equal(was[dir.End:], is[dir.End:]) {
		t.Error("memory outside the tables has changed")
	}
	if file := []byte("trial/main.go"); !bytes.Contains(was, file) || bytes.Contains(is, file) {
		t.Errorf("%s must be named before, and not after", file)
	}
	if saved := len(trial()) - len(slimmed); saved < len(trial())/10 {
		t.Errorf("saved only %d bytes of %d", saved, len(trial()))
	}
}

func TestSegmentsKeepTheirAddresses(t *testing.T) {
	// An address gains a byte at 64 and at 8192, since it is signed.
	for _, address := range []int{0, 63, 64, 127, 128, 8191, 8192} {
		for _, gap := range []int{0, longGap - 1, longGap, longGap + 1} {
			memory := slices.Concat(make([]byte, address), []byte{1}, make([]byte, gap), []byte{2})
			if !bytes.Equal(must(load(store(memory))), memory) {
				t.Errorf("bytes at %d, with %d zeros between, have moved", address, gap)
			}
		}
	}
	if got := appendAddress(nil, 64); !bytes.Equal(got, []byte{0xc0, 0}) {
		t.Errorf("64 is written as %x", got)
	}
}

func TestWhatIsNotAModuleIsRefused(t *testing.T) {
	for name, wasm := range map[string][]byte{
		"nothing":         nil,
		"text":            []byte("<!doctype html>"),
		"no data":         []byte(preamble),
		"cut short":       trial()[:len(trial())-1000],
		"passive segment": []byte(preamble + "\x0b\x04\x01\x01\x01x"),
	} {
		if _, err := Module(wasm); !errors.Is(err, errMalformed) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestAnotherLayoutIsRefused(t *testing.T) {
	memory := memoryOf(trial())
	dir, _, err := findTables(memory)
	if err != nil {
		t.Fatal(err)
	}
	directoryAt := bytes.Index(memory, le.AppendUint64(le.AppendUint64(nil, dir.Header), dir.Names.At))
	changes := map[string]func(m []byte){
		"another magic":       func(m []byte) { m[dir.Header]++ },
		"more functions":      func(m []byte) { m[dir.Header+8]++ },
		"buckets of one each": func(m []byte) { m[dir.Buckets+bucketSize*bucketsEach] = bucketsEach },
	}
	for name, word := range map[string]int{"first": 1, "early": 5, "late": 30} {
		changes["a new field, "+name] = func(m []byte) {
			at := directoryAt + 8*word
			copy(m[at+8:at+400], m[at:])
			clear(m[at : at+8])
		}
	}
	for name, change := range changes {
		changed := slices.Clone(memory)
		change(changed)
		if err := stripTables(changed); !errors.Is(err, errLayout) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
