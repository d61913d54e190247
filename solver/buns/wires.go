package buns

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// A wire says what one press does. Cells are numbered from 1 in reading order,
// with the holes left out, and the switches A to Z follow MaxCells.
type wire struct {
	press int
	cells []int // in order, each as often as it goes up by one
}

const firstSwitch = MaxCells + 1

// IsSwitch reports whether a symbol of a board is the letter of a switch.
func IsSwitch(symbol byte) bool { return 'A' <= symbol && symbol <= 'Z' }

// isCell reports whether a symbol of a board is the state of a cell.
func isCell(symbol byte) bool { return symbol != Hole && !IsSwitch(symbol) }

// numbered returns the cells and switches of a board by their numbers in a wire.
func numbered(board puzzle.Grid) map[int]puzzle.Cell {
	places, cells := map[int]puzzle.Cell{}, 0
	for c, symbol := range board.All() {
		switch {
		case IsSwitch(symbol):
			places[firstSwitch+int(symbol-'A')] = c
		case symbol != Hole && cells < MaxCells:
			cells++
			places[cells] = c
		}
	}
	return places
}

// pressName returns a cell's number or a switch's letter, as the rules write it.
func pressName(press int) string {
	if press >= firstSwitch {
		return string(rune('A' + press - firstSwitch))
	}
	return strconv.Itoa(press)
}

func (w wire) String() string {
	cells := make([]string, len(w.cells))
	for i, number := range w.cells {
		cells[i] = strconv.Itoa(number)
	}
	return pressName(w.press) + ":" + strings.Join(cells, "+")
}

// highest returns the highest number of a cell that the wire names.
func (w wire) highest() int {
	if w.press >= firstSwitch {
		return slices.Max(w.cells)
	}
	return max(w.press, slices.Max(w.cells))
}

// spellWires returns the one spelling of some wires, which it sorts.
func spellWires(wires []wire) string {
	slices.SortFunc(wires, func(a, b wire) int { return cmp.Compare(a.press, b.press) })
	parts := make([]string, len(wires))
	for i, w := range wires {
		parts[i] = w.String()
	}
	return strings.Join(parts, "/")
}

// parseWires reads the value of the word wires.
func parseWires(text string) (wires []wire, err error) {
	wired := map[int]bool{}
	for part := range strings.SplitSeq(text, "/") {
		if part == "" {
			return nil, words.Error("buns.missing-wire", "word", printable("wires="+text))
		}
		w, err := parseWire(part)
		if err != nil {
			return nil, err
		}
		if wired[w.press] {
			return nil, words.Error("buns.wired-twice", "wire", printable(part), "press", pressName(w.press))
		}
		wired[w.press], wires = true, append(wires, w)
	}
	return wires, nil
}

func parseWire(text string) (w wire, err error) {
	press, cells, _ := strings.Cut(text, ":")
	if lacksNumber := strings.Contains("+"+cells+"+", "++"); press == "" || lacksNumber {
		return wire{}, words.Error("buns.bad-wire", "wire", printable(text))
	}
	w.press = parsePress(press)
	if w.press == 0 {
		return wire{}, words.Error("buns.bad-wire-press", "wire", printable(text), "part", printable(press), "most", MaxCells)
	}
	for cell := range strings.SplitSeq(cells, "+") {
		number := parsePress(cell)
		if number == 0 || number >= firstSwitch {
			return wire{}, words.Error("buns.bad-wire-cell", "wire", printable(text), "part", printable(cell), "most", MaxCells)
		}
		w.cells = append(w.cells, number)
	}
	slices.Sort(w.cells)
	return w, nil
}

// parsePress is the inverse of pressName, in either case. It returns 0 for any
// other text.
func parsePress(name string) int {
	if number, err := strconv.ParseUint(name, 10, 16); err == nil && number <= MaxCells {
		return int(number)
	}
	if letter := strings.ToUpper(name); len(name) == 1 && IsSwitch(letter[0]) {
		return firstSwitch + int(letter[0]-'A')
	}
	return 0
}

// wiring returns the rules' wires, if they have any.
func (r Rules) wiring() []wire {
	if !r.Wired() {
		return nil
	}
	wires, _ := parseWires(r.wires) // rules are valid
	return wires
}

// switches returns the letters in the wires. No other part of a wire is one.
func (r Rules) switches() string {
	var letters []byte
	for _, symbol := range []byte(r.wires) {
		if IsSwitch(symbol) {
			letters = append(letters, symbol)
		}
	}
	return string(letters)
}

// checkWires says which wire, if any, names more cells than there are.
func (r Rules) checkWires(cells int) error {
	for _, w := range r.wiring() {
		if w.highest() > cells {
			return words.Error("buns.wire-off-board", "wire", printable(w.String()), "number", w.highest(), "n", cells)
		}
	}
	return nil
}

// Teach returns the rules in which one press takes a board from before to after.
// The press is named as a [Place] is, and a new letter adds a switch. The other
// wires stay, and any reach or wrap goes. If the boards are alike, the press loses
// its wire; without the last wire, presses are those of the shape again.
func (r Rules) Teach(press string, before, after puzzle.Grid) (Rules, error) {
	before, after = r.Cells(before), r.Cells(after)
	taught := wire{press: parsePress(press)}
	switch {
	case taught.press == 0:
		return r, words.Error("buns.bad-wire-press", "wire", printable(press), "part", printable(press), "most", MaxCells)
	case before.Size != after.Size:
		return r, words.Error("puzzle.wrong-size", "answer", after.Size, "board", before.Size)
	}
	for number, c := range numbered(before) {
		if number < firstSwitch {
			taught.cells = append(taught.cells, slices.Repeat([]int{number}, r.gap(before.At(c), after.At(c)))...)
		}
	}
	slices.Sort(taught.cells)
	wires := slices.DeleteFunc(r.wiring(), func(w wire) bool { return w.press == taught.press })
	if taught.cells != nil {
		wires = append(wires, taught)
	}
	r.wires, r.reach, r.wrap = spellWires(wires), "", false
	return r, nil
}
