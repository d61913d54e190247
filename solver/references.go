package solver

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"

	"crosswise/solver/internal/scan"
)

// This file reads the texts that spell out no cells: links, games of Flip, and packs.

// isReference reports whether a line is a puzzle whatever follows it.
func isReference(line scan.Line) bool {
	id, isFlip := findFlipID(line)
	return isFlip && id.alone || isFlipSave(line) || IsLink(string(line.Text))
}

// mentionsFlipID reports whether a line holds an ID among other words.
func mentionsFlipID(line scan.Line) bool {
	id, ok := findFlipID(line)
	game, _ := cutWord(id.game.Text)
	return ok && len(game) > 0 && len(bytes.Trim(game, hexDigits)) == 0
}

// references reads a link or a game of Flip, or one on each line. Words may
// stand around them, as they do in a message.
func (r *reader) references(start scan.Line) (Reading, error) {
	for line := start; !line.Empty(); line = r.After(line) {
		_, isRules := cutRules(line)
		if !isReference(line) && !mentionsFlipID(line) {
			if isRules && r.After(line).Empty() || !isWord(line.Text) || r.anyCells.isRow(line) {
				return Reading{}, r.errorf(line.Start, moreText)
			}
			continue
		}
		if len(r.found.Entries) > 0 && !r.Each {
			return Reading{}, r.errorAt(line.Start, &Doubt{moreText, Options{Each: true}})
		}
		if err := r.reference(line); err != nil {
			return Reading{}, err
		}
		line = r.last
	}
	if found := r.found.Entries[0].Puzzle.Kind(); len(r.found.Entries) == 1 && r.Kind != nil && found != r.Kind {
		return Reading{}, r.errorf(start.Start, "this is a %s puzzle, not %s", title(found), title(r.Kind))
	}
	return r.found, nil
}

// reference adds the puzzle that begins on a line to those found.
func (r *reader) reference(line scan.Line) (err error) {
	if r.Lit != "" {
		return r.errorf(line.Start, "a link or a game of Flip has no symbols, so none can be named as lit")
	}
	above := r.last
	r.last = line
	var link Link
	text := string(line.Text)
	id, isFlip := findFlipID(line)
	switch {
	case isFlipSave(line):
		link.Puzzle, err = r.flipSave(line)
	case isFlip && (id.alone || !beginsFragment(fragmentOf(text))):
		link.Puzzle, err = r.flip(line, id)
	default:
		link, err = parseFragment(fragmentOf(text), r.MaxSide)
		if err != nil {
			err = r.errorAt(line.Start, err)
		}
	}
	if err != nil {
		return err
	}
	rules, err := r.rules(link.Puzzle.Kind(), above, line)
	if err != nil {
		return err
	}
	link, err = r.adapt(link, rules)
	if err != nil {
		return r.errorAt(line.Start, err)
	}
	r.found.Entries = append(r.found.Entries, Entry{Link: link})
	return nil
}

// adapt holds a puzzle that was not read cell by cell to the options.
func (r *reader) adapt(link Link, rules string) (Link, error) {
	kind, board := link.Puzzle.Kind(), link.Puzzle.Board()
	if err := r.checkStatedSize(board.Grid.Size); err != nil {
		return Link{}, err
	}
	variant, err := kind.Variant(rules)
	if err != nil || rules == "" || variant.Rules == board.Rules {
		return link, err
	}
	// It is another puzzle, so a position, a level or a date does not carry over.
	board.Rules = rules
	p, err := kind.New(board)
	return Link{Puzzle: p}, err
}

// isPackText reports whether the text holds a link to a pack, or a key that
// only packs have.
func (r *reader) isPackText() bool {
	for line := range r.From(r.First()) {
		if text := line.Text; bytes.ContainsAny(text, ":：/") && isPackLine(string(text)) {
			return r.Lit == "" || !IsPackLink(string(text))
		}
	}
	return false
}

func (r *reader) packText() (Reading, error) {
	pack, err := readPack(r.All(), r.Options)
	if err != nil {
		// Above one board, a line such as "level: 7" is a title like any other.
		r.Each = false
		r.doubt(Options{}, "took the lines above the board as titles, since they are not a pack's keys: %v", err)
		if reading, err := r.boards(); err == nil {
			return reading, nil
		}
		return Reading{}, cmp.Or(r.checkEncoding(), err)
	}
	// In a pack, every key is for the one board below it.
	pack.Doubts = slices.DeleteFunc(pack.Doubts, func(d Doubt) bool { return d.Try.Rules != "" })
	for i, e := range pack.Entries {
		pack.Entries[i].Link, err = r.adapt(e.Link, r.Rules)
		if err != nil {
			return Reading{}, inputError(fmt.Errorf("puzzle %d: %w", i+1, err))
		}
	}
	return pack, nil
}
