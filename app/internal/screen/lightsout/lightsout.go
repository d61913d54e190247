// Package lightsout is the screen for a player who is stuck in some other game. In
// three steps they say what it looks like, what a press does and what wins, and
// then they tick off the presses. Package replica holds the logic. The board lives
// in the address alone, so it survives a reload and leaves nothing in the saves.
package lightsout

import (
	"maps"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/route"
	"crosswise/app/internal/face"
	bunsface "crosswise/app/internal/face/buns"
	"crosswise/app/internal/face/buns/replica"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/board"
	"crosswise/app/internal/widget/pastebox"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// Sprites returns the drawings that only this screen uses.
func Sprites() string { return replica.Sprites }

// A Memory carries the copy from one step to the next, with its history and its
// photo, which no address holds.
type Memory struct {
	copy *replica.Replica
	// left are the addresses that the steps of this copy had when they were left, as keys.
	// Back leads to one of them, but the player's game does not go back.
	left    map[string]string
	note    words.Message // what the reader said of a pasted board
	decoded []dom.Picture // that the browser holds
	handed  app.Value     // a file for the next screen to read
}

// Hand leaves a picture for the next screen to read.
func (m *Memory) Hand(file app.Value) { m.handed = file }

// recall makes the copy that of an address, unless the address is one of its own.
func (m *Memory) recall(at route.LightsOut, link solver.Link) {
	isBuns := link.Puzzle != nil && link.Puzzle.Kind() == buns.Kind()
	_, wasLeft := m.left[at.Fragment()]
	isOwn := m.copy != nil && (wasLeft || m.address(at.Step) == at)
	reloaded := m.copy == nil && dom.EntryMarked()
	switch {
	case isOwn, m.copy != nil && !isBuns:
		return
	case isBuns:
		m.copy = replica.New(link, replica.ParseStyle(at.Style))
		m.copy.Resume(at.Lesson)
	default:
		m.copy = replica.Blank()
	}
	m.left, m.note = map[string]string{}, words.Message{}
	for _, left := range dom.ThisTab.Take(leftKey) {
		if reloaded && isBuns {
			maps.Copy(m.left, left)
			dom.ThisTab.Put(leftKey, m.left)
		}
	}
}

// leftKey is where the addresses that were left are noted. A phone often reloads the
// page while the player is away in their game.
const leftKey = "crosswise steps"

func (m *Memory) leave(at route.LightsOut) {
	m.left[at.Fragment()] = ""
	dom.ThisTab.Put(leftKey, m.left)
}

// address returns that of a step, with the copy as it is now.
func (m *Memory) address(step route.Step) route.LightsOut {
	at := route.LightsOut{Step: step, Style: m.copy.Word(), Board: m.copy.Link().Fragment()}
	if step == route.StepTeach {
		at.Lesson = m.copy.Lesson().Name
	}
	return at
}

// A stage is one step's part of the screen.
type stage interface {
	head() ui.Head
	View() ui.Layout
}

// A flow is what the stages share.
type flow struct {
	*Memory
	host    ui.Host
	at      route.LightsOut
	paster  pastebox.Dialog
	scanner replica.Scanner
	// opening counts the pictures that the browser is decoding, and unread says why
	// the last one could not be.
	opening int
	unread  error
}

type screen struct {
	*flow
	stage
}

// New returns the screen of a step. The link is the address's board.
func New(host ui.Host, memory *Memory, opener *pastebox.Box, at route.LightsOut, link solver.Link) ui.Screen {
	memory.recall(at, link)
	f := &flow{Memory: memory, host: host, at: at}
	f.scanner = replica.Scanner{Replica: f.copy, Runner: host.Jobs(), OnRead: f.read}
	f.paster = pastebox.Dialog{
		Heading: words.New("lightsout.paste-title"), Label: words.New("lightsout.paste-label"), Action: words.New("lightsout.paste-use"),
		Use: f.use, Overflow: opener,
	}
	f.paster.TakePicture, f.paster.Aimless = f.takePicture, true
	pastebox.ListenForPictures(host, f.takePicture)
	ui.Listen(host, dom.Document(), "paste", f.pasted)
	host.OnEnd(func() { f.leave(f.at) })
	if file := f.handed; file != nil {
		f.handed = nil
		f.open(file)
	}
	if at.Board == "" {
		f.copy.Settle()
		return screen{f, kinds{f}}
	}
	s := screen{f, f.stage()}
	f.rename()
	return s
}

func (f *flow) stage() stage {
	if f.at.Step != route.StepBoard { // which says what became of the picture that led to it
		f.copy.Dismiss()
	}
	if f.at.Step == route.StepSolve {
		return newAnswer(f)
	}
	f.copy.Settle()
	if f.at.Step == route.StepTeach && f.copy.Lesson().Name == "" {
		f.at.Step = route.StepPress
	}
	switch f.at.Step {
	case route.StepPress:
		return presses{f}
	case route.StepTeach:
		return lesson{f}
	case route.StepAim:
		return aims{f}
	case route.StepPattern:
		return pattern{f}
	}
	return &copying{flow: f, photo: newPhotoView(f)}
}

func (s screen) Head() ui.Head {
	head := s.head()
	head.Kind, head.Bare = buns.Kind().Name, s.at.Board != ""
	return head
}

func (s screen) Shortcuts() map[string]ui.Action {
	if keyed, ok := s.stage.(ui.Keyed); ok {
		return keyed.Shortcuts()
	}
	return nil
}

// Manners makes the screen speak of lights, whatever the settings say.
func (screen) Manners() []string { return []string{bunsface.Lights} }

func (f *flow) rename() {
	f.at = f.address(f.at.Step)
	f.host.Rename(f.at)
}

// do makes a change, and keeps the address up with it.
func (f *flow) do(change func()) {
	f.note, f.unread = words.Message{}, nil
	change()
	f.rename()
}

func (f *flow) action(name string, off bool, change func()) ui.Action {
	return ui.Action{Name: name, Off: off, Run: func() { f.do(change) }}
}

func (f *flow) visit(step route.Step) { f.host.Visit(f.address(step)) }

// problem says why the latest picture or change was refused.
func (f *flow) problem() string {
	if f.unread != nil {
		return say.Error(f.unread)
	}
	return say.Error(f.copy.Refusal())
}

// board draws a scene, and says what a cell looks like once touch has had it.
func (f *flow) board(scene func() face.Scene, touch func(c puzzle.Cell, back bool)) *board.Board {
	now := scene()
	return &board.Board{
		ID: "lights-out " + now.Size.String(), Label: say.Text("lightsout.board"), Size: now.Size, Layout: now.Layout, Look: now.Look,
		Touch: func(c puzzle.Cell, back bool) { f.touch(scene, c, func() { touch(c, back) }) },
	}
}

func (f *flow) touch(scene func() face.Scene, c puzzle.Cell, change func()) {
	f.do(change)
	if after := scene(); after.Size.Contains(c) {
		f.host.Speak(face.Labelled(c, after.Look(c).Label))
	}
}

func stepOf(number int) string { return say.Text("lightsout.step", "number", number) }
