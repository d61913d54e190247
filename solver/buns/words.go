package buns

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"crosswise/solver/puzzle"
)

// The limits of the variants.
const (
	MaxStates = 5
	MaxMask   = 7 // the longest side of a mask
	// MaxVariantSide is the longest side of a board that has holes, or whose
	// rules change more than the aim.
	MaxVariantSide = 32
)

// The values of the words aim and reach that are names. An aim can also be a
// state or a picture, and a reach a mask.
const (
	AimSame       = "same"
	ReachCross    = "cross"
	ReachDiagonal = "diagonal"
	ReachSquare   = "square"
	ReachLines    = "lines"
	ReachRook     = "rook" // as ReachLines, without the pressed cell
)

var namedMasks = map[string]string{
	ReachCross:    "010/111/010",
	ReachDiagonal: "101/010/101",
	ReachSquare:   "111/111/111",
}

// Rules say what a press does and what it takes to win. They come from
// [ParseRules], so they are always valid, and == tells whether two are the same.
// The zero Rules are the classic ones.
type Rules struct {
	// Each is in its one spelling, and zero for the default.
	aim, reach string
	wrap       bool
	states     int
}

// ParseRules reads rule words, in any order and case, with spaces or commas
// between them:
//
//	aim=1              every cell ends in that state; off and on mean 0 and 1
//	aim=same           all cells end alike
//	aim=110/0-1/010    a picture of the board's size, with - on the holes
//	reach=diagonal     or cross, square, lines or rook
//	reach=010/101/010  a mask with odd sides, centred on the pressed cell
//	wrap               the edges join
//	states=3           a press adds 1, modulo the number of states
func ParseRules(words string) (Rules, error) {
	var r Rules
	said := map[string]Rules{}
	for _, word := range splitWords(words) {
		key, alone, err := parseWord(word)
		if err != nil {
			return Rules{}, err
		}
		if earlier, ok := said[key]; ok && earlier != alone {
			return Rules{}, fmt.Errorf("the rules give two values for %s", key)
		}
		said[key] = alone
		r = Rules{cmp.Or(r.aim, alone.aim), cmp.Or(r.reach, alone.reach), r.wrap || alone.wrap, cmp.Or(r.states, alone.states)}
	}
	for state := r.States(); state <= 9; state++ {
		if strings.Contains(r.aim, strconv.Itoa(state)) {
			return Rules{}, fmt.Errorf("the aim names state %d, but the states are 0 to %d; states=N sets their number", state, r.States()-1)
		}
	}
	return r, nil
}

// IsRuleWords tells rules from other text, such as a title. It reports whether
// there are words, and each has the form of a rule, whatever its value.
func IsRuleWords(text string) bool {
	words := splitWords(text)
	return len(words) > 0 && !slices.ContainsFunc(words, func(word string) bool { return keyOf(word) == "" })
}

func splitWords(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
}

// keyOf returns what a word sets, or "" if it is no rule word.
func keyOf(word string) string {
	key, _, valued := strings.Cut(word, "=")
	if word == "wrap" || valued && slices.Contains([]string{"aim", "reach", "states"}, key) {
		return key
	}
	return ""
}

// parseWord returns what a word sets, and the rules that it gives alone.
func parseWord(word string) (key string, alone Rules, err error) {
	_, value, _ := strings.Cut(word, "=")
	key = keyOf(word)
	switch key {
	case "aim":
		alone.aim, err = parseAim(value)
	case "reach":
		alone.reach, err = parseReach(value)
	case "wrap":
		alone.wrap = true
	case "states":
		alone.states, err = parseStates(value)
	default:
		err = fmt.Errorf("%.24q is no rule: the words are aim=…, reach=…, wrap and states=…", word)
	}
	return key, alone, err
}

func parseAim(value string) (string, error) {
	switch value {
	case "0", "off":
		return "", nil
	case "on":
		return "1", nil
	case AimSame:
		return value, nil
	}
	if strings.Trim(value, "0123456789-/") != "" || !strings.ContainsAny(value, "0123456789") {
		return "", fmt.Errorf("the aim is a state, off, on, same or a picture such as 110/001/010, not %.24q", value)
	}
	var picture puzzle.Grid
	if picture.UnmarshalText([]byte(value)) != nil {
		return "", errors.New("the rows of the aim's picture differ in length")
	}
	return value, nil
}

func parseReach(value string) (string, error) {
	switch value {
	case ReachCross:
		return "", nil
	case ReachDiagonal, ReachSquare, ReachLines, ReachRook:
		return value, nil
	}
	var mask puzzle.Grid
	switch {
	case value == "" || strings.Trim(value, "01/") != "":
		return "", fmt.Errorf("the reach is cross, diagonal, square, lines, rook or a mask such as 010/101/010, not %.24q", value)
	case mask.UnmarshalText([]byte(value)) != nil:
		return "", errors.New("the rows of the reach's mask differ in length")
	case mask.Rows%2 == 0 || mask.Cols%2 == 0 || max(mask.Rows, mask.Cols) > MaxMask:
		return "", fmt.Errorf("a mask is centred on the pressed cell, so its sides are odd, up to %d, not %v", MaxMask, mask.Size)
	case mask.Count('1') == 0:
		return "", errors.New("the reach's mask holds no 1, so a press would change nothing")
	}
	value = trimMask(mask).String()
	for name, rows := range namedMasks {
		if rows == value {
			return parseReach(name)
		}
	}
	return value, nil
}

// trimMask returns the smallest mask with the same centre and effect.
func trimMask(mask puzzle.Grid) puzzle.Grid {
	steps := maskSteps(mask)
	var half puzzle.Cell
	for _, s := range steps {
		half = puzzle.Cell{Row: max(half.Row, s.Row, -s.Row), Col: max(half.Col, s.Col, -s.Col)}
	}
	trimmed := puzzle.NewGrid(puzzle.Size{Rows: 2*half.Row + 1, Cols: 2*half.Col + 1}, '0')
	for _, s := range steps {
		trimmed.Set(puzzle.Cell{Row: half.Row + s.Row, Col: half.Col + s.Col}, '1')
	}
	return trimmed
}

// maskSteps returns the cells of a mask that hold 1, relative to its centre.
func maskSteps(mask puzzle.Grid) (steps []puzzle.Cell) {
	for c, digit := range mask.All() {
		if digit == '1' {
			steps = append(steps, puzzle.Cell{Row: c.Row - mask.Rows/2, Col: c.Col - mask.Cols/2})
		}
	}
	return steps
}

func parseStates(value string) (int, error) {
	n, err := strconv.Atoi(value)
	switch {
	case err != nil || n < 2 || n > MaxStates:
		return 0, fmt.Errorf("a cell has 2 to %d states, not %.24q", MaxStates, value)
	case n == 2:
		return 0, nil
	}
	return n, nil
}

// String returns the one spelling of the rules. It leaves out the defaults, so
// it is empty for the classic game.
func (r Rules) String() string {
	var words []string
	if r.aim != "" {
		words = append(words, "aim="+r.aim)
	}
	if r.reach != "" {
		words = append(words, "reach="+r.reach)
	}
	if r.wrap {
		words = append(words, "wrap")
	}
	if r.states != 0 {
		words = append(words, "states="+strconv.Itoa(r.states))
	}
	return strings.Join(words, " ")
}

// Aim returns the value of the word aim: a digit, AimSame or a picture.
func (r Rules) Aim() string { return cmp.Or(r.aim, "0") }

// Picture returns the aim's digits and holes, or the zero Grid if the aim is
// not a picture.
func (r Rules) Picture() puzzle.Grid {
	if len(r.aim) <= 1 || r.aim == AimSame {
		return puzzle.Grid{}
	}
	return puzzle.MustGrid(r.aim)
}

// Reach returns the value of the word reach: a name where there is one, and
// otherwise a mask.
func (r Rules) Reach() string { return cmp.Or(r.reach, ReachCross) }

// WholeLines reports whether a press reaches along its row and its column to
// the board's edges, which no mask can say.
func (r Rules) WholeLines() bool { return r.reach == ReachLines || r.reach == ReachRook }

// Mask returns the reach as a grid of '0' and '1', centred on the pressed cell.
// It is zero for a reach of whole lines.
func (r Rules) Mask() puzzle.Grid {
	if r.WholeLines() {
		return puzzle.Grid{}
	}
	return puzzle.MustGrid(cmp.Or(namedMasks[r.Reach()], r.reach))
}

// Wraps reports whether the board's edges join.
func (r Rules) Wraps() bool { return r.wrap }

// States returns the number of states of a cell.
func (r Rules) States() int { return cmp.Or(r.states, 2) }

// Symbols returns the cells of a board: each state in order, and then Hole.
func (r Rules) Symbols() string {
	return [...]string{2: symbols + "-", "012-", "0123-", "01234-"}[r.States()]
}

// Marks returns the cells of a position: each count of presses from none
// upward, and then Hole.
func (r Rules) Marks() string {
	return [...]string{2: marks + "-", ".12-", ".123-", ".1234-"}[r.States()]
}

// pressesAsClassic reports whether the rules change nothing but the aim.
func (r Rules) pressesAsClassic() bool { return r == Rules{aim: r.aim} }

// clearsDonuts reports whether the aim is the classic one, a board of buns.
func (r Rules) clearsDonuts() bool { return r.aim == "" && r.States() == 2 }

func vary(words string) (puzzle.Variant, error) {
	r, err := ParseRules(words)
	if err != nil {
		return puzzle.Variant{}, err
	}
	variant := puzzle.Variant{Rules: r.String(), Symbols: r.Symbols(), Marks: r.Marks(), Size: r.Picture().Size}
	if r.reach == ReachRook {
		variant.LinkVersion = 3
	}
	return variant, nil
}
