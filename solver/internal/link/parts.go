package link

import (
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"crosswise/solver/internal/delta"
	"crosswise/solver/puzzle"
)

// parts are what a fragment holds between its version and its check value. They
// are taken off the front in the order in which they were added.
type parts []string

// A part that may be missing begins with a letter that is no hexadecimal digit.
const (
	rulePart     = "v"
	positionPart = "p"
	levelPart    = "l"
	titlePart    = "t"
	authorPart   = "s"
	kindPart     = "k"
	chapterPart  = "h"
	notePart     = "n"
	noHelpPart   = "x"
	playerPart   = "u"
	scorePart    = "i"
	movesPart    = "m"
	packIDPart   = "o"
)

// Any link but a puzzle's says what it holds, where a puzzle's has its size.
const (
	packPart   = "pack"
	resultPart = "result"
	handInPart = "hand-in"
)

// ownSymbols follows the size of a board that its kind's symbols cannot spell.
const ownSymbols = "v"

func (p *parts) add(part string) { *p = append(*p, part) }

// next returns the first part, or "" if none is left.
func (p *parts) next() string {
	if len(*p) == 0 {
		return ""
	}
	return (*p)[0]
}

// take removes the first part if it has a prefix, and returns the rest of it.
func (p *parts) take(prefix string) (rest string, ok bool) {
	rest, ok = strings.CutPrefix(p.next(), prefix)
	if !ok || len(*p) == 0 {
		return "", false
	}
	*p = (*p)[1:]
	return rest, true
}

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

func (p *parts) addLevel(level puzzle.Level) {
	if slices.Contains(puzzle.AllLevels(), level) {
		p.add(levelPart + string(level[:1]))
	}
}

func (p *parts) takeLevel() puzzle.Level {
	initial, _ := p.take(levelPart)
	for _, level := range puzzle.AllLevels() {
		if initial == string(level[:1]) {
			return level
		}
	}
	return puzzle.Unrated
}

func (p *parts) addText(prefix, text string, limit int) {
	text = OneLine(text, limit)
	if text != "" {
		p.add(prefix + base64.RawURLEncoding.EncodeToString([]byte(text)))
	}
}

func (p *parts) takeText(prefix string) string {
	code, _ := p.take(prefix)
	text, _ := base64.RawURLEncoding.DecodeString(code) // a fault shows when the link is spelled again
	return string(text)
}

func (p *parts) addNumbers(prefix string, numbers ...int) {
	var data []byte
	for _, n := range numbers {
		data = binary.AppendUvarint(data, uint64(n))
	}
	p.add(prefix + base64.RawURLEncoding.EncodeToString(data))
}

// takeNumbers reads no more than limit numbers, none of them negative. A fault
// shows when the link is spelled again.
func (p *parts) takeNumbers(prefix string, limit int) (numbers []int) {
	code, _ := p.take(prefix)
	code = code[:min(len(code), 2*binary.MaxVarintLen32*limit)]
	data, _ := base64.RawURLEncoding.DecodeString(code)
	for len(numbers) < limit {
		n, length := binary.Uvarint(data)
		if length <= 0 || n > math.MaxInt32 {
			break
		}
		numbers, data = append(numbers, int(n)), data[length:]
	}
	return numbers
}

// OneLine returns a text as links and packs hold it: valid UTF-8 with no line
// breaks or control characters, and at most limit characters long.
func OneLine(text string, limit int) string {
	line := make([]rune, 0, min(len(text), limit))
	for _, r := range strings.TrimSpace(text) {
		if len(line) == limit {
			break
		}
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) {
			r = ' '
		}
		line = append(line, r)
	}
	return strings.TrimSpace(string(line))
}
