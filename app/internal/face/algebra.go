package face

import (
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// An Algebra solves a tiny board with equations, one step at a time. Each cell
// is an unknown, named by its [Letter].
type Algebra struct {
	// Next heads what the [Method] shows afterwards.
	Heading, Idea, Next words.Message
	// Examples each have a size of their own.
	Examples []Example
	Steps    func(p puzzle.Puzzle, on []string) []Step
}

// Letter names the unknown of a cell, by its place in reading order.
func Letter(place int) string { return string(rune('A' + place)) }

// A Step is the board and the equations after what the caption tells of.
type Step struct {
	Scene     Scene
	Equations []Equation
	Caption   words.Message
}

// An Equation says what some unknowns add up to.
type Equation struct {
	Terms  []Term // one for each unknown
	Sum    int
	NewSum bool // whether the step has changed the sum
	Chosen bool // whether the step is about this equation
}

// A Term says whether an equation has an unknown, and whether the step changed that.
type Term struct{ Present, Changed bool }
