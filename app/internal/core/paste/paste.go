// Package paste says what a pasted text holds. The reader decides that, as it
// does for the command line; where it names several readings, the player picks.
package paste

import (
	"errors"
	"strings"

	"crosswise/app/internal/core/route"
	"crosswise/app/internal/say"
	"crosswise/solver"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// A Choice is one way to take a text.
type Choice struct {
	Name    words.Message
	Options solver.Options
	// First is the first puzzle that it leads to, unless it leads to another question.
	First puzzle.Puzzle
}

// A Preview is how a text was taken. The zero Preview is that of no text.
type Preview struct {
	// Verdict is what was found, what is wrong, or a question.
	Verdict words.Message
	Wrong   bool
	// Reading has no entries unless something was found.
	solver.Reading
	// Choices answer the question, or read what was found as another game.
	Choices []Choice
	// Swap is the same reading with lit and dark swapped, if there are such.
	Swap *Choice
	// Place is where the text leads, if it is an address within the page.
	Place route.Route
}

// Take reads a text with some options. If anyGame is set, it also offers the
// text as the other games that it could be.
func Take(text string, o solver.Options, anyGame bool) Preview {
	if strings.TrimSpace(text) == "" {
		return Preview{}
	}
	o.MaxSide, o.Each = solver.PageSide, true
	reading, err := solver.Interpret(strings.NewReader(text), o)
	if ambiguous, ok := errors.AsType[*solver.AmbiguousError](err); ok {
		p := Preview{Verdict: ambiguous.Question}
		for _, c := range ambiguous.Choices {
			p.offer(text, c.Name, c.Options)
		}
		if p.Choices != nil {
			return p
		}
	}
	if err != nil {
		return refuse(text, err)
	}
	p := Preview{Verdict: verdict(reading), Reading: reading}
	if p.Lit != "" {
		p.Swap = &Choice{Name: words.New("paste.swap"), Options: o}
		p.Swap.Options.Lit = p.Dark
	}
	for _, kind := range solver.Kinds() {
		if anyGame && !p.Packed && kind != p.Entries[0].Puzzle.Kind() {
			p.offer(text, words.New("paste.read-as", "game", kind.Title), solver.Options{Kind: kind, MaxSide: o.MaxSide, Size: o.Size, Each: true})
		}
	}
	return p
}

// offer adds a choice, unless the text cannot be read so after all.
func (p *Preview) offer(text string, name words.Message, o solver.Options) {
	reading, err := solver.Interpret(strings.NewReader(text), o)
	_, asksMore := errors.AsType[*solver.AmbiguousError](err)
	switch isAnswer := len(p.Entries) == 0; {
	case asksMore && isAnswer:
		p.Choices = append(p.Choices, Choice{Name: name, Options: o})
	case err == nil && (isAnswer || reading.Entries[0].Puzzle.Kind() != p.Entries[0].Puzzle.Kind()):
		p.Choices = append(p.Choices, Choice{name, o, reading.Entries[0].Puzzle})
	}
}

func verdict(r solver.Reading) words.Message {
	first := r.Entries[0].Puzzle
	switch n := len(r.Entries); {
	case r.Packed && r.Title != "":
		return words.New("paste.found-titled-pack", "title", r.Title, "n", n)
	case r.Packed:
		return words.New("paste.found-pack", "n", n)
	case n > 1:
		return words.New("paste.found-several", "n", n)
	}
	size := first.Board().Grid.Size
	return words.New("paste.found-one", "game", first.Kind().Title, "rows", size.Rows, "columns", size.Cols)
}

// Failure is the preview of a text that cannot be read. It says where a board that
// is too large for the page can go.
func Failure(err error) Preview {
	p := Preview{Verdict: words.Of(err), Wrong: true}
	if _, tooLarge := errors.AsType[*solver.SizeError](err); tooLarge {
		p.Verdict = words.Join(p.Verdict, words.New("paste.command-line", "limit", puzzle.MaxSide))
	}
	return p
}

// refuse says what is wrong with a text, unless it is one of the page's addresses.
func refuse(text string, err error) Preview {
	line := strings.TrimSpace(text)
	hash := strings.LastIndexByte(line, '#')
	addressLike := (hash >= 0 || strings.Contains(line, "/")) && !strings.ContainsRune(line[hash+1:], '\n')
	if !addressLike {
		return Failure(err)
	}
	switch place := route.Parse(line[hash+1:]).(type) {
	case route.Shared, route.Check:
		return Failure(err)
	case route.Daily:
		return Preview{Verdict: words.New("paste.found-daily", "game", place.Kind.Title), Place: place}
	default:
		if place == route.Home {
			return Failure(err)
		}
		return Preview{Verdict: words.New("paste.found-address"), Place: place}
	}
}

// Facts say how the text was taken, beyond the verdict.
func (p Preview) Facts() string {
	facts := p.Note
	if p.Lit != "" {
		facts = words.Join(facts, words.New("paste.symbols", "lit", p.Lit, "dark", p.Dark))
	}
	return say.Message(facts)
}

// One returns the puzzle found, or nil if there is none, several or a pack.
func (p Preview) One() puzzle.Puzzle {
	if len(p.Entries) != 1 || p.Packed {
		return nil
	}
	return p.Entries[0].Puzzle
}
