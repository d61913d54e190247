package solver

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"crosswise/solver/puzzle"
)

// Read reads one puzzle of a kind: a board in any notation, a link or a game of
// Flip. If kind is nil, the text decides it, and an [*AmbiguousError] lists the
// kinds if several fit. Any other fault in the text is an [*InputError], and so
// is a text of more than 64 MiB. A board with more than maxSide rows or columns
// is refused as soon as its size is known, and the error then wraps a [*SizeError].
func Read(r io.Reader, kind *puzzle.Kind, maxSide int) (Link, error) {
	reading, err := interpret(r, Options{Kind: kind, MaxSide: maxSide})
	if err != nil {
		return Link{}, err
	}
	return reading.Entries[0].Link, nil
}

// Options say what a text leaves unsaid. Each is optional.
type Options struct {
	Kind *puzzle.Kind
	// MaxSide is the most rows or columns of a board, by default [puzzle.MaxSide].
	MaxSide int
	// Rules are rule words, which take the place of any in the text.
	Rules string
	// Lit is the one of the text's two symbols that stands for a donut.
	Lit string
	// Size is that of each board, for a text that does not state it.
	Size puzzle.Size
	// Each allows several puzzles: boards, links, or a pack as text or link.
	Each bool
}

// A Reading is what a text holds, and how it was taken.
type Reading struct {
	// Pack has at least one entry, and without [Options.Each] only one.
	Pack
	// Packed is set if the text was written as a pack.
	Packed bool
	// Lit and Dark are the symbols taken for a donut and a bun, if there are such.
	Lit, Dark string
	Doubts    []Doubt
}

// Interpret is [Read] with options, and says how it took the text.
func Interpret(r io.Reader, o Options) (Reading, error) {
	o.MaxSide = cmp.Or(o.MaxSide, puzzle.MaxSide)
	return interpret(r, o)
}

func interpret(input io.Reader, o Options) (Reading, error) {
	o.Rules, o.Lit = strings.TrimSpace(o.Rules), strings.TrimSpace(o.Lit)
	kinds, err := o.kinds()
	if err != nil {
		return Reading{}, inputError(err)
	}
	r := newReader(input, "", o)
	r.kinds = kinds
	for _, kind := range kinds {
		r.anyCells = append(r.anyCells, spellingsOf(kind, kind.Symbols)...)
	}
	reading, err := r.anything()
	if err := r.firstError(err); err != nil {
		return Reading{}, err
	}
	return reading, nil
}

// kinds returns those that a text may hold, or says why the options fit none.
func (o Options) kinds() (kinds []*puzzle.Kind, err error) {
	if o.Size != (puzzle.Size{}) {
		if err := checkSize(o.Size, o.MaxSide); err != nil {
			return nil, err
		}
	}
	candidates := Kinds()
	if o.Kind != nil {
		if o.Kind.New == nil || o.Kind.Name == "" || len(o.Kind.Symbols) < 2 {
			return nil, errors.New("the kind names no puzzle")
		}
		candidates = []*puzzle.Kind{o.Kind}
	}
	for _, kind := range candidates {
		_, refusal := kind.Variant(o.Rules)
		if refusal == nil && o.Lit != "" && !hasLights(kind) {
			refusal = fmt.Errorf("%s has no lit cells", title(kind))
		}
		if refusal == nil {
			kinds = append(kinds, kind)
		}
		err = refusal
	}
	if len(kinds) == 0 {
		return nil, err
	}
	return kinds, nil
}

// anything tells the forms of a text apart.
func (r *reader) anything() (Reading, error) {
	if r.Each && r.isPackText() {
		return r.packText()
	}
	if start := r.skipTitles(r.anyCells, isReference); isReference(start) {
		return r.references(start)
	}
	reading, err := r.boards()
	if _, ambiguous := errors.AsType[*AmbiguousError](err); err == nil || ambiguous {
		return reading, err
	}
	// With no board below it, a title such as "Game ID: 3x3:…" is the puzzle.
	if start := r.skipTitles(r.anyCells, mentionsFlipID); mentionsFlipID(start) {
		return r.references(start)
	}
	return Reading{}, err
}

// doubt notes how the text was taken, once.
func (r *reader) doubt(try Options, format string, args ...any) {
	const most = 20
	if d := (Doubt{fmt.Sprintf(format, args...), try}); len(r.found.Doubts) < most && !slices.Contains(r.found.Doubts, d) {
		r.found.Doubts = append(r.found.Doubts, d)
	}
}
