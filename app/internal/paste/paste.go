// Package paste decides what the page makes of a pasted text. The command line
// answers or refuses; the page can show a board, so it makes the likeliest
// guess, says what it guessed, and offers the other readings beside it.
package paste

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"crosswise/app/internal/face"
	bunsface "crosswise/app/internal/face/buns"
	"crosswise/app/internal/faces"
	"crosswise/app/internal/route"
	"crosswise/app/internal/words"
	"crosswise/solver"
	"crosswise/solver/puzzle"
	"crosswise/solver/towers"
)

// A Choice is one way to take a text.
type Choice struct {
	Name string
	Kind *puzzle.Kind // nil leaves it to the text

	lit  string
	size puzzle.Size
	// sure says that the player has answered the question of its size.
	sure bool
	// kinds are all that the text can be read as, once that has been worked out.
	kinds []*puzzle.Kind
}

// A Preview is how a text was taken. The zero Preview is that of no text.
type Preview struct {
	// Verdict is what was found, what is wrong, or a question.
	Verdict string
	Wrong   bool
	// Reading has no entries unless something was found.
	solver.Reading
	// Notes say what was taken for granted.
	Notes []string
	// Choices answer the question, or are other readings of what was found.
	Choices []Choice
	// Swap is the same reading with lit and dark swapped, if there are such.
	Swap *Choice
	// Place is where the text leads, if it is an address within the page.
	Place route.Route
}

// Take reads a text in one way.
func Take(text string, c Choice) Preview {
	if strings.TrimSpace(text) == "" {
		return Preview{}
	}
	p, err := c.read(text)
	_, ambiguous := errors.AsType[*solver.AmbiguousError](err)
	// Bare rows do not say what they are, as a link, a pack or lit cells do.
	bareRows := err == nil && p.Lit == "" && !p.Packed && !hasLink(text)
	switch {
	case c.Kind == nil && (ambiguous || bareRows):
		return chooseKind(text, ambiguous)
	case err != nil:
		return refuse(text, err)
	}
	c.Kind = p.Entries[0].Puzzle.Kind()
	return p.finish(c)
}

func hasLink(text string) bool { return slices.ContainsFunc(strings.Split(text, "\n"), solver.IsLink) }

// Failure is the preview of a text that could not be had.
func Failure(err error) Preview { return Preview{Verdict: words.InputProblem(err), Wrong: true} }

// read takes up whatever the reader says would mend a text.
func (c Choice) read(text string) (p Preview, err error) {
	o := solver.Options{Kind: c.Kind, MaxSide: solver.PageSide, Lit: c.lit, Size: c.size, Each: true}
	for {
		p.Reading, err = solver.Interpret(strings.NewReader(text), o)
		doubt, _ := errors.AsType[*solver.Doubt](err)
		tooLarge, _ := errors.AsType[*solver.SizeError](err)
		switch {
		case doubt != nil && doubt.Try.Lit != "" && o.Lit == "":
			o.Lit = doubt.Try.Lit
			p.Notes = append(p.Notes, "The text does not say which is lit, so that is a guess.")
		case doubt != nil && doubt.Try.Rules != "" && o.Rules == "":
			o.Rules = doubt.Try.Rules
			p.Notes = append(p.Notes, "Took the digits as states, and the highest as the last.")
		case tooLarge != nil && o.Size == puzzle.Size{} && isFlatSquare(tooLarge.Size):
			side := int(math.Sqrt(float64(tooLarge.Size.Cols)))
			o.Size = puzzle.Size{Rows: side, Cols: side}
			p.Notes = append(p.Notes, "Took the one line as a square board.")
			if _, squareErr := solver.Interpret(strings.NewReader(text), o); squareErr != nil {
				return p, err
			}
		default:
			return p, err
		}
	}
}

func isFlatSquare(size puzzle.Size) bool {
	side := int(math.Sqrt(float64(size.Cols)))
	return size.Rows == 1 && side <= solver.PageSide && side*side == size.Cols
}

// chooseKind shows the kind that some rows are likeliest to be, or asks.
func chooseKind(text string, ambiguous bool) Preview {
	var fitting, likely []*puzzle.Kind
	for _, kind := range solver.Kinds() {
		if p, err := (Choice{Kind: kind}).read(text); err == nil {
			fitting = append(fitting, kind)
			if !isImplausible(text, p.Entries[0].Puzzle) {
				likely = append(likely, kind)
			}
		}
	}
	if ambiguous && len(likely) > 1 {
		return Preview{Verdict: "Which puzzle is this?", Choices: Choice{kinds: likely}.others("")}
	}
	if len(fitting) == 0 {
		return Failure(errors.New("the text holds no one kind of puzzle"))
	}
	// Kinds are listed with the one that takes any symbols last.
	return Take(text, Choice{Kind: slices.Concat(likely, fitting)[0], kinds: fitting})
}

// others returns the readings as the other kinds, each named after a lead.
func (c Choice) others(lead string) (choices []Choice) {
	for _, kind := range c.kinds {
		if kind != c.Kind {
			choices = append(choices, Choice{Name: lead + faces.Named(kind.Name).Title, Kind: kind, kinds: c.kinds})
		}
	}
	return choices
}

var numbersInARow = regexp.MustCompile(`\d[^\d\r\n]+\d`)

// isImplausible reports whether a puzzle is valid only by chance: a map with no
// tower and no robber, or rows of digits that happen to be a size and a count.
func isImplausible(text string, p puzzle.Puzzle) bool {
	grid := p.Board().Grid
	if p.Kind() == towers.Kind() {
		return grid.Count(towers.Ground, towers.Castle) == len(grid.Cells)
	}
	return p.Kind().Counted && max(grid.Rows, grid.Cols) > 9 && !numbersInARow.MatchString(text)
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
		return Preview{Verdict: "Found the daily " + faces.Named(place.Kind.Name).Title + " puzzle.", Place: place}
	default:
		if place == route.Home {
			return Failure(err)
		}
		return Preview{Verdict: "Found an address within Crosswise.", Place: place}
	}
}

// finish words what was found, or asks for its size if that is in doubt.
func (p Preview) finish(c Choice) Preview {
	for _, doubt := range p.Doubts {
		switch {
		case doubt.Try.Size != puzzle.Size{} && !p.Packed:
			if !c.sure {
				return askSize(c, p.Entries[0].Puzzle.Board().Grid.Size, doubt.Try)
			}
		case doubt.Try.Lit == "" || p.Lit == "":
			p.Notes = append(p.Notes, words.Sentence(&doubt))
		}
	}
	if p.Lit != "" {
		swap := c
		swap.Name, swap.lit = "Swap lit and dark", p.Dark
		p.Swap = &swap
	}
	p.Choices = c.others("Read as ")
	first := p.Entries[0].Puzzle
	switch n := len(p.Entries); {
	case p.Packed && p.Title != "":
		p.Verdict = fmt.Sprintf("Found the pack “%s”, with %s.", p.Title, puzzle.Quantity(n, "puzzle"))
	case p.Packed:
		p.Verdict = fmt.Sprintf("Found a pack with %s.", puzzle.Quantity(n, "puzzle"))
	case n > 1:
		p.Verdict = fmt.Sprintf("Found %d puzzles.", n)
	default:
		p.Verdict = fmt.Sprintf("Found a %s puzzle, %s.", faces.Of(first).Title, words.Size(first.Board().Grid.Size))
	}
	return p
}

func askSize(c Choice, taken puzzle.Size, try solver.Options) Preview {
	other, same := c, c
	other.Name, other.size, other.sure = words.Size(try.Size), try.Size, true
	same.Name, same.sure = words.Size(taken), true
	if try.Each {
		other.Name = fmt.Sprintf("%d boards of %s", taken.Rows/try.Size.Rows, other.Name)
		same.Name = "One board of " + same.Name
	}
	return Preview{Verdict: "Which size is this board?", Choices: []Choice{other, same}}
}

// Facts say how the text was taken, beyond the verdict, in the words that some
// switches call for.
func (p Preview) Facts(on []string) (facts []string) {
	if p.Lit != "" {
		facts = append(facts, litFact(p.Lit, p.Dark, on))
	}
	facts = append(facts, p.Notes...)
	if one := p.One(); one != nil {
		kind, board := one.Kind(), one.Board()
		if kind.Counted {
			facts = append(facts, fmt.Sprintf("It has %s.", puzzle.Quantity(board.Count, strings.TrimSuffix(kind.Name, "s"))))
		}
		if max(board.Grid.Rows, board.Grid.Cols) > face.Corner {
			facts = append(facts, "The picture shows only the top left corner.")
		}
	}
	return facts
}

// Aim states that of the puzzle found, if there is just one.
func (p Preview) Aim(on []string) string {
	one := p.One()
	if one == nil {
		return ""
	}
	f := faces.Of(one)
	return "Aim: " + f.Say(f.Explain(one.Board()).Aim, on)
}

// One returns the puzzle found, or nil if there is none, several or a pack.
func (p Preview) One() puzzle.Puzzle {
	if len(p.Entries) != 1 || p.Packed {
		return nil
	}
	return p.Entries[0].Puzzle
}

func litFact(lit, dark string, on []string) string {
	if slices.Contains(on, bunsface.Lights) {
		return fmt.Sprintf("“%s” is lit, and “%s” is dark.", lit, dark)
	}
	return fmt.Sprintf("“%s” is lit (a donut), and “%s” is dark (a bun).", lit, dark)
}
