// Package scan cuts text, as people save it, into lines and cells.
//
// A [Text] reads no further than the line that it is asked for, so a caller
// can refuse a stream by its first line. It keeps what it has read, so a
// caller can try several readings, and can name any place by its offset alone:
// lines and columns are counted only for an error.
//
// [Text.Tidy] takes the notation off a board, whether that is an array in a
// program or a table, and leaves rows of symbols. The result is a Text like any
// other, whose places are still those of what was written.
package scan

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
	"math"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrTooLong is the error of a Text whose input passes its limit.
var ErrTooLong = errors.New("the input is too long")

// A Text is an input in UTF-8, or in UTF-16 with a byte-order mark.
type Text struct {
	input   *io.LimitedReader
	decoded io.Reader
	breaks  []byte // the bytes that end a line
	buf     []byte // everything decoded so far
	err     error

	// A rewritten text knows the input that it came from, and where in that
	// each of its offsets lies.
	written *Text
	origin  func(offset int) int
}

// New returns the text in r, which may hold up to limit bytes. Its lines end
// at LF, CRLF and CR, and at each of the ASCII characters in breaks.
func New(r io.Reader, limit int, breaks string) *Text {
	input := &io.LimitedReader{R: r, N: int64(limit) + 1}
	return &Text{
		input:   input,
		decoded: transform.NewReader(bufio.NewReaderSize(input, 64<<10), unicode.BOMOverride(transform.Nop)),
		breaks:  []byte("\n\r" + breaks),
	}
}

// Err returns what made the text end early, if anything did.
func (t *Text) Err() error {
	if errors.Is(t.err, io.EOF) {
		return nil
	}
	return t.err
}

// All reads the text to its end, and returns it.
func (t *Text) All() []byte {
	t.fill(math.MaxInt)
	return t.buf
}

// Expect makes room for a text of some length, which saves copying as it grows.
func (t *Text) Expect(length int) {
	if more := length - len(t.buf); more >= 0 && t.err == nil {
		t.buf = slices.Grow(t.buf, min(more, int(t.input.N))+slack)
	}
}

// slack is the room beyond what is expected, so that there is always some.
const slack = 4 << 10

// fill reads until the text passes an offset, and reports whether it does.
func (t *Text) fill(offset int) bool {
	for offset >= len(t.buf) && t.err == nil {
		if len(t.buf) == cap(t.buf) {
			t.Expect(2 * len(t.buf))
		}
		var n int
		n, t.err = t.decoded.Read(t.buf[len(t.buf):cap(t.buf)])
		t.buf = t.buf[:len(t.buf)+n]
		if t.input.N == 0 {
			t.err = ErrTooLong
		}
	}
	return offset < len(t.buf)
}

// lineEnd returns the offset of the next line break, or of the text's end. It
// looks through a small window, so that the search for a kind of break that
// the text never uses does not run on to the end for every line.
func (t *Text) lineEnd(offset int) int {
	for t.fill(offset) {
		window := t.buf[offset:min(offset+512, len(t.buf))]
		whole := len(window)
		for _, b := range t.breaks {
			if i := bytes.IndexByte(window, b); i >= 0 {
				window = window[:i]
			}
		}
		offset += len(window)
		if len(window) < whole {
			break
		}
	}
	return offset
}

// First returns the first line that is not blank.
func (t *Text) First() Line { return t.After(Line{}) }

// After returns the next line that is not blank, or an empty one at the end.
func (t *Text) After(previous Line) Line {
	gap := false
	for start := previous.next; t.fill(start); {
		if b := t.buf[start]; b == '\n' || b == '\r' {
			endsCRLF := b == '\n' && start > 0 && t.buf[start-1] == '\r'
			start, gap = start+1, gap || !endsCRLF
			continue
		}
		end := t.lineEnd(start)
		line := Line{Text: t.buf[start:end], Start: start, Gap: gap, next: end + 1}
		line.trim()
		if !line.Empty() {
			return line
		}
		start, gap = end+1, true
	}
	return Line{Start: previous.End(), next: len(t.buf)}
}

// From yields a line and those after it.
func (t *Text) From(first Line) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		for line := first; !line.Empty() && yield(line); {
			line = t.After(line)
		}
	}
}

// Between yields the lines below one and above another. The zero Line stands
// for the text's beginning, and the empty line after the last for its end.
func (t *Text) Between(previous, end Line) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		for line := range t.From(t.After(previous)) {
			if line.Start >= end.Start || !yield(line) {
				return
			}
		}
	}
}

// Place returns the line and column of an offset, as an editor counts them.
func (t *Text) Place(offset int) (line, column int) {
	if t.written != nil {
		return t.written.Place(t.origin(offset))
	}
	before := t.buf[:offset]
	breaks := bytes.Count(before, []byte("\n")) + bytes.Count(before, []byte("\r")) - bytes.Count(before, []byte("\r\n"))
	start := bytes.LastIndexAny(before, "\n\r") + 1
	return breaks + 1, utf8.RuneCount(before[start:]) + 1
}
