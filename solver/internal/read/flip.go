package read

import (
	"bytes"
	"encoding/hex"
	"slices"
	"strconv"
	"strings"

	"crosswise/solver/internal/kinds"
	"crosswise/solver/internal/scan"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// Flip, from Simon Tatham's collection, is a game of lamps in which a matrix says
// what each press swaps. Its IDs are WIDTHxHEIGHT:MATRIX,GRID, and its random seeds
// WIDTHxHEIGHT#SEED. In an address they may be percent-encoded.
var (
	flipHead = scan.Pattern(`(?i)(?:%[0-9a-f]{2})?(\d+)x(\d+)[cr]*(?:(?::|%3A)(?:[0-9a-f]*,|[0-9a-f]{4})|(#|%23)\d)`)
	flipGame = scan.Pattern(`(?i)(?::|%3A)([0-9a-f]*)(?:,|%2C)([0-9a-z]*)`)
	// A saved game's lines are KEY:LENGTH:VALUE, with keys of eight characters.
	flipRecord = scan.Pattern(`^([A-Z][A-Z ]{7}):\d+:`)
)

var errDamagedFlip = words.Error("read.flip-damaged")

// findFlipID returns a line from its first ID or seed on, or nil.
func findFlipID(line []byte) []byte {
	const longestAddress = 2000
	if head := line[:min(len(line), longestAddress)]; bytes.ContainsAny(head, "xX") && bytes.ContainsAny(head, ":#%") {
		if at := flipHead().FindIndex(head); at != nil {
			return line[at[0]:]
		}
	}
	return nil
}

func isFlipSave(t scan.Token) bool { return bytes.HasPrefix(t.Cells, []byte("SAVEFILE:")) }

// flipSave returns the board of a saved game, after the moves that were not undone.
func (r *reader) flipSave(lines []scan.Token) (puzzle.Puzzle, error) {
	values := map[string]string{}
	var moves []string
	for _, t := range lines {
		record := flipRecord().FindSubmatch(t.Cells)
		key, value := strings.TrimSpace(string(record[1])), strings.TrimSpace(string(t.Cells[len(record[0]):]))
		values[key] = value
		if key == "MOVE" || key == "SOLVE" || key == "RESTART" {
			moves = append(moves, key+" "+value)
		}
	}
	if game := values["GAME"]; game != "" && game != "Flip" {
		return nil, words.Error("read.flip-other-game", "name", brief(game))
	}
	// CPARAMS are those of the game in hand. STATEPOS counts the start as 1.
	id := findFlipID([]byte(values["CPARAMS"] + ":" + values["DESC"]))
	states, _ := strconv.Atoi(values["STATEPOS"])
	if id == nil || states < 1 || states > len(moves)+1 {
		return nil, errDamagedFlip
	}
	p, err := r.flip(id)
	if err != nil {
		return nil, err
	}
	position := puzzle.Start(p)
	for _, move := range moves[:states-1] {
		c, ok := flipPress(move)
		switch {
		case strings.HasPrefix(move, "RESTART"):
			position = puzzle.Start(p)
		case strings.HasPrefix(move, "SOLVE"): // it only marks the presses
		case !ok || !position.Contains(c):
			return nil, errDamagedFlip
		default:
			position.Set(c, puzzle.Press(p.(puzzle.Presser), position, c, 1).Mark)
		}
	}
	return p.(puzzle.Presser).Remainder(position)
}

// flipPress reads a saved game's "MOVE M2,0", which has the column first.
// fmt.Sscanf would add 15 kB to a first visit.
func flipPress(move string) (c puzzle.Cell, ok bool) {
	x, y, _ := strings.Cut(strings.TrimPrefix(move, "MOVE M"), ",")
	col, colErr := strconv.Atoi(x)
	row, rowErr := strconv.Atoi(y)
	return puzzle.Cell{Row: row, Col: col}, colErr == nil && rowErr == nil
}

func (r *reader) flip(id []byte) (puzzle.Puzzle, error) {
	head, game := flipHead().FindSubmatch(id), flipGame().FindSubmatch(id)
	if head[3] != nil {
		return nil, words.Error("read.flip-seed")
	}
	var size puzzle.Size // a number that overflows comes back as the largest
	size.Cols, _ = strconv.Atoi(string(head[1]))
	size.Rows, _ = strconv.Atoi(string(head[2]))
	if err := r.admit(size); err != nil {
		return nil, err
	}
	cells := size.Rows * size.Cols
	if game == nil {
		return nil, errDamagedFlip
	}
	matrix, lit := bitsOf(game[1], cells*cells), bitsOf(game[2], cells)
	if matrix == nil || lit == nil {
		return nil, errDamagedFlip
	}
	kind := kinds.All()[slices.IndexFunc(kinds.All(), func(kind *puzzle.Kind) bool { return kind.Lamps })]
	grid := puzzle.NewGrid(size, 0)
	for i := range grid.Cells {
		grid.Cells[i] = kind.Symbols[min(lit[i/8]&bit(i), 1)]
	}
	p, _ := kind.New(puzzle.Board{Grid: grid}) // the size has been admitted
	// The classic presses must cancel every bit of the matrix.
	for press := range cells {
		for _, swapped := range p.(puzzle.Presser).Reach(size.Cell(press)) {
			i := press*cells + size.Index(swapped)
			matrix[i/8] ^= bit(i)
		}
	}
	if slices.Max(matrix) != 0 {
		return nil, words.Error("read.flip-shapes")
	}
	return p, nil
}

// bitsOf reads n bits, padded with zeros to whole hexadecimal digits, or returns nil.
func bitsOf(digits []byte, n int) []byte {
	bits, err := hex.DecodeString(string(digits) + "0"[:len(digits)%2])
	if err != nil || len(digits) != (n+3)/4 || bits[len(bits)-1]&(bit(n-1)-1) != 0 {
		return nil
	}
	return bits
}

// bit selects bit i of a bitmap within its byte.
func bit(i int) byte { return 0x80 >> (i % 8) }
