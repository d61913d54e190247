// Package read finds the puzzles in a text.
//
// The text is decoded and cut into tokens once, by package scan. Keys and links
// divide the tokens into sections. For a section of boards, each kind lists the
// layouts that its lines fit, and each layout the alphabets that its symbols
// fit. The plainest of these readings wins. Where several are as plain, none is
// chosen, and where none fits, the error is that of the one which the text most
// resembles. docs/formats.md has the rules.
package read

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"crosswise/solver/internal/kinds"
	"crosswise/solver/internal/link"
	"crosswise/solver/internal/scan"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// The most that one text may hold.
const (
	maxBoards = 100_000
	maxCells  = puzzle.MaxSide * puzzle.MaxSide
)

// Options say what a text leaves unsaid. Each is optional.
type Options struct {
	Kind *puzzle.Kind
	// MaxSide is the most rows or columns of a board, by default [puzzle.MaxSide].
	MaxSide int
	// Rules are rule words, which take the place of any in the text.
	Rules string
	// DefaultRules are for the boards that are written out with no rules.
	DefaultRules string
	// Lit and Hole are the symbols that stand for a lit cell and for a hole.
	Lit, Hole string
	// Size is that of each board, for a text that does not state it.
	Size puzzle.Size
	// Each allows several puzzles: boards, links, or a pack as text or link.
	Each bool
}

// A Reading is what a text holds, and how it was taken.
type Reading struct {
	// Pack has at least one entry, and without [Options.Each] only one.
	link.Pack
	// Packed is set if the text was written as a pack.
	Packed bool
	// Lit and Dark are the symbols that were taken for the two states, if any were.
	Lit, Dark string
	// Note is what the reader of the answer must know, if anything.
	Note words.Message
}

type reader struct {
	Options
	text  *scan.Text
	found Reading
	kinds []*puzzle.Kind // those that the next boards may be of
	spent budget
}

// Text reads the puzzles in a text. Any fault in it is a [*scan.InputError]. One
// that wraps [link.ErrEmpty] comes with a pack's title and author.
func Text(input io.Reader, o Options) (Reading, error) {
	o.MaxSide = cmp.Or(o.MaxSide, puzzle.MaxSide)
	o.Rules, o.Lit, o.Hole = strings.TrimSpace(o.Rules), strings.TrimSpace(o.Lit), strings.TrimSpace(o.Hole)
	r := reader{Options: o}
	if err := r.listKinds(); err != nil {
		return Reading{}, &scan.InputError{Err: err}
	}
	text, err := scan.Decode(input, r.admitHead)
	if err != nil {
		return Reading{}, err
	}
	r.text, err = scan.Scan(text, isKeyOrReference)
	if err == nil {
		err = r.sections()
	}
	if err != nil {
		return Reading{Pack: link.Pack{Title: r.found.Title, Author: r.found.Author, NoHelp: r.found.NoHelp}}, explain(r.text, text, err)
	}
	return r.found, nil
}

func (o Options) hasSize() bool { return o.Size != puzzle.Size{} }

// listKinds finds those that the options allow, or says why they fit none.
func (r *reader) listKinds() (refusal error) {
	if err := link.CheckSize(r.Size, r.MaxSide); r.hasSize() && err != nil {
		return err
	}
	candidates := kinds.All()
	if r.Kind != nil {
		candidates = []*puzzle.Kind{r.Kind}
	}
	for _, kind := range candidates {
		_, err := kind.Variant(cmp.Or(r.Rules, r.DefaultRules))
		if r.Lit+r.Hole != "" && !kind.Lamps {
			err = words.Error("read.no-lamps", "game", kind.Title)
		}
		if err == nil {
			r.kinds = append(r.kinds, kind)
		} else if refusal == nil || kind.Vary != nil {
			refusal = err
		}
	}
	if r.kinds != nil {
		return nil
	}
	return refusal
}

// admitHead refuses a text by its first lines, if they state too large a size.
func (r *reader) admitHead(head []byte) error {
	text, _ := scan.Scan(head, isKeyOrReference) // any fault shows again in the whole text
	first := slices.IndexFunc(text.Tokens, isRow)
	if first < 0 || r.hasSize() {
		return nil
	}
	row := text.Tokens[first]
	numbers, _ := text.Numbers(row, 2)
	isSurelySize := len(numbers) == 2 && row.Grouped() && !row.Listed && row.Fields <= 3
	if isSurelySize {
		if err := link.CheckSize(puzzle.Size{Rows: max(numbers[0], 1), Cols: max(numbers[1], 1)}, r.MaxSide); err != nil {
			return text.ErrorAt(row.At, err)
		}
	}
	return nil
}

func (r *reader) sections() error {
	r.promoteRows()
	hasReference := slices.ContainsFunc(r.text.Tokens, isReference)
	for rest := r.text.Tokens; len(rest) > 0; {
		var s section
		s, rest = nextSection(rest)
		if hasReference && r.isMessage(s) {
			s.heading, s.body = slices.DeleteFunc(slices.Clone(s.heading), isWords), nil
		}
		if err := r.section(s); err != nil {
			return err
		}
	}
	return cmp.Or(checkNoOutput(r.text), r.checkWhole())
}

func (r *reader) checkWhole() error {
	entries := r.found.Entries
	mayMixGames := r.Each && (r.found.Packed || len(entries) > 1)
	switch {
	case len(entries) == 0:
		return link.ErrEmpty
	case len(entries) > 1 && !r.Each:
		r.Each = true
		return &AmbiguousError{words.New("read.several", "n", len(entries)), []Choice{{words.New("read.choice-each"), r.Options}}}
	case r.Kind != nil && entries[0].Puzzle.Kind() != r.Kind && !mayMixGames:
		return words.Error("read.other-game", "found", entries[0].Puzzle.Kind().Title, "wanted", r.Kind.Title)
	case r.found.Packed:
		return r.found.Validate()
	}
	return nil
}

// A budget is what a text holds so far.
type budget struct{ boards, cells int }

// admit counts a board, before any memory is spent on it.
func (r *reader) admit(size puzzle.Size) error {
	r.spent = budget{r.spent.boards + 1, r.spent.cells + size.Rows*size.Cols}
	switch err := link.CheckSize(size, r.MaxSide); {
	case err != nil:
		return err
	case r.spent.boards > maxBoards:
		return words.Error("read.too-many-boards", "limit", maxBoards)
	case r.spent.cells > maxCells:
		return words.Error("read.too-many-cells", "limit", maxCells)
	}
	return nil
}

func (r *reader) fault(at scan.Token, err error) error { return r.text.ErrorAt(at.At, err) }

func isRow(t scan.Token) bool   { return t.Class == scan.Row }
func isWords(t scan.Token) bool { return t.Class == scan.Words }
