package face

import "crosswise/solver/puzzle"

// A Form lets a player set a game's rules one by one. It says what the controls
// are, and package rulesform draws them.
type Form interface {
	// Sections returns the controls for the rules of a board. A board that is
	// yet to be generated has a size and no cells.
	Sections(v Variant, board puzzle.Grid) []Section
}

// A Change is what a control does. It gets the rules as they are at the tap,
// which may be newer than those that were drawn.
type Change func(Variant) Variant

// A Section is the controls for one rule.
type Section struct {
	Title   string
	Choices []Choice
	// Cells, if set, show the rule as a grid. More go with them.
	Cells *Cells
	Help  string
	More  []Choice
}

// A Choice is a button.
type Choice struct {
	// Label, if set, is read aloud in place of the Name.
	Name, Label string
	// A Toggle shows whether it is On. Any other choice just acts, unless it is Off.
	Toggle, On, Off bool
	// Shifts says that the controls move once it is chosen.
	Shifts bool
	Change Change
}

// Cells are a small scene whose cells are buttons.
type Cells struct {
	Name string
	Scene
	// Small says that there is room beside them.
	Small bool
	// Tap returns what a tap on a cell does, or nil if it does nothing. Without
	// Tap, the cells are only a picture.
	Tap func(puzzle.Cell) Change
}
