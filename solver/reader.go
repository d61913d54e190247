package solver

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"crosswise/solver/internal/scan"
	"crosswise/solver/puzzle"
)

// maxInput is the most bytes that a reader takes.
const maxInput = 64 << 20

// A reader gives meaning to the lines of a text, in one way. A copy of one that
// has not begun tries another way, and neither disturbs the other.
type reader struct {
	*scan.Text
	Options
	kinds    []*puzzle.Kind // those that the text may hold
	anyCells spellings      // theirs, together

	tidy    bool    // the text's notation has been taken off
	symbols *census // the text's own, if they take the place of the kind's
	several bool    // more may follow a board

	last  scan.Line // the last line that has been read
	found Reading
}

func newReader(input io.Reader, breaks string, o Options) *reader {
	if input == nil {
		input = strings.NewReader("")
	}
	return &reader{Text: scan.New(input, maxInput, breaks), Options: o}
}

const moreText = "more text follows the end; give one at a time, with nothing after it"

// end says what is wrong if anything follows a line.
func (r *reader) end(last scan.Line) error {
	if next := r.After(last); !next.Empty() {
		return r.errorf(next.Start, moreText)
	}
	return nil
}

// firstError returns what kept the text from being read to its end, since a
// fault in what was read may be due to that. Failing that, it returns err.
func (r *reader) firstError(err error) error {
	switch failure := r.Err(); {
	case errors.Is(failure, scan.ErrTooLong):
		return inputError(fmt.Errorf("the input is longer than the limit of %d MiB", maxInput>>20))
	case failure != nil:
		return failure
	}
	return err
}

// checkEncoding says what is wrong if the text is not plain UTF-8. That is the
// cause of whatever else seems wrong with it.
func (r *reader) checkEncoding() error {
	const verdict = "this is not plain UTF-8 text; save it as plain text, in UTF-8"
	text := r.All()
	if err := r.Err(); err != nil {
		return err // no other way of reading should be tried
	}
	if bytes.HasPrefix(text, []byte(`{\rtf`)) {
		return r.errorf(0, "found rich text (RTF), so %s", verdict)
	}
	switch i := bytes.IndexFunc(text, func(r rune) bool { return r == 0 || r == utf8.RuneError }); {
	case i < 0:
		return nil
	case bytes.HasPrefix(text[i:], []byte(string(utf8.RuneError))):
		return r.errorf(i, "found the mark of a lost character, so %s", verdict)
	default:
		return r.errorf(i, "found byte 0x%02X, so %s", text[i], verdict)
	}
}

// errorAt returns an error that points at an offset of the text.
func (r *reader) errorAt(offset int, cause error) error {
	err := inputError(cause)
	err.Line, err.Column = r.Place(offset)
	return err
}

func (r *reader) errorf(offset int, format string, args ...any) error {
	return r.errorAt(offset, fmt.Errorf(format, args...))
}

// quoteFirst names the first character of some text in a way that tells apart
// those that look alike.
func quoteFirst(text []byte) string {
	r, _ := utf8.DecodeRune(text)
	if r >= utf8.RuneSelf {
		return fmt.Sprintf("%q (%U)", r, r)
	}
	return strconv.QuoteRune(r)
}
