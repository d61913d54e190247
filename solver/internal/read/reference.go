package read

import (
	"cmp"

	"crosswise/solver/internal/link"
	"crosswise/solver/internal/scan"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// refersToPuzzle reports whether a line is a reference: a puzzle that is not
// written out cell by cell, but as a link or a game of Flip.
func refersToPuzzle(line []byte) bool {
	return link.Is(string(line)) || flipRecord().Match(line) || findFlipID(line) != nil
}

// referenceLength counts the lines of the reference that some tokens begin with.
func referenceLength(tokens []scan.Token) int {
	if !isFlipSave(tokens[0]) {
		return 1
	}
	continuesSave := func(t scan.Token) bool {
		return t.Class == scan.Claimed && flipRecord().Match(t.Cells) && !isFlipSave(t)
	}
	n := 1
	for n < len(tokens) && continuesSave(tokens[n]) {
		n++
	}
	return n
}

func (r *reader) reference(s section) ([]link.Entry, error) {
	for _, title := range s.heading {
		if err := r.checkKeyLike(title); err != nil {
			return nil, err
		}
	}
	entries, err := r.follow(s.body)
	if err != nil {
		return nil, r.fault(s.body[0], err)
	}
	written, err := r.writtenRules(entries[0].Puzzle.Kind(), s.heading)
	if err != nil {
		return nil, err
	}
	for i := range entries {
		if err := r.adapt(&entries[i], cmp.Or(r.Rules, written)); err != nil {
			return nil, r.fault(s.body[0], err)
		}
		written = ""
	}
	return entries, nil
}

func (r *reader) follow(lines []scan.Token) (_ []link.Entry, err error) {
	var e link.Entry
	line := lines[0].Cells
	switch id := findFlipID(line); {
	case r.Lit+r.Hole != "" && !r.found.Packed:
		err = words.Error("read.no-symbols")
	case flipRecord().Match(line):
		e.Puzzle, err = r.flipSave(lines)
	case id != nil:
		e.Puzzle, err = r.flip(id)
		r.found.Note = words.New("read.flip-start")
	case link.IsPack(string(line)):
		pack, err := link.ParsePack(string(line), r.admit)
		r.found.Title, r.found.Author, r.found.Packed = cmp.Or(r.found.Title, pack.Title), cmp.Or(r.found.Author, pack.Author), true
		r.found.NoHelp = r.found.NoHelp || pack.NoHelp
		return pack.Entries, err
	default:
		e.Link, err = link.Parse(string(line), r.admit)
	}
	if r.found.Packed { // a position and a date do not enter a pack
		e = link.Entry{Link: link.Link{Puzzle: e.Puzzle, Level: e.Level}, Name: e.Title}
	}
	return []link.Entry{e}, err
}

// adapt holds a puzzle that was not read cell by cell to the options.
func (r *reader) adapt(e *link.Entry, rules string) error {
	kind, board := e.Puzzle.Kind(), e.Puzzle.Board()
	board.Grid = puzzle.OutlineOf(e.Puzzle).WithoutSwitches(board.Grid)
	if err := r.checkGivenSize(board.Grid.Size); err != nil {
		return err
	}
	variant, err := kind.Variant(rules)
	if err != nil || rules == "" || variant.Rules == board.Rules {
		return err
	}
	// It is another puzzle, so a position, a level or a date does not carry over.
	board.Rules, e.Link = rules, link.Link{Title: e.Title, Author: e.Author, NoHelp: e.NoHelp}
	e.Puzzle, err = kind.New(board)
	return err
}

func (r *reader) checkGivenSize(stated puzzle.Size) error {
	if r.hasSize() && stated != r.Size {
		return words.Error("read.other-size", "stated", stated, "given", r.Size)
	}
	return nil
}

func isReference(t scan.Token) bool { return t.Class == scan.Claimed && !isKey(t) }
