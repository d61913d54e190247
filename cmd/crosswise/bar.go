package main

import (
	"os"
	"time"

	"crosswise/solver/words"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

const barSteps = 1000

// A bar shows progress on standard error, if that is a terminal. Its errors are
// ignored: a bar that fails must not cost the answer.
type bar struct{ drawing *progressbar.ProgressBar }

func newBar(c console) bar {
	if f, ok := c.err.(*os.File); !ok || !term.IsTerminal(int(f.Fd())) {
		return bar{}
	}
	return bar{progressbar.NewOptions(barSteps,
		progressbar.OptionSetWriter(c.err),
		progressbar.OptionSetWidth(20),
		progressbar.OptionSetPredictTime(false),
		progressbar.OptionShowDescriptionAtLineEnd(),
		progressbar.OptionThrottle(50*time.Millisecond),
	)}
}

func (b bar) visible() bool { return b.drawing != nil }

// show draws the share of the work that is done, and a caption.
func (b bar) show(done float64, caption words.Message) {
	if b.visible() {
		b.drawing.Describe(caption.String())
		_ = b.drawing.Set(min(int(done*barSteps), barSteps-1))
	}
}

func (b bar) clear() {
	if b.visible() {
		_ = b.drawing.Clear()
	}
}
