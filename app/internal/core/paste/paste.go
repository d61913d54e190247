// Package paste says what a pasted text holds. The reader decides that, as it
// does for the command line; where it names several readings, the player picks.
package paste

import (
	"errors"
	"slices"
	"strings"

	"crosswise/app/internal/core/class"
	"crosswise/app/internal/core/results"
	"crosswise/app/internal/core/route"
	"crosswise/solver"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// A Choice is one way to read a text.
type Choice struct {
	Name    words.Message
	Options solver.Options
	// First is the first puzzle that it leads to, or nil if it leads to a question.
	First puzzle.Puzzle
}

// A Preview is how a text was read. The zero Preview is that of no text.
type Preview struct {
	// Verdict is what was found, or a question. Problem is why nothing was.
	Verdict words.Message
	Problem error
	// Reading has no entries unless something was found.
	solver.Reading
	// Choices answer the question, or read the text in some other way.
	Choices []Choice
	// Place is where the text leads, if it is an address within the page.
	Place route.Route
	// Result is the link to a result that the one puzzle came in, if it did.
	Result string
}

// Read reads a text with some options. If anyGame is set, it also offers the text
// as the other games that it could be. If not, the player has chosen the game and
// its DefaultRules, and is told of any board that does not follow those rules.
func Read(text string, o solver.Options, anyGame bool) Preview {
	if strings.TrimSpace(text) == "" {
		return Preview{}
	}
	sent := results.Links(text)
	if len(sent) > 1 {
		return Preview{Verdict: words.New("results.found", "n", len(sent)), Place: route.Shared{Link: strings.Join(sent, ",")}}
	}
	o.MaxSide, o.Each = solver.PageSide, true
	reading, err := solver.Interpret(strings.NewReader(text), o)
	if err != nil {
		return unread(text, o, err)
	}
	p := Preview{Verdict: verdict(reading), Reading: reading, Result: strings.Join(sent, "")}
	if p.Lit != "" {
		swapped := o
		swapped.Lit = p.Dark
		p.offer(text, words.New("paste.swap"), swapped)
	}
	hasOtherRules := func(e solver.Entry) bool { return e.Puzzle.Board().Rules != o.DefaultRules }
	if !anyGame && o.Rules == "" && slices.ContainsFunc(p.Entries, hasOtherRules) {
		p.Note = words.Join(p.Note, words.New("paste.own-rules"))
		o.Rules = o.DefaultRules
		p.offer(text, words.New("paste.keep-rules"), o)
	}
	for _, kind := range solver.Kinds() {
		if anyGame && !p.Packed && kind != p.Entries[0].Puzzle.Kind() {
			p.offer(text, words.New("paste.read-as", "game", kind.Title), solver.Options{Kind: kind, MaxSide: o.MaxSide, Size: o.Size, Each: true})
		}
	}
	return p
}

// unread is the preview of a text that the reader has refused: an address, a
// question with its answers, or a fault.
func unread(text string, o solver.Options, err error) Preview {
	switch handIns, _ := class.Whole(class.Read(text)); len(handIns) {
	case 0:
	case 1:
		return Preview{Verdict: words.New("class.pasted", "n", 1), Place: route.Shared{Link: handIns[0]}}
	default:
		return Preview{Verdict: words.New("class.pasted", "n", len(handIns)), Place: route.Class{}}
	}
	switch place := placeIn(text).(type) {
	case route.Daily:
		return Preview{Verdict: words.New("paste.found-daily", "game", place.Kind.Title), Place: place}
	case nil, route.Shared, route.Check: // a link that the reader refuses is damaged
	default:
		return Preview{Verdict: words.New("paste.found-address"), Place: place}
	}
	if ambiguous, ok := errors.AsType[*solver.AmbiguousError](err); ok {
		p := Preview{Verdict: ambiguous.Question}
		for _, c := range ambiguous.Choices {
			p.offer(text, c.Name, c.Options)
		}
		if p.Choices != nil {
			return p
		}
	}
	p := Preview{Problem: err}
	if o.DefaultRules != "" {
		o.DefaultRules = ""
		p.offer(text, words.New("paste.classic-rules"), o)
	}
	if p.Choices != nil {
		p.Verdict = words.New("paste.against-rules")
	}
	return p
}

// offer adds a choice, unless the text cannot be read so or nothing would change.
// A choice that only leads to a question is no use once a puzzle is found.
func (p *Preview) offer(text string, name words.Message, o solver.Options) {
	reading, err := solver.Interpret(strings.NewReader(text), o)
	_, asks := errors.AsType[*solver.AmbiguousError](err)
	switch {
	case asks && p.Entries == nil:
		p.Choices = append(p.Choices, Choice{name, o, nil})
	case err == nil && !slices.EqualFunc(reading.Entries, p.Entries, samePuzzle):
		p.Choices = append(p.Choices, Choice{name, o, reading.Entries[0].Puzzle})
	}
}

func samePuzzle(a, b solver.Entry) bool {
	return a.Puzzle.Kind() == b.Puzzle.Kind() && a.Puzzle.Board().Equal(b.Puzzle.Board())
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

// placeIn returns the screen that a text is the address of, or nil.
func placeIn(text string) route.Route {
	line := strings.TrimSpace(text)
	fragment := line[strings.LastIndexByte(line, '#')+1:]
	if !strings.ContainsAny(line, "#/") || strings.Contains(fragment, "\n") || fragment == "" {
		return nil
	}
	return route.Parse(fragment)
}

// Facts say how the text was read, beyond the verdict.
func (p Preview) Facts() words.Message {
	if p.Lit == "" {
		return p.Note
	}
	return words.Join(p.Note, words.New("paste.symbols", "lit", p.Lit, "dark", p.Dark))
}
