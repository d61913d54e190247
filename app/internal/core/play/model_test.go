package play

import (
	"math/bits"
	"slices"
	"strings"
	"time"
)

// The model is what a player would expect, written with strings and brute
// force. It uses nothing of the session, the game or the solvers.

// rules are those of one small board.
type rules struct {
	kind, rows string
	count      int
	start      string
	choices    func(i int) string
	// valid reports whether a position is an answer, and a best one at Rooks.
	valid func(position string) bool
	// fewest is for Buns: the presses that win from a position, or -1.
	fewest func(position string) int
}

func bunsRules(rows string) rules {
	side, cells := strings.Index(rows, "/"), strings.ReplaceAll(rows, "/", "")
	cross := func(i int) (reach uint) {
		for j := range len(cells) {
			if dr, dc := i/side-j/side, i%side-j%side; dr*dr+dc*dc <= 1 {
				reach |= 1 << j
			}
		}
		return reach
	}
	set := func(text string, symbol byte) (set uint) {
		for i := range len(text) {
			if text[i] == symbol {
				set |= 1 << i
			}
		}
		return set
	}
	effect := make([]uint, 1<<len(cells))
	var answers []uint
	for presses := range uint(len(effect)) {
		if presses > 0 {
			effect[presses] = effect[presses&(presses-1)] ^ cross(bits.TrailingZeros(presses))
		}
		if effect[presses] == set(cells, 'o') {
			answers = append(answers, presses)
		}
	}
	fewest := func(position string) int {
		least := -1
		for _, answer := range answers {
			if n := bits.OnesCount(answer ^ set(position, '*')); least < 0 || n < least {
				least = n
			}
		}
		return least
	}
	return rules{
		kind: "buns", rows: rows, start: strings.Repeat(".", len(cells)), fewest: fewest,
		choices: func(int) string { return ".*" },
		valid:   func(position string) bool { return fewest(position) == 0 },
	}
}

// Three rooks on a line of four make two pairs if their colours alternate.
var rooksRules = rules{
	kind: "rooks", rows: "W...", count: 3, start: "W...",
	choices: func(i int) string { return []string{"", ".WB"}[min(i, 1)] },
	valid:   func(position string) bool { return strings.ReplaceAll(position, ".", "") == "WBW" },
}

func towersRules(rows, answer string) rules {
	cells := strings.ReplaceAll(rows, "/", "")
	return rules{
		kind: "towers", rows: rows, start: cells,
		choices: func(i int) string { return map[byte]string{'T': "T1234<>^v"}[cells[i]] },
		valid:   func(position string) bool { return position == answer },
	}
}

// A moment is the game after some step.
type moment struct {
	position, crosses string
	moves             int
	trial             *moment // as the trial under way began
	revealing         bool    // Solve was used since the last restart
	revealed          bool    // and was the last to set the position
}

type model struct {
	rules
	history []moment
	at      int

	answer  string // one that a job has brought, if any
	proven  bool   // the whole puzzle's search has ended with a proof
	waiting bool
	refuted bool

	hidden  bool
	elapsed time.Duration
}

func newModel(r rules) *model {
	return &model{rules: r, history: []moment{{position: r.start, crosses: strings.Repeat(" ", len(r.start))}}}
}

func (m *model) now() moment { return m.history[m.at] }

func (m *model) won() bool { return m.valid(m.now().position) && (m.kind != "rooks" || m.proven) }

func (m *model) goTo(at int) { m.at, m.waiting, m.refuted = at, false, false }

func (m *model) push(next moment) {
	m.history = append(m.history[:m.at+1], next)
	m.goTo(m.at + 1)
}

func with(text string, i int, symbol byte) string { return text[:i] + string(symbol) + text[i+1:] }

// move reports whether the move is a legal one.
func (m *model) move(i int, mark byte) bool {
	position := with(m.now().position, i, mark)
	tooMany := m.kind == "rooks" && len(strings.ReplaceAll(position, ".", "")) > m.count
	if tooMany || !strings.Contains(m.choices(i), string(mark)) {
		return false
	}
	m.play(position)
	return true
}

func (m *model) play(position string) {
	next := m.now()
	if position == next.position {
		return
	}
	for i := range len(position) {
		if position[i] != next.position[i] {
			next.moves++
		}
	}
	next.position, next.revealed = position, false
	m.push(next)
}

func (m *model) cross(i int) {
	if next := m.now(); m.choices(i) != "" && next.position[i] == m.start[i] {
		next.crosses = with(next.crosses, i, next.crosses[i]^' '^'x')
		m.push(next)
	}
}

func (m *model) try() {
	if next := m.now(); next.trial == nil && !m.won() {
		next.trial = new(m.now())
		m.push(next)
	}
}

func (m *model) endTrial(keep bool) {
	next := m.now()
	if next.trial == nil {
		return
	}
	if !keep {
		next = *next.trial
		next.revealed = false
	}
	next.trial = nil
	m.push(next)
}

func (m *model) restart() { m.push(m.history[0]) }

func (m *model) undo() {
	switch {
	case m.refuted:
		m.refuted = false
	case m.at > 0:
		m.goTo(m.at - 1)
	}
}

func (m *model) redo() {
	if m.at+1 < len(m.history) {
		m.goTo(m.at + 1)
	}
}

func (m *model) solve() {
	m.waiting, m.refuted = true, false
	m.answerSolve()
}

// answerSolve shows what a waiting Solve can be shown.
func (m *model) answerSolve() {
	next := m.now()
	switch {
	case !m.waiting || m.answer == "" && !m.proven:
		return
	case m.answer == "":
		m.waiting, m.refuted = false, true
		return
	case m.kind == "buns" && m.won() && next.position != m.start:
		next.position, next.moves = m.start, 0
	case m.kind == "buns" && next.revealing, m.kind != "buns" && next.revealed && next.position == m.answer:
		m.waiting = false
		return
	case m.kind != "buns":
		next.position = m.answer
	}
	next.trial, next.revealing, next.revealed = nil, true, true
	m.push(next)
}

func (m *model) pass(d time.Duration) {
	if !m.hidden && !m.won() && d < time.Minute {
		m.elapsed += d
	}
}

// differing lists the places in which any of some pairs of texts differ.
func differing(pairs ...string) (places []int) {
	for pair := range slices.Chunk(pairs, 2) {
		for i := range len(pair[0]) {
			if pair[0][i] != pair[1][i] {
				places = append(places, i)
			}
		}
	}
	slices.Sort(places)
	return slices.Compact(places)
}
