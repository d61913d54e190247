// Package job is the protocol between the page and its workers, which do what
// is slow so that the page never freezes. A new worker posts [Ready]. The page
// then posts a [Request], and gets [Reply] values back, each as JSON text.
// A request with Pixels is an array of that text and them.
//
// A busy worker reads no messages, so the only way to stop one is to end it.
// That is why better answers are posted as the work goes on.
package job

import (
	"image"
	"time"

	"crosswise/solver/puzzle"
	"crosswise/solver/vision"
	"crosswise/solver/words"
)

// Ready is a worker's first message. One sent to it earlier would be lost.
const Ready = "ready"

// A Task is a kind of work.
type Task string

// The tasks.
const (
	Solve    Task = "solve"    // solve the board and explain the result
	Study    Task = "study"    // as Solve, and grade the puzzle
	Hint     Task = "hint"     // advise on Position, following Guide
	Generate Task = "generate" // make the puzzle of Spec
	Repair   Task = "repair"   // change the board so that it is fit to play
	Scan     Task = "scan"     // read the boards in Pixels
)

// A Request is work to be done.
type Request struct {
	Task    Task
	Timeout time.Duration
	// Background work is what no player is waiting for. It waits while the page is
	// hidden, and gives up once it has stopped improving.
	Background bool
	Kind       string

	Board    puzzle.Board
	Position puzzle.Grid
	Guide    puzzle.Guide
	Spec     puzzle.Spec

	// Pixels are a picture, as in an image.NRGBA. They travel beside the JSON, in
	// which they would take longer to send than to read.
	Pixels []byte `json:"-"`
	Bounds image.Rectangle
	Known  vision.Known
}

// Look returns a request to read a picture that is no part of a larger one.
func Look(picture *image.NRGBA, known vision.Known) Request {
	return Request{Task: Scan, Pixels: picture.Pix, Bounds: picture.Rect, Known: known}
}

// Ask returns a request for work that a player is waiting for.
func Ask(task Task, p puzzle.Puzzle) Request {
	timeout := 15 * time.Minute
	switch task {
	case Hint: // past this, a hint follows the best known answer
		timeout = 3 * time.Second
	case Repair:
		timeout = 30 * time.Second
	}
	return Request{Task: task, Timeout: timeout, Kind: p.Kind().Name, Board: p.Board()}
}

// Prepare returns a request for work in the background.
func Prepare(task Task, p puzzle.Puzzle) Request {
	r := Ask(task, p)
	r.Timeout, r.Background = 2*time.Minute, true
	return r
}

// A Reply is news of a request. The last one is Final.
type Reply struct {
	Final bool
	Error words.Message // why the work could not be done
	Done  float64       // as in puzzle.Progress

	// Result is the best so far, from Solve and Study. Before the final reply,
	// it has a Grid only if that is better than the last one posted.
	Result        puzzle.Result
	puzzle.Rating                // from Study; only a Kind with Rate counts its answers
	Hint          puzzle.Hint    // from Hint
	Board         puzzle.Board   // from Generate and Repair
	Boards        []vision.Board `json:",omitempty"` // from Scan
}
