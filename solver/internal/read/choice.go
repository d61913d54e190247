package read

import (
	"cmp"
	"slices"

	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// An AmbiguousError says that a text could be several puzzles, or needs an option.
type AmbiguousError struct {
	Question words.Message
	Choices  []Choice
}

// A Choice is one way to read a text, with all the options that it takes.
type Choice struct {
	Name    words.Message
	Options Options
}

func (e *AmbiguousError) Error() string { return e.Question.String() }

// Words is Error in any language.
func (e *AmbiguousError) Words() words.Message { return e.Question }

// ambiguity returns the error that asks which of some readings is meant.
func (r *reader) ambiguity(readings []*reading) error {
	first := readings[0]
	top := first.boards[0]
	byKind := slices.ContainsFunc(readings, func(c *reading) bool { return c.kind != first.kind })
	bySize := !byKind && slices.ContainsFunc(readings, func(c *reading) bool { return c.sizes == nil && c.boards[0].size != top.size })

	e := &AmbiguousError{Question: first.alphabet.question}
	for _, c := range readings {
		sizes := c.sizes
		if sizes == nil && bySize {
			sizes = []puzzle.Size{c.boards[0].size}
		}
		for _, size := range sizes {
			e.Choices = append(e.Choices, c.choice(r.Options, byKind, size))
		}
		if sizes == nil {
			e.Choices = append(e.Choices, c.choice(r.Options, byKind, puzzle.Size{}))
		}
	}
	switch {
	case byKind, e.Question.IsZero() && !bySize && first.sizes == nil:
		e.Question = words.New("read.which-game")
	case bySize, first.sizes != nil:
		e.Question = words.New("read.which-size")
	default:
		return r.text.ErrorAt(first.alphabet.at, e)
	}
	return r.fault(top.head, e)
}

// choice returns the options that lead to the reading, named by what sets it apart.
func (c *reading) choice(o Options, byKind bool, size puzzle.Size) Choice {
	var name words.Message
	boards, pick := len(c.boards), c.alphabet.pick
	if byKind || c.alphabet.name.IsZero() && size == (puzzle.Size{}) {
		o.Kind, name = c.kind, c.kind.Title
	}
	if size != (puzzle.Size{}) {
		if taken := c.boards[0].size; taken.Cols == size.Cols {
			boards = boards * taken.Rows / size.Rows
		}
		o.Size, name = size, words.Facts(name, words.New("read.choice-size", "boards", boards, "size", size))
	}
	o.Lit, o.Hole, o.Rules, o.Each = cmp.Or(pick.Lit, o.Lit), cmp.Or(pick.Hole, o.Hole), cmp.Or(pick.Rules, o.Rules), o.Each || boards > 1
	return Choice{words.Facts(name, c.alphabet.name), o}
}
