package game

import (
	"encoding/base64"
	"encoding/binary"
	"errors"
	"slices"
	"strconv"
	"strings"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// Each of acts is stored as the letter in the same place of actLetters.
var acts = []Act{Moved, Restarted, Revealed, Adopted, TookBack, Switched, tried, kept, crossed}

const actLetters = "mrsabwtkx"

// longStep is the length from which a step that comes again is stored as "="
// and the number of the first, so that solving a large board twice adds nothing.
const longStep = 32

// errDamaged is for any stored game that play cannot have led to. Nobody is told
// more: the store keeps such a record as it is, and counts it.
var errDamaged = errors.New("the saved game is damaged")

// markV3 begins the text of a game, with the version of its format.
const markV3 = "3\t"

// Text returns the game as it is stored: a line with its summary, and a line
// with the number of steps that are done, and then all the steps. After help,
// that number is followed by a slash, and by any depth at which the help ends.
func (g *Game) Text() string {
	depths := strconv.Itoa(g.Depth())
	switch g.unaidedFrom {
	case 0:
	case never:
		depths += "/"
	default:
		depths += "/" + strconv.Itoa(g.unaidedFrom)
	}
	words := append(make([]string, 0, 1+len(g.steps)), markV3+g.Summary().line()+"\n"+depths)
	first := map[string]int{}
	for i, s := range g.steps {
		word := s.text
		if earlier, ok := first[word]; ok {
			word = "=" + strconv.Itoa(earlier)
		} else if len(word) >= longStep {
			first[word] = i
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

// Read is the inverse of Text, for the game with an ID. It reads the second
// version too.
func Read(id, text string) (*Game, error) {
	f := splitSummary(text)
	summary, err := f.summary(id)
	if err != nil {
		return nil, err
	}
	_, history, _ := strings.Cut(text, "\n")
	words := strings.Split(history, " ")
	done, unaidedFrom, err := readDepths(words[0], len(words)-1)
	if err != nil {
		return nil, err
	}
	steps := make([]step, len(words)-1)
	for i, word := range words[1:] {
		steps[i], err = readStep(word, steps[:i])
		if err != nil {
			return nil, err
		}
	}
	g, err := restore(id, summary.Fragment, summary.Notes, steps, done)
	if err != nil {
		return nil, err
	}
	g.unaidedFrom = unaidedFrom
	if f.v2 {
		g.endHelpV2(&f)
	}
	return g, nil
}

// readDepths reads the first word of a history that has some number of steps.
func readDepths(word string, steps int) (done, unaidedFrom int, err error) {
	word, end, helped := strings.Cut(word, "/")
	done, err = strconv.Atoi(word)
	switch {
	case err != nil || !helped:
		return done, 0, err
	case end == "":
		return done, never, nil
	}
	unaidedFrom, err = strconv.Atoi(end)
	if err != nil || unaidedFrom < 1 || unaidedFrom > steps {
		return 0, 0, errDamaged
	}
	return done, unaidedFrom, nil
}

// restore replays a stored game, and refuses one that play cannot lead to.
func restore(id, fragment string, notes Notes, steps []step, done int) (*Game, error) {
	link, err := solver.ParseLink(fragment, solver.PageSide)
	if err != nil {
		return nil, err
	}
	g := New(link)
	misfit := slices.ContainsFunc(steps, func(s step) bool { return !s.fits(link.Puzzle) })
	withinSteps := 0 <= done && done <= len(steps)
	if g.id != id || misfit || !withinSteps {
		return nil, errDamaged
	}
	g.Notes = notes
	g.replay(steps, done)
	return g, nil
}

// replay gives a new game its steps.
func (g *Game) replay(steps []step, done int) {
	g.steps, g.undos = steps, make([]undo, 0, done)
	for range done {
		g.Redo()
	}
}

// written returns the step with its text: the act's letter, the gaps between
// its cells, and after a colon their marks, or one mark if all are the same.
func (s step) written() step {
	const room = 16 // on the stack, for the step of one cell that most are
	gaps, last := make([]byte, 0, room), -1
	for _, cell := range s.cells {
		gaps, last = binary.AppendUvarint(gaps, uint64(cell-last-1)), cell
	}
	text := append(make([]byte, 0, room), actLetters[slices.Index(acts, s.act)])
	text = base64.RawURLEncoding.AppendEncode(text, gaps)
	if marks := s.marks; marks != "" {
		if strings.Count(marks, marks[:1]) == len(marks) {
			marks = marks[:1]
		}
		text = append(append(text, ':'), marks...)
	}
	s.text = string(text)
	return s
}

func readStep(word string, earlier []step) (step, error) {
	if number, ok := strings.CutPrefix(word, "="); ok {
		i, err := strconv.Atoi(number)
		if err != nil || i < 0 || i >= len(earlier) {
			return step{}, errDamaged
		}
		return earlier[i], nil
	}
	if word == "" || !strings.Contains(actLetters, word[:1]) {
		return step{}, errDamaged
	}
	cells, marks, _ := strings.Cut(word[1:], ":")
	gaps, err := base64.RawURLEncoding.DecodeString(cells)
	if err != nil {
		return step{}, errDamaged
	}
	s := step{act: acts[strings.Index(actLetters, word[:1])], marks: marks, text: word}
	for last := -1; len(gaps) > 0; {
		gap, n := binary.Uvarint(gaps)
		if n <= 0 {
			return step{}, errDamaged
		}
		gaps, last = gaps[n:], last+int(gap)+1
		s.cells = append(s.cells, last)
	}
	if len(marks) == 1 {
		s.marks = strings.Repeat(marks, len(s.cells))
	}
	return s, nil
}

func (s step) fits(p puzzle.Puzzle) bool {
	if s.act != crossed && len(s.cells) != len(s.marks) {
		return false
	}
	board, last := p.Board().Grid, -1
	for i, cell := range s.cells {
		if cell <= last || cell >= len(board.Cells) {
			return false
		}
		if s.act != crossed && !puzzle.Allows(p, puzzle.Move{Cell: board.Cell(cell), Mark: s.marks[i]}) {
			return false
		}
		last = cell
	}
	return true
}
