package solver

import (
	"errors"
	"fmt"
	"hash/crc32"
	"strconv"
	"strings"
	"time"
	"unicode"

	"crosswise/solver/internal/pack"
	"crosswise/solver/puzzle"
)

// A Link is a puzzle with what may be shared along with it.
type Link struct {
	Puzzle puzzle.Puzzle

	// The rest is optional.

	Position puzzle.Grid // one that [puzzle.Fits] the puzzle
	Level    puzzle.Level
	Date     string // that of a daily puzzle, as "2006-01-02"
}

// linkVersion numbers the format, which is fixed for good:
//
//	NAME/1/ROWSxCOLS[nCOUNT]/CELLS[/pPOSITION][/lLEVEL][/DATE]/CHECK
//
// CHECK is eight hexadecimal digits. No other part can begin with eight, so a
// link that is cut anywhere lacks its check for certain, not just very likely.
const linkVersion = 1

var errDamagedLink = errors.New("the link is cut short or mistyped")

// Fragment returns the part of the link's URL after the '#'. Equal links have
// equal fragments, in every release.
func (l Link) Fragment() string {
	kind, board := l.Puzzle.Kind(), l.Puzzle.Board()
	size := fmt.Sprintf("%dx%d", board.Grid.Rows, board.Grid.Cols)
	if kind.Counted {
		size += "n" + strconv.Itoa(board.Count)
	}
	blank := puzzle.NewGrid(board.Grid.Size, kind.Symbols[0])
	parts := []string{kind.Name, strconv.Itoa(linkVersion), size, pack.Encode(blank.Cells, board.Grid.Cells, kind.Symbols)}
	if !l.Position.IsZero() {
		parts = append(parts, "p"+pack.Encode(puzzle.Start(l.Puzzle).Cells, l.Position.Cells, kind.Marks))
	}
	if l.Level != puzzle.Unrated {
		parts = append(parts, levelPart(l.Level))
	}
	if l.Date != "" {
		parts = append(parts, l.Date)
	}
	body := strings.Join(parts, "/")
	return body + "/" + checkValue(body)
}

func levelPart(level puzzle.Level) string { return "l" + string(level[:1]) }

func checkValue(body string) string { return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(body))) }

// ParseLink reads a whole URL, or a fragment with or without its '#'. It
// ignores a query, and any white space and punctuation around the link. The
// error is an [*InputError], which wraps a [*SizeError] for a board with more
// than maxSide rows or columns.
func ParseLink(link string, maxSide int) (Link, error) {
	l, err := parseFragment(fragmentOf(link), maxSide)
	if err != nil {
		return Link{}, inputError(err)
	}
	return l, nil
}

// fragmentOf strips a pasted link down to its fragment.
func fragmentOf(link string) string {
	if _, fragment, ok := strings.Cut(link, "#"); ok {
		link = fragment
	}
	link, _, _ = strings.Cut(link, "?")
	return strings.TrimFunc(link, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// isLink reports whether a line was meant as a link, whole or damaged.
func isLink(line string) bool {
	if address, _, ok := strings.Cut(line, "#"); ok && strings.Contains(address, "://") {
		return true
	}
	name, rest, _ := strings.Cut(fragmentOf(line), "/")
	version, _, _ := strings.Cut(rest, "/")
	_, err := strconv.Atoi(version)
	return err == nil && Lookup(strings.ToLower(name)) != nil
}

func parseFragment(fragment string, maxSide int) (Link, error) {
	const mostParts = 8
	parts := strings.SplitN(fragment, "/", mostParts)
	if len(parts) < 2 {
		return Link{}, errors.New("the link holds no puzzle, or is cut short")
	}
	kind := Lookup(parts[0])
	if kind == nil {
		return Link{}, errors.New("the link names no puzzle that this version of Crosswise knows")
	}
	// The version comes before the check, which a later format may do otherwise.
	if version, _ := strconv.Atoi(parts[1]); version > linkVersion {
		return Link{}, errors.New("the link was made by a newer version of Crosswise; update to open it")
	}
	body, check := fragment[:strings.LastIndexByte(fragment, '/')], parts[len(parts)-1]
	if len(parts) < 5 || check != checkValue(body) {
		return Link{}, errDamagedLink
	}

	p, err := parseBoard(kind, parts[2], parts[3], maxSide)
	if err != nil {
		return Link{}, err
	}
	link := Link{Puzzle: p}
	for _, part := range parts[4 : len(parts)-1] {
		if err := link.parseOption(part); err != nil {
			return Link{}, err
		}
	}
	// Only one spelling is valid, so the steps above need not be strict.
	if link.Fragment() != fragment {
		return Link{}, errDamagedLink
	}
	return link, nil
}

func parseBoard(kind *puzzle.Kind, sizePart, cells string, maxSide int) (puzzle.Puzzle, error) {
	sizePart, countPart, _ := strings.Cut(sizePart, "n")
	rowsPart, colsPart, _ := strings.Cut(sizePart, "x")
	// What is not a number reads as 0, and is refused further on.
	rows, _ := strconv.Atoi(rowsPart)
	cols, _ := strconv.Atoi(colsPart)
	count, _ := strconv.Atoi(countPart)

	size := puzzle.Size{Rows: rows, Cols: cols}
	if err := checkSize(size, maxSide); err != nil {
		return nil, err
	}
	grid := puzzle.NewGrid(size, kind.Symbols[0])
	if !pack.Decode(grid.Cells, cells, kind.Symbols) {
		return nil, errDamagedLink
	}
	return kind.New(puzzle.Board{Grid: grid, Count: count})
}

func (l *Link) parseOption(part string) error {
	if cells, ok := strings.CutPrefix(part, "p"); ok {
		l.Position = puzzle.Start(l.Puzzle)
		if !pack.Decode(l.Position.Cells, cells, l.Puzzle.Kind().Marks) || !puzzle.Fits(l.Puzzle, l.Position) {
			return errors.New("the link's position does not fit its puzzle")
		}
		return nil
	}
	for _, level := range puzzle.Levels() {
		if part == levelPart(level) {
			l.Level = level
			return nil
		}
	}
	if _, err := time.Parse(time.DateOnly, part); err != nil {
		return errDamagedLink
	}
	l.Date = part
	return nil
}
