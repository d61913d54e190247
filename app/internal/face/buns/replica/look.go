package replica

import (
	_ "embed" // for the sprites
	"strings"

	"crosswise/app/internal/face"
	bunsface "crosswise/app/internal/face/buns"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// Sprites are the badges that a copy has besides those of the face.
//
//go:embed sprites.svg
var Sprites string

// A Look is a way to show the states.
type Look string

// The looks. Their names are in addresses.
const (
	Lamps   Look = ""
	Arrows  Look = bunsface.Arrows
	Numbers Look = bunsface.Numbers
)

// A Style is what the player has said of their game that its rules cannot hold.
type Style struct {
	Look Look
	// Switches says that the player presses switches, and not the cells.
	Switches bool
}

const switchesWord = "switches"

// Word returns the style for an address. That of plain lamps is empty.
func (s Style) Word() string {
	if s.Switches {
		return strings.TrimPrefix(string(s.Look)+"-"+switchesWord, "-")
	}
	return string(s.Look)
}

// ParseStyle is the inverse of Word. It ignores what it does not know.
func ParseStyle(text string) (s Style) {
	for word := range strings.SplitSeq(text, "-") {
		if look := Look(word); look == Arrows || look == Numbers {
			s.Look = look
		}
		s.Switches = s.Switches || word == switchesWord
	}
	return s
}

// On returns the switches of the face that draw the style.
func (s Style) On() []string {
	if s.Look == Lamps {
		return []string{bunsface.Lights}
	}
	return []string{bunsface.Lights, string(s.Look)}
}

func (s Style) draw(state face.State) face.Scene {
	state.On = s.On()
	return bunsface.Face.Draw(state)
}

// bare draws some cells of the board's shape, with no sign of its press or aim.
func (r *Replica) bare(cells puzzle.Grid) face.Scene {
	rules := mustRules(r.shape, "", r.states)
	return r.draw(face.State{Board: puzzle.Board{Grid: rules.Restate(cells, inDigits), Rules: rules.String()}})
}

// Scene draws the cells as they are.
func (r *Replica) Scene() face.Scene { return r.bare(r.cells()) }

// A Kind is a common sort of switch puzzle, to start from.
type Kind struct {
	Name  words.Message
	Style Style
	// Sample shows it. The copy starts as its cells, cleared.
	Sample puzzle.Puzzle
}

// Kinds returns the kinds, the commonest first.
func Kinds() []Kind {
	kind := func(name words.Message, style Style, text, rows string) Kind {
		rules, _ := buns.ParseRules(text)
		p, err := rules.New(strings.Split(rows, "/")...)
		if err != nil {
			panic(err)
		}
		return Kind{name, style, p}
	}
	return []Kind{
		kind(words.New("lightsout.kind-grid"), Style{}, "", "xoxxx/oooxx/xoxox/xxooo/xxxox"),
		kind(words.New("lightsout.kind-row"), Style{Look: Arrows}, "states=4", "013"),
		kind(words.New("lightsout.kind-ring"), Style{Look: Arrows}, "states=4 shape=ring", "01321"),
		kind(words.New("lightsout.kind-hexagon"), Style{}, "shape=hex", "xox/ooxx/xoxox/xxoo/oxx"),
		kind(words.New("lightsout.kind-switches"), Style{Switches: true}, "wires=A:1/B:2/C:3", "oxox"),
	}
}

// Scene draws the sample.
func (k Kind) Scene() face.Scene { return k.Style.draw(face.State{Board: k.Sample.Board()}) }

// Start puts a blank board of a kind in the place of the present one.
func (r *Replica) Start(k Kind) {
	s := stateOf(k.Sample)
	s.press, r.Style = "", k.Style
	r.change(s.withCells(filled(s.cells(), '0')))
}

// Blank returns the copy of a dark grid.
func Blank() *Replica {
	r := new(Replica)
	s := stateOf(Kinds()[0].Sample)
	r.show(s.withCells(filled(s.cells(), '0')))
	return r
}
