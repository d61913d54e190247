package solver

import (
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strconv"
	"unicode/utf8"

	"crosswise/solver/internal/scan"
	"crosswise/solver/puzzle"
)

// maxInput is the most bytes that Read and ReadAnswer take.
const maxInput = 64 << 20

// Read reads one puzzle of a kind: a contest input, a link or a Flip game ID.
// If kind is nil, the text decides it, and an [*AmbiguousError] lists the kinds
// if several fit. Any other fault in the text is an [*InputError], and so is a
// text of more than 64 MiB. A board with more than maxSide rows or columns is
// refused as soon as its size is known, and the error then wraps a [*SizeError].
func Read(r io.Reader, kind *puzzle.Kind, maxSide int) (Link, error) {
	text := reader{scan.New(r, maxInput, ""), maxSide}
	link, err := text.link(kind)
	if err := text.firstError(err); err != nil {
		return Link{}, err
	}
	return link, nil
}

// A reader gives meaning to the lines of a text.
type reader struct {
	*scan.Text
	maxSide int
}

func (r reader) link(kind *puzzle.Kind) (Link, error) {
	kinds := Kinds()
	if kind != nil {
		kinds = []*puzzle.Kind{kind}
	}
	var anyCells spellings
	for _, kind := range kinds {
		anyCells = append(anyCells, spellingsOf(kind.Symbols)...)
	}
	start := r.skipTitles(anyCells, func(line scan.Line) bool {
		_, isFlip := findFlipID(line)
		return isFlip || isLink(string(line.Text))
	})

	var link Link
	var err error
	if id, ok := findFlipID(start); ok {
		link.Puzzle, err = r.flip(start, id)
	} else if text := string(start.Text); isLink(text) {
		if link, err = parseFragment(fragmentOf(text), r.maxSide); err != nil {
			err = r.errorAt(start.Start, err)
		}
	} else {
		link.Puzzle, err = r.recognise(kinds, start)
		return link, err
	}
	if err != nil {
		return Link{}, err
	}
	if found := link.Puzzle.Kind(); !slices.Contains(kinds, found) {
		return Link{}, r.errorf(start.Start, "this is a %s puzzle, not %s", title(found), title(kind))
	}
	return link, r.end(start)
}

// recognise reads a contest input as each of some kinds. If it is none of
// them, the error is that of the kind which it came closest to.
func (r reader) recognise(kinds []*puzzle.Kind, start scan.Line) (puzzle.Puzzle, error) {
	var (
		found     puzzle.Puzzle
		fitting   []*puzzle.Kind
		closest   error
		closeness []int
	)
	for _, kind := range kinds {
		p, err := r.puzzle(kind, start)
		if err == nil {
			found, fitting = p, append(fitting, kind)
		} else if c := r.closeness(kind, start, err); slices.Compare(c, closeness) > 0 {
			closest, closeness = err, c
		}
	}
	switch len(fitting) {
	case 0:
		return nil, closest
	case 1:
		return found, nil
	}
	return nil, &AmbiguousError{fitting}
}

// closeness ranks a failed reading. An error that no other kind could better
// comes first; the rest go by the cells of the kind in what should be the first
// row, and then by the lines that the reading got through.
func (r reader) closeness(kind *puzzle.Kind, start scan.Line, err error) []int {
	if _, wellWritten := errors.AsType[ruleError](err); wellWritten || errors.Is(err, errNoGrid) {
		return []int{math.MaxInt}
	}
	row := start
	// A size that is refused must not wait for more of the stream.
	if _, tooLarge := errors.AsType[*SizeError](err); !tooLarge && beginsWithNumbers(start) {
		row = r.After(start)
	}
	fault, _ := errors.AsType[*InputError](err)
	return []int{spellingsOf(kind.Symbols).of(row).Count(row.Text), fault.Line}
}

// A ruleError is a kind's objection to a board that is well written.
type ruleError struct{ error }

func (e ruleError) Unwrap() error { return e.error }

func (r reader) puzzle(kind *puzzle.Kind, start scan.Line) (puzzle.Puzzle, error) {
	board, err := r.board(kind, start)
	if err != nil {
		return nil, err
	}
	p, err := kind.New(board)
	if err != nil {
		// The cells are known to be valid, so the size or the count is at fault.
		return nil, r.errorAt(start.Start, ruleError{err})
	}
	return p, nil
}

func (r reader) board(kind *puzzle.Kind, start scan.Line) (board puzzle.Board, err error) {
	cells := spellingsOf(kind.Symbols)
	if !r.isSizeLine(start, cells) {
		if kind.Counted && !r.First().Empty() {
			if start.Empty() {
				start = r.First()
			}
			return board, r.errorf(start.Start, "%s", sizeLineRule(kind))
		}
		if board.Grid, err = r.unsizedGrid(start, cells); err != nil {
			return board, err
		}
		return board, r.checkOneBoard(start, board.Grid.Size)
	}

	size, count, rest, err := r.sizeLine(kind, start)
	if err != nil {
		return board, err
	}
	if kind.Counted && rest.Empty() && r.After(rest).Empty() {
		return puzzle.Board{Grid: puzzle.NewGrid(size, kind.Symbols[0]), Count: count}, nil
	}
	grid, err := r.sizedGrid(size, rest, cells)
	return puzzle.Board{Grid: grid, Count: count}, err
}

// end says what is wrong if anything follows a line.
func (r reader) end(last scan.Line) error {
	if next := r.After(last); !next.Empty() {
		return r.errorf(next.Start, "more text follows the end; give one at a time, with nothing after it")
	}
	return nil
}

// firstError returns what kept the text from being read to its end, since a
// fault in what was read may be due to that. Failing that, it returns err.
func (r reader) firstError(err error) error {
	switch failure := r.Err(); {
	case errors.Is(failure, scan.ErrTooLong):
		return inputError(fmt.Errorf("the input is longer than the limit of %d MiB", maxInput>>20))
	case failure != nil:
		return failure
	}
	return err
}

// errorAt returns an error that points at an offset of the text.
func (r reader) errorAt(offset int, cause error) error {
	err := inputError(cause)
	err.Line, err.Column = r.Place(offset)
	return err
}

func (r reader) errorf(offset int, format string, args ...any) error {
	return r.errorAt(offset, fmt.Errorf(format, args...))
}

// quoteFirst names the first character of some text in a way that tells apart
// those that look alike.
func quoteFirst(text []byte) string {
	r, size := utf8.DecodeRune(text)
	switch {
	case r == utf8.RuneError && size == 1, r == 0:
		return fmt.Sprintf("byte 0x%02X (save the text as UTF-8)", text[0])
	case r >= utf8.RuneSelf:
		return fmt.Sprintf("%q (%U)", r, r)
	}
	return strconv.QuoteRune(r)
}
