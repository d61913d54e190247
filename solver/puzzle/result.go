package puzzle

import "crosswise/solver/words"

// A Verdict is what the rules say of a position.
type Verdict struct {
	// Value is the position's presses or pairs, where the Kind has a Unit.
	Value int
	// Fault is the first rule broken, or nil for a valid answer.
	Fault *Fault
}

// A Fault is a broken rule with its evidence.
type Fault struct {
	Rule    string        // a fixed name for the rule, such as "tower-hit"
	Message words.Message // one sentence that says what is broken, and where
	Cells   []Cell        // the cells that Message speaks of
}

func (f *Fault) Error() string { return f.Message.String() }

// Words returns the fault as a message.
func (f *Fault) Words() words.Message { return f.Message }

// A Status says how far solving got.
type Status string

// The statuses.
const (
	Solved     Status = "solved"     // the answer is proven best
	Unsolvable Status = "unsolvable" // it is proven that there is no answer
	BestFound  Status = "best-found" // time ran out before a proof
)

// A Result is what is known of a puzzle's best answer.
type Result struct {
	Status Status
	// Grid is a valid answer. It is zero if there is none, or none was found
	// in time.
	Grid Grid
	// Value is that of Grid, and Bound a proven limit on the value of every
	// answer. They are equal when solved, and zero for the goal Any.
	Value, Bound int

	// The rest is set by Explain.

	// Reason says why there is no solution, in words that a player can check
	// against Proof, which has '*' on the cells spoken of and '.' elsewhere.
	Reason words.Message
	Proof  Grid
	// Unique is set once Grid is proven the only answer; Other is a second
	// answer. Both are for the goal Any.
	Unique bool
	Other  Grid
}

// Progress is news from a running Solve.
type Progress struct {
	// Done is the share of the work that is done, from 0 to 1. It is 0 for a
	// search that only improves with time and has no end in sight.
	Done float64
	// Best is the best answer so far, if any. The receiver may keep its grid,
	// but must not change it.
	Best Result
}
