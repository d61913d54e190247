// Package slim makes the WebAssembly that Go has linked smaller, above all once
// it is compressed. It changes no code and moves no variable. It drops the
// tables that only add detail to a stack trace, and writes the module's initial
// memory in a form that compresses well.
//
// The program runs as before, but its stack traces have only the names of
// functions: no files, lines, arguments or inlined calls.
package slim

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
)

// From https://webassembly.github.io/spec/core/binary/modules.html.
const (
	preamble    = "\x00asm\x01\x00\x00\x00"
	dataSection = 11
	// A segment of that section is segmentOpen, its address, segmentClose, its
	// length, and its bytes.
	segmentOpen  = "\x00\x41" // active, in memory 0; i32.const
	segmentClose = "\x0b"     // end
)

// longGap is the shortest run of zeros that ends a segment. The linker ends one
// at eight, which suits a file that is not compressed. But zeros compress to
// almost nothing, and the addresses of 100,000 segments do not.
const longGap = 256

var errMalformed = errors.New("not a WebAssembly module as Go's linker writes one")

// Module returns a slimmer copy of a module that was built with GOOS=js.
func Module(wasm []byte) ([]byte, error) {
	before, data, after, err := cutData(wasm)
	if err != nil {
		return nil, err
	}
	memory, err := load(data)
	if err != nil {
		return nil, err
	}
	if err := stripTables(memory); err != nil {
		return nil, fmt.Errorf("%w; build with Go 1.26, or teach package slim this Go's layout", err)
	}
	return slices.Concat(before, sized([]byte{dataSection}, store(memory)), after), nil
}

// cutData returns the content of the data section, and what lies around that section.
func cutData(wasm []byte) (before, data, after []byte, err error) {
	r := reader{rest: wasm}
	r.expect(preamble)
	for r.err == nil {
		before = wasm[:len(wasm)-len(r.rest)]
		id, content := r.number(), r.sized()
		if id == dataSection {
			return before, content, r.rest, r.err
		}
	}
	return nil, nil, nil, r.err
}

// load returns the memory that a data section describes.
func load(data []byte) (memory []byte, err error) {
	r := reader{rest: data}
	for n := r.number(); n > 0 && r.err == nil; n-- {
		r.expect(segmentOpen)
		address := r.number()
		r.expect(segmentClose)
		content := r.sized()
		memory = append(memory, make([]byte, max(0, address+len(content)-len(memory)))...)
		copy(memory[address:], content)
	}
	return memory, r.err
}

// store is the reverse of load.
func store(memory []byte) []byte {
	var segments []byte
	count, gap := 0, make([]byte, longGap)
	for rest := bytes.TrimLeft(memory, "\x00"); len(rest) > 0; count++ {
		content, next, _ := bytes.Cut(rest, gap)
		segments = appendAddress(append(segments, segmentOpen...), len(memory)-len(rest))
		segments = sized(append(segments, segmentClose...), content)
		rest = bytes.TrimLeft(next, "\x00")
	}
	return append(binary.AppendUvarint(nil, uint64(count)), segments...)
}

// sized appends the length of the content, and then the content.
func sized(to, content []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(content))), content...)
}

// appendAddress appends a signed LEB128 number that is not negative.
func appendAddress(to []byte, n int) []byte {
	for ; n >= 0x40; n >>= 7 { // The last byte's bit 0x40 is the sign.
		to = append(to, byte(n)|0x80)
	}
	return append(to, byte(n))
}

// A reader takes a module apart, and remembers whether it met anything unexpected.
type reader struct {
	rest []byte
	err  error
}

func (r *reader) take(n int) (taken []byte) {
	if n > len(r.rest) {
		r.err = errMalformed
		return nil
	}
	taken, r.rest = r.rest[:n], r.rest[n:]
	return taken
}

func (r *reader) expect(s string) {
	if string(r.take(len(s))) != s {
		r.err = errMalformed
	}
}

// number reads an LEB128 number that is not negative.
func (r *reader) number() int {
	n, width := binary.Uvarint(r.rest)
	if width <= 0 || n >= 1<<31 {
		r.err = errMalformed
		return 0
	}
	r.take(width)
	return int(n)
}

func (r *reader) sized() []byte { return r.take(r.number()) }
