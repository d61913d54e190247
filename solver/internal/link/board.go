package link

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"crosswise/solver/internal/delta"
	"crosswise/solver/puzzle"
)

// ownSymbols follows the size of a board that its kind's symbols cannot spell.
const ownSymbols = "v"

// classic returns the spelling of a kind's boards that have no rules or holes.
func classic(kind *puzzle.Kind) puzzle.Variant {
	return puzzle.Variant{Symbols: kind.Symbols, Marks: kind.Marks}
}

// inKindSymbols reports whether a board has no holes, switches or further states.
func inKindSymbols(p puzzle.Puzzle) bool {
	grid := p.Board().Grid
	return grid.Count([]byte(p.Kind().Symbols)...) == len(grid.Cells)
}

// addBoard adds a puzzle's size, rules and cells, and returns their spelling:
// the kind's symbols where those will do, since they take fewer bits.
func (p *parts) addBoard(of puzzle.Puzzle) puzzle.Variant {
	kind, board := of.Kind(), of.Board()
	spelling := puzzle.VariantOf(of)
	cells := spelling.Outline.WithoutSwitches(board.Grid)
	size := sizePart(cells.Size)
	if kind.Counted {
		size += "n" + strconv.Itoa(board.Count)
	}
	if inKindSymbols(of) {
		spelling.Symbols, spelling.Marks = kind.Symbols, kind.Marks
	} else {
		size += ownSymbols
	}
	p.add(size)
	for word := range strings.FieldsSeq(board.Rules) {
		p.add(rulePart + encodeRule(word))
	}
	p.add(encodeGrid(cells, spelling.Symbols))
	return spelling
}

// takeBoard is the inverse of addBoard. It spends no memory on a size before
// admit has let it pass.
func (p *parts) takeBoard(kind *puzzle.Kind, admit func(puzzle.Size) error) (puzzle.Puzzle, puzzle.Variant, error) {
	spelling := classic(kind)
	numbers, _ := p.take("")
	numbers, hasOwnSymbols := strings.CutSuffix(numbers, ownSymbols)
	numbers, count, _ := strings.Cut(numbers, "n")
	size := parseSizePart(numbers)
	if err := admit(size); err != nil {
		return nil, spelling, err
	}

	var board puzzle.Board
	board.Count, _ = strconv.Atoi(count)
	var err error
	board.Rules, err = p.takeRules(size)
	if err != nil {
		return nil, spelling, err
	}
	if hasOwnSymbols {
		spelling, err = kind.Variant(board.Rules)
		if err != nil {
			return nil, spelling, err
		}
	}
	cells, _ := p.take("")
	board.Grid, err = decodeGrid(size, cells, spelling.Symbols)
	if err != nil {
		return nil, spelling, err
	}
	made, err := kind.New(board)
	return made, spelling, err
}

func sizePart(size puzzle.Size) string { return fmt.Sprintf("%dx%d", size.Rows, size.Cols) }

// parseSizePart reads what is not a number as 0, which no size may have.
func parseSizePart(part string) (size puzzle.Size) {
	rows, cols, _ := strings.Cut(part, "x")
	size.Rows, _ = strconv.Atoi(rows)
	size.Cols, _ = strconv.Atoi(cols)
	return size
}

func encodeGrid(g puzzle.Grid, symbols string) string {
	return delta.Encode(puzzle.NewGrid(g.Size, symbols[0]).Cells, g.Cells, symbols)
}

func decodeGrid(size puzzle.Size, word, symbols string) (puzzle.Grid, error) {
	g := puzzle.NewGrid(size, symbols[0])
	if !delta.Decode(g.Cells, word, symbols) {
		return puzzle.Grid{}, errDamagedLink
	}
	return g, nil
}

const (
	pictureSymbols = "0123456789-"
	listSigns      = ":+/"
)

// A list has no small letters, so those can stand for its signs.
var (
	encodeList = strings.NewReplacer(":", "c", "+", "p", "/", "s").Replace
	decodeList = strings.NewReplacer("c", ":", "p", "+", "s", "/").Replace
)

// encodeRule spells "wrap" as it is, "states=3" as "states-3", a rule whose value
// is a picture as NAME_SIZE_SYMBOLS_CELLS, and one with any other list as NAME_LIST.
func encodeRule(word string) string {
	name, value, _ := strings.Cut(word, "=")
	var picture puzzle.Grid
	isPicture := len(value) > 1 && strings.Trim(value, pictureSymbols+"/") == "" && picture.UnmarshalText([]byte(value)) == nil
	switch {
	case isPicture:
	case strings.ContainsAny(value, listSigns):
		return name + "_" + encodeList(value)
	default:
		return strings.Replace(word, "=", "-", 1)
	}
	unused := func(symbol byte) bool { return symbol != '0' && picture.Count(symbol) == 0 }
	symbols := string(slices.DeleteFunc([]byte(pictureSymbols), unused))
	return strings.Join([]string{name, sizePart(picture.Size), symbols, encodeGrid(picture, symbols)}, "_")
}

// takeRules is the inverse of encodeRule, for all the rules of a board.
func (p *parts) takeRules(board puzzle.Size) (string, error) {
	const mostRules, maskSide = 8, 16 // a picture is a target of the board's size, or a small mask
	var words []string
	for range mostRules {
		part, ok := p.take(rulePart)
		if !ok {
			break
		}
		fields := strings.SplitN(part, "_", 4)
		if len(fields) == 2 {
			words = append(words, fields[0]+"="+decodeList(fields[1]))
			continue
		}
		if len(fields) < 4 {
			words = append(words, strings.Replace(part, "-", "=", 1))
			continue
		}
		name, size, symbols, cells := fields[0], parseSizePart(fields[1]), fields[2], fields[3]
		if symbols == "" || size != board && CheckSize(size, maskSide) != nil {
			return "", errDamagedLink
		}
		picture, err := decodeGrid(size, cells, symbols)
		if err != nil {
			return "", err
		}
		words = append(words, name+"="+picture.String())
	}
	return strings.Join(words, " "), nil
}
