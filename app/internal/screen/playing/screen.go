// Package playing is the screen on which a game is played. It draws the
// snapshots of a play.Session, and sends it the player's events.
package playing

import (
	"errors"
	"strconv"
	"sync"

	"crosswise/app/internal/core/play"
	"crosswise/app/internal/core/prefs"
	"crosswise/app/internal/core/results"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/core/save"
	"crosswise/app/internal/core/shelf"
	"crosswise/app/internal/face"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/platform/audio"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/solutions"
	"crosswise/app/internal/widget/ui"
	"crosswise/app/job"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// Services are what the screen needs.
type Services struct {
	Host    ui.Host
	Env     play.Env
	Prefs   prefs.Prefs
	Shelf   *shelf.Shelf
	Record  *save.Store
	Speaker *audio.Speaker
	// Rivals returns the results that others have sent for a puzzle, the best first.
	Rivals func(id string) []results.Row
	// Linked says that the player has come by a link from outside the page.
	Linked bool
}

type screen struct {
	Services
	face    *face.Face
	session *play.Session
	// place says which level of a pack or a journey this is. Its Number is 0 for none.
	place shelf.Place
	// wonBefore says that the level was won before this visit.
	wonBefore bool
	tool      int
	paused    bool
	// allTools says that the player wants even those that the journey has not taught yet.
	allTools bool
	// hadWon says whether the player had a win at this game when that was first asked.
	hadWon func() bool
	next   job.Slot // makes the next puzzle
	// problem is why that could not be done.
	problem error

	// rival is the best result that another player has sent, if any.
	rival *results.Row

	// These follow from the session.
	now     play.Snapshot
	drawing drawing
	// solutions is the report on the board's solutions. counted says that the player has asked for it.
	solutions solutions.Report
	counted   bool
	result    result
}

// New returns the screen of a link's puzzle.
func New(services Services, link solver.Link) ui.Screen {
	s := &screen{Services: services, face: faces.Of(link.Puzzle)}
	s.session = play.Open(s.Env, link, s.refresh)
	s.Host.OnEnd(s.session.Close)
	s.hadWon = sync.OnceValue(s.hasWon)
	dom.WatchHidden(s.Host, s.session.Hide)
	s.now = s.session.Snapshot()
	if s.now.Link.Date == "" {
		s.place, _ = s.Shelf.Place(s.now.Summary.ID)
		s.wonBefore = s.place.Number > 0 && s.place.Won()
	}
	if s.inFirstLesson() { // where a finger shows the move
		s.session.FreeHints()
	}
	if !s.now.Offered {
		s.Host.Rename(s.route())
	}
	s.findRival()
	s.refresh()
	ui.OnNewDay(s.Host, s.refresh) // a streak may end
	return s
}

func (s *screen) route() route.Route { return route.Shared{Link: s.now.Summary.Fragment} }

func (s *screen) Sync() {
	s.session.Sync()
	s.findRival()
	s.refresh()
}

// send gives the session an event.
func (s *screen) send(event func()) {
	s.next.Stop()
	s.problem, s.counted = nil, false
	s.solutions.Close()
	was := s.standing()
	event()
	s.refresh()
	s.sound(was)
}

// refresh takes a new snapshot, and works out all that View needs from it. A new
// hint is also read aloud.
func (s *screen) refresh() {
	was := s.now
	s.now = s.session.Snapshot()
	s.drawing = s.draw(was)
	var counting puzzle.Result // zero while no count is wanted
	if s.counted || s.now.Marks != nil {
		counting = s.now.Best
	}
	s.solutions.Follow(s.now.Link.Puzzle, counting)

	if hint := s.now.Hint; hint != nil && hint != was.Hint {
		s.Host.Speak(spokenHint(hint))
		s.Host.After(func() { dom.Find(".says").Set("scrollTop", 0) })
	}
	s.result = s.findResult()
}

// move sends an event that may make a move, and says what came of it.
func (s *screen) move(c puzzle.Cell, event func() error) {
	var err error
	s.send(func() { err = event() })
	switch {
	case errors.Is(err, puzzle.ErrNoMove):
		s.Host.Speak(say.Sentences(s.describe(c), say.Text("playing.no-move")))
	case err == nil:
		s.announce(s.describe(c))
		s.buzz()
	case s.now.Hint != nil: // which keeps the refusal off the screen
		s.Host.Speak(say.Error(err))
	}
}

func (s *screen) describe(c puzzle.Cell) string {
	return say.Text("playing.cell", "row", c.Row+1, "column", c.Col+1, "content", s.drawing.scene.Look(c).Label)
}

// announce tells a screen reader what was done, and how the game stands.
func (s *screen) announce(done string) {
	for _, figure := range s.figures() {
		done = say.Sentences(done, figure.Spoken())
	}
	s.Host.Speak(done)
}

// touch uses the chosen tool. But a hint hides the tools, and a tap does what
// the hint has told the player to do there.
func (s *screen) touch(c puzzle.Cell, back bool) {
	advised, told := s.session.Advised(c)
	if told && !back {
		s.mark(c, false, func(face.Tap) byte { return advised.Mark })
		return
	}
	s.use(s.face.Tools[s.tool], c, back)
}

func (s *screen) shifted(c puzzle.Cell, key string) {
	for _, tool := range s.face.Tools {
		if tool.Key == key {
			s.use(tool, c, false)
		}
	}
}

func (s *screen) use(tool face.Tool, c puzzle.Cell, back bool) {
	if tool.Apply == nil {
		s.move(c, func() error { return s.session.Cross(c) })
		return
	}
	s.mark(c, back, tool.Apply)
}

func (s *screen) swipe(c puzzle.Cell, rows, cols int) {
	s.mark(c, false, func(t face.Tap) byte { return s.face.Swipe(t.Mark(), rows, cols) })
}

// mark gives a cell the mark that follows its present one.
func (s *screen) mark(c puzzle.Cell, back bool, next func(face.Tap) byte) {
	if !s.now.Position.Contains(c) {
		return
	}
	s.move(c, func() error {
		choices := s.now.Link.Puzzle.Choices(c)
		if choices == "" {
			return s.refuse(c)
		}
		return s.session.Move(puzzle.Move{Cell: c, Mark: next(face.Tap{Position: s.now.Position, Cell: c, Choices: choices, Back: back})})
	})
}

// refuse returns why a cell cannot be changed, and shows that if its face has a reason.
func (s *screen) refuse(c puzzle.Cell) error {
	reason, given := s.face.Fixed[s.now.Link.Puzzle.Board().Grid.At(c)]
	if !given || s.now.Won {
		return puzzle.ErrNoMove
	}
	s.problem = reason.Err()
	return s.problem
}

func (s *screen) Shortcuts() map[string]ui.Action {
	keys := map[string]ui.Action{
		"u": s.undo(), "y": s.redo(), "r": s.restart(""), "t": s.try(), "b": s.takeBack(),
		"h": s.hint(""), "s": s.solve(), "n": s.newGame(), "p": s.pause(), "escape": s.dismissHint(),
	}
	for i, tool := range s.face.Tools {
		keys[strconv.Itoa(i+1)] = ui.Action{Run: func() {
			s.tool = i
			s.Host.Speak(say.Message(tool.Name))
		}}
	}
	return keys
}
