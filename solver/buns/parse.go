package buns

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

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
//	shape=ring         or hex
//	wires=1:1+2/A:2+2  the cells that each cell or lettered switch adds 1 to
func ParseRules(text string) (Rules, error) {
	var r Rules
	byName := map[string]ruleWord{}
	for _, typed := range splitWords(text) {
		w, err := parseWord(typed)
		if err != nil {
			return Rules{}, err
		}
		if earlier, ok := byName[w.name]; ok && earlier.sets != w.sets {
			return Rules{}, words.Error("buns.rules-disagree", "first", earlier.shown, "second", w.shown)
		}
		byName[w.name] = w
		r = r.or(w.sets)
	}
	if err := checkTogether(byName); err != nil {
		return Rules{}, err
	}
	r.wrap = r.wrap && r.shape != puzzle.Ring // whose ends join anyway
	var err error
	r.aim, err = byName["aim"].aimOn(r.shape)
	if err != nil {
		return Rules{}, err
	}
	for state := r.States(); state <= 9; state++ {
		if strings.Contains(r.aim, strconv.Itoa(state)) {
			return Rules{}, words.Error("buns.aim-too-high", "word", byName["aim"].shown, "state", state, "highest", r.States()-1)
		}
	}
	return r, nil
}

// or returns the rules with those of other where they have the default.
func (r Rules) or(other Rules) Rules {
	return Rules{
		cmp.Or(r.aim, other.aim), cmp.Or(r.reach, other.reach), r.wrap || other.wrap,
		cmp.Or(r.states, other.states), cmp.Or(r.shape, other.shape), cmp.Or(r.wires, other.wires),
	}
}

// checkTogether refuses a reach or wrap beside a word that already says all that
// a press does.
func checkTogether(byName map[string]ruleWord) error {
	whole := byName["wires"].shown
	if shape := byName["shape"]; shape.sets.shape == puzzle.Hexagon {
		whole = cmp.Or(whole, shape.shown)
	}
	part := cmp.Or(byName["reach"].shown, byName["wrap"].shown)
	if whole != "" && part != "" {
		return words.Error("buns.rules-disagree", "first", whole, "second", part)
	}
	return nil
}

func splitWords(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
}

// A ruleWord is one word of the rules, such as aim=1.
type ruleWord struct {
	name, value string
	shown       string // as errors quote it
	sets        Rules
}

func parseWord(typed string) (w ruleWord, err error) {
	name, value, hasValue := strings.Cut(strings.ToLower(typed), "=")
	w = ruleWord{name: name, value: value, shown: printable(typed)}
	if needsValue := name != "wrap"; hasValue != needsValue {
		return w, words.Error("buns.not-a-rule", "word", w.shown)
	}
	switch name {
	case "aim":
		w.sets.aim, err = w.aim()
	case "reach":
		w.sets.reach, err = w.reach()
	case "wrap":
		w.sets.wrap = true
	case "states":
		w.sets.states, err = w.states()
	case "shape":
		w.sets.shape, err = w.shape()
	case "wires":
		var wires []wire
		_, asTyped, _ := strings.Cut(typed, "=")
		wires, err = parseWires(asTyped)
		w.sets.wires = spellWires(wires)
	default:
		err = words.Error("buns.not-a-rule", "word", w.shown)
	}
	return w, err
}

// printable cuts a user's text short for quoting, and escapes what cannot be seen.
func printable(text string) string {
	const most = 32
	if runes := []rune(text); len(runes) > most {
		text = string(runes[:most]) + "…"
	}
	quoted := strconv.Quote(text)
	return quoted[1 : len(quoted)-1]
}

func (w ruleWord) aim() (string, error) {
	switch {
	case w.value == "0", w.value == "off":
		return "", nil
	case w.value == "on":
		return "1", nil
	case w.value == AimSame:
	case strings.Trim(w.value, "0123456789-/") != "", !strings.ContainsAny(w.value, "0123456789"):
		return "", words.Error("buns.bad-aim", "word", w.shown)
	}
	return w.value, nil
}

// aimOn returns the aim that the word sets, unless it is a picture that no board
// of a shape can have.
func (w ruleWord) aimOn(shape puzzle.Shape) (string, error) {
	if !w.sets.aimsAtPicture() {
		return w.sets.aim, nil
	}
	aim := strings.Join(filledUp(shape, strings.Split(w.sets.aim, "/")), "/")
	var picture puzzle.Grid
	isGrid := picture.UnmarshalText([]byte(aim)) == nil
	switch {
	case !isGrid && !shape.Ragged():
		return "", words.Error("buns.ragged-word", "word", w.shown)
	case !isGrid || checkShape(shape, picture) != nil:
		return "", words.Error("buns.picture-shape", "word", w.shown, "shape", shape)
	}
	return aim, nil
}

func (w ruleWord) shape() (puzzle.Shape, error) {
	shape := puzzle.Shape(w.value)
	if shape != puzzle.Ring && shape != puzzle.Hexagon {
		return "", words.Error("buns.bad-shape", "word", w.shown)
	}
	return shape, nil
}

func (w ruleWord) reach() (string, error) {
	var mask puzzle.Grid
	switch {
	case w.value == ReachCross:
		return "", nil
	case slices.Contains([]string{ReachDiagonal, ReachSquare, ReachLines, ReachRook}, w.value):
		return w.value, nil
	case w.value == "" || strings.Trim(w.value, "01/") != "":
		return "", words.Error("buns.bad-reach", "word", w.shown)
	case mask.UnmarshalText([]byte(w.value)) != nil:
		return "", words.Error("buns.ragged-word", "word", w.shown)
	case mask.Rows%2 == 0 || mask.Cols%2 == 0 || max(mask.Rows, mask.Cols) > MaxMask:
		return "", words.Error("buns.bad-shape-size", "word", w.shown, "size", mask.Size, "most", MaxMask)
	case mask.Count('1') == 0:
		return "", words.Error("buns.empty-shape", "word", w.shown)
	}
	trimmed := trimMask(mask).String()
	for name, rows := range namedMasks {
		if rows == trimmed {
			return ruleWord{value: name}.reach()
		}
	}
	return trimmed, nil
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

func (w ruleWord) states() (int, error) {
	n, err := strconv.Atoi(w.value)
	switch {
	case err != nil || n < 2 || n > MaxStates:
		return 0, words.Error("buns.bad-states", "word", w.shown, "most", MaxStates)
	case n == 2:
		return 0, nil
	}
	return n, nil
}
