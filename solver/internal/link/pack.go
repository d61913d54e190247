package link

import (
	"cmp"
	"strings"

	"crosswise/solver/internal/kinds"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// The limits of a pack.
const (
	MaxPuzzles   = 200
	maxPackCells = 2_000_000 // of all its boards together
	MaxName      = 120       // characters of a title, an author, a chapter or a name
	MaxNote      = 600       // characters of a note
)

// A Pack is an ordered list of puzzles of any kinds. It travels as a text or as
// one link.
type Pack struct {
	Title, Author string
	Entries       []Entry
	// NoHelp is that of a [Link], for every entry.
	NoHelp bool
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

// ErrEmpty says that a text or a pack holds no puzzle.
var ErrEmpty = words.Error("link.no-puzzle")

// A tally holds a growing pack to its limits.
type tally struct{ puzzles, cells int }

func (t *tally) add(size puzzle.Size) error {
	t.puzzles++
	t.cells += size.Rows * size.Cols
	switch {
	case t.puzzles > MaxPuzzles:
		return words.Error("link.too-many-puzzles", "limit", MaxPuzzles)
	case t.cells > maxPackCells:
		return words.Error("link.too-many-cells", "limit", maxPackCells)
	}
	return nil
}

// Validate says what is wrong if the pack is empty or passes a limit.
func (p Pack) Validate() error {
	if len(p.Entries) == 0 {
		return ErrEmpty
	}
	var total tally
	for i, e := range p.Entries {
		if err := total.add(e.Puzzle.Board().Grid.Size); err != nil {
			return err
		}
		if err := cmp.Or(CheckText("chapter", e.Chapter, MaxName), CheckText("name", e.Name, MaxName), CheckText("note", e.Note, MaxNote)); err != nil {
			return words.Error("link.in-puzzle", "number", i+1, "fault", err)
		}
	}
	return Link{Title: p.Title, Author: p.Author}.Validate()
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
	if p.NoHelp {
		all.add(noHelpPart)
		version = thirdVersion
	}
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

// ParsePack reads the link to a pack, as [Parse] does that to a puzzle.
func ParsePack(address string, admit func(puzzle.Size) error) (Pack, error) {
	fragment := fragmentOf(address)
	kind, p, err := unseal(fragment)
	if err != nil {
		return Pack{}, err
	}
	if _, ok := p.take(packPart); !ok {
		return Pack{}, words.Error("link.is-puzzle")
	}
	var total tally
	admitToPack := func(size puzzle.Size) error {
		if err := admit(size); err != nil {
			return err
		}
		return total.add(size)
	}
	pack := Pack{Title: p.takeText(titlePart), Author: p.takeText(authorPart)}
	_, pack.NoHelp = p.take(noHelpPart)
	for len(p) > 0 {
		if name, ok := p.take(kindPart); ok {
			kind = kinds.Named(name)
			if kind == nil {
				return Pack{}, words.Error("link.newer")
			}
		}
		var e Entry
		e.Puzzle, _, err = p.takeBoard(kind, admitToPack)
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
