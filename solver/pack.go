package solver

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"crosswise/solver/puzzle"
)

// The limits of a pack.
const (
	MaxPuzzles   = 200
	MaxPackCells = 2_000_000 // of all its boards together
	MaxName      = 120       // characters of a title, an author, a chapter or a name
	MaxNote      = 600       // characters of a note
)

// A Pack is an ordered list of puzzles of any kinds. It travels as a text, by
// [Pack.Text] and [ReadPack], or as one link, by [Pack.Fragment] and [ParsePack].
type Pack struct {
	Title, Author string
	Entries       []Entry
}

// An Entry is a puzzle in a pack. Of its Link, the puzzle and the level travel.
type Entry struct {
	Link
	// Chapter is the heading of a chapter that begins with this entry.
	Chapter    string
	Name, Note string
	// Par is the value of the best answer as the pack's text claims it, or 0.
	// It proves nothing, so a link leaves it out.
	Par int
}

// ErrEmptyPack says that a pack has no entries.
var ErrEmptyPack = errors.New("the pack holds no puzzle")

var (
	errTooManyPuzzles = fmt.Errorf("a pack holds at most %d puzzles; split it into several", MaxPuzzles)
	errTooManyCells   = fmt.Errorf("the boards of a pack have at most %d cells in all; split it into several", MaxPackCells)
)

// A tally holds a growing pack to its limits.
type tally struct{ puzzles, cells int }

func (t *tally) add(size puzzle.Size) error {
	t.puzzles++
	t.cells += size.Rows * size.Cols
	switch {
	case t.puzzles > MaxPuzzles:
		return errTooManyPuzzles
	case t.cells > MaxPackCells:
		return errTooManyCells
	}
	return nil
}

// Validate says what is wrong if the pack is empty or passes a limit.
func (p Pack) Validate() error {
	if len(p.Entries) == 0 {
		return ErrEmptyPack
	}
	var total tally
	for i, e := range p.Entries {
		if e.Puzzle == nil {
			return fmt.Errorf("entry %d has no puzzle", i+1)
		}
		if err := total.add(e.Puzzle.Board().Grid.Size); err != nil {
			return err
		}
		if err := errors.Join(CheckText("chapter", e.Chapter, MaxName), CheckText("name", e.Name, MaxName), CheckText("note", e.Note, MaxNote)); err != nil {
			return fmt.Errorf("puzzle %d: %w", i+1, err)
		}
	}
	return errors.Join(CheckText("title", p.Title, MaxName), CheckText("author", p.Author, MaxName))
}

// CheckText says why a title, a name or the like would not travel whole.
func CheckText(what, text string, limit int) error {
	switch n := utf8.RuneCountInString(text); {
	case !utf8.ValidString(text):
		return fmt.Errorf("the %s is not plain UTF-8 text; save it as UTF-8", what)
	case n > limit:
		return fmt.Errorf("the %s has %d characters, and the limit is %d", what, n, limit)
	}
	return nil
}

// Fragment returns the part of the pack's URL after the '#', or the error of
// Validate. Equal packs have equal fragments, in every release.
func (p Pack) Fragment() (string, error) {
	if err := p.Validate(); err != nil {
		return "", err
	}
	all := parts{packPart}
	all.addText(titlePart, p.Title, MaxName)
	all.addText(authorPart, p.Author, MaxName)
	// The fragment begins with a kind, since only then does a release that
	// knows no packs go on to the version, and ask for an update.
	first := p.Entries[0].Puzzle.Kind()
	kind, version := first, secondVersion
	for _, e := range p.Entries {
		if e.Puzzle.Kind() != kind {
			kind = e.Puzzle.Kind()
			all.add(kindPart + kind.Name)
		}
		spelling := all.addBoard(e.Puzzle)
		version = max(version, spelling.LinkVersion)
		all.addLevel(e.Level)
		all.addText(chapterPart, e.Chapter, MaxName)
		all.addText(titlePart, e.Name, MaxName)
		all.addText(notePart, e.Note, MaxNote)
	}
	return all.seal(first, version), nil
}

// MayHold tells from two fragments whether a pack can have a puzzle, at far less
// cost than reading the pack. The puzzle's is that of a Link with nothing else.
func MayHold(pack, puzzle string) bool {
	_, board, err := unseal(puzzle)
	return err == nil && strings.Contains(pack, strings.Join(board, "/"))
}

// ParsePack reads the link to a pack, as [ParseLink] does that to a puzzle.
func ParsePack(link string, maxSide int) (Pack, error) {
	pack, err := parsePackFragment(fragmentOf(link), maxSide)
	if err != nil {
		return Pack{}, inputError(err)
	}
	return pack, nil
}

func parsePackFragment(fragment string, maxSide int) (Pack, error) {
	kind, p, err := unseal(fragment)
	if err != nil {
		return Pack{}, err
	}
	if _, ok := p.take(packPart); !ok {
		return Pack{}, errors.New("the link holds one puzzle, not a pack")
	}
	var total tally
	admit := func(size puzzle.Size) error {
		if err := checkSize(size, maxSide); err != nil {
			return err
		}
		return total.add(size)
	}
	pack := Pack{Title: p.takeText(titlePart), Author: p.takeText(authorPart)}
	for len(p) > 0 {
		if name, ok := p.take(kindPart); ok {
			kind = Lookup(name)
			if kind == nil {
				return Pack{}, errors.New("the pack holds a puzzle that this version of Crosswise does not know; update to open it")
			}
		}
		var e Entry
		e.Puzzle, _, err = p.takeBoard(kind, admit)
		if err != nil {
			return Pack{}, err
		}
		e.Level = p.takeLevel()
		e.Chapter, e.Name, e.Note = p.takeText(chapterPart), p.takeText(titlePart), p.takeText(notePart)
		pack.Entries = append(pack.Entries, e)
	}
	if again, _ := pack.Fragment(); again != fragment {
		return Pack{}, errDamagedLink
	}
	return pack, nil
}
