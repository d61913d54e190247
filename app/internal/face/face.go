// Package face says how a puzzle looks and reads to a player: its colours, its
// pieces, its tools and its words. Each puzzle's [Face] is in a package below
// this one, and the rules stay in package solver. A cell is drawn as a stack of
// sprites, which serve the screen and the exports alike.
package face

import (
	"strings"

	"crosswise/app/internal/core/sound"
	"crosswise/app/internal/say"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// A Face is the player's side of one kind of puzzle.
type Face struct {
	Kind *puzzle.Kind
	// Alias is the name by which most people know the game, if it has another.
	Alias words.Message
	// Count labels the number of pieces, if the Kind is Counted.
	Count words.Message
	// Emoji stands for the game in a chat.
	Emoji string
	// Light and Dark are its colours in the two themes.
	Light, Dark Colours
	// Sprites are SVG elements, each drawn on a square of 100 units and with an
	// ID of "s-" and its name. Style is the CSS that animates them.
	Sprites, Style string

	// Side is that of the first puzzle and of a new draft. DailySide is that
	// of the daily puzzle, and can never change.
	Side, DailySide int
	// Sample is a game under way, for the home page and the rules card.
	Sample State

	// Explain returns the rules of a board, which may be a variant.
	Explain func(puzzle.Board) Rules
	Draw    func(State) Scene
	// Struck, if set, returns the other cells that a move has acted on, between
	// two positions of one board. They are animated with it.
	Struck func(before, after puzzle.Grid, moved puzzle.Cell) []puzzle.Cell
	// Keepsake, if set, draws what a won puzzle is remembered by, in place of the won board.
	Keepsake func(puzzle.Board) Scene
	// Tools are the ways to move. The first is a plain tap.
	Tools []Tool
	// Swipe, if set, returns the mark that follows one after a swipe from its
	// cell. Rows and cols are each -1, 0 or 1.
	Swipe func(mark byte, rows, cols int) byte
	// FirstMove wins the first level of the journey, where a finger shows it.
	FirstMove Gesture
	// Fixed says, by the symbol of a cell that looks as if it took a move, why it does not.
	Fixed    map[byte]words.Message
	Switches []Switch
	Editing  Editing
	// Variants is nil for a game that is played by one set of rules.
	Variants *Variants
	// CountSolutions, if set, counts a puzzle's solutions. It returns what is
	// known of an earlier board if that holds for this one too.
	CountSolutions func(p puzzle.Puzzle, known Solutions) (Solutions, error)
	// Method explains the solver.
	Method Method
	Ink    Ink
	Voices sound.Voices
}

// Title returns the game's name.
func (f *Face) Title() string { return say.Message(f.Kind.Title) }

// Colours are CSS colours: the accent of the screen, and the chequered ground.
type Colours struct{ Accent, Ground, GroundOdd string }

// A Tool is a way to move.
type Tool struct {
	// ID names it to the journey that teaches it. Tools that are taught as one share it.
	ID string
	// Caption is as much of Name as fits below the sprites on a phone.
	Name, Caption words.Message
	Sprites       string
	Help          words.Message // for a tool that does not explain itself
	// Key is an arrow key that uses the tool when Shift is held.
	Key string
	// Apply returns the mark that a tap leaves. Without Apply, the tool crosses
	// cells out.
	Apply func(Tap) byte
}

// A Tap is a touch of a cell that can be changed.
type Tap struct {
	Position puzzle.Grid
	Cell     puzzle.Cell
	Choices  string // the marks that the cell takes
	Back     bool   // it is a long press or a right click
}

// Mark returns what the cell holds before the tap.
func (t Tap) Mark() byte { return t.Position.At(t.Cell) }

// A Switch is a way of drawing that the player turns on and off.
type Switch struct {
	// Key names it in State.On, in saves, and in the data-on attribute of the
	// document's root. While it is on, it is also a manner of the language.
	Key, Sprites  string
	Name, Caption words.Message
	// InSettings puts it in the settings, and not beside the tools.
	InSettings bool
}

// Cycle returns the mark after one, or going back the one before it, in a ring
// of marks.
func Cycle(marks string, mark byte, back bool) byte {
	step := 1
	if back {
		step = len(marks) - 1
	}
	return marks[(strings.IndexByte(marks, mark)+step)%len(marks)]
}
