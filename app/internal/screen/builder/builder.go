// Package builder is the screen on which a setter puts a pack together.
package builder

import (
	"cmp"
	"fmt"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/packdraft"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/core/save"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/paper"
	"crosswise/app/internal/widget/share"
	"crosswise/app/internal/widget/ui"
	"crosswise/app/job"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

type screen struct {
	host  ui.Host
	store *save.Store
	draft *packdraft.Draft

	bin   ui.Bin
	order order // the last that the generator was given
	made  int   // by the orders since the generator was last idle
	// news and problem tell how the last addition went.
	news    string
	problem error
}

// New returns the screen of the pack draft with an ID, or with "" of a new one.
func New(host ui.Host, store *save.Store, runner job.Runner, id string) (ui.Screen, error) {
	if id == "" {
		id = save.NewID()
		host.Rename(route.Build{ID: id})
	}
	draft, err := packdraft.Open(id, store, runner, time.Now, func(id string) { host.Rename(route.Build{ID: id}) })
	if err != nil {
		return nil, err
	}
	s := &screen{host: host, store: store, draft: draft, order: firstOrder(faces.All()[0])}
	s.fill()
	return s, nil
}

func (s *screen) fill() {
	ui.Fill(s.host, "pack-title", s.draft.Pack().Title)
	ui.Fill(s.host, "pack-author", s.draft.Pack().Author)
}

func (s *screen) Sync() {
	changed, err := s.draft.Reload()
	s.problem = cmp.Or(err, s.problem)
	if changed {
		s.fill()
	}
}

func (s *screen) Leave() { s.draft.Close() }

func (s *screen) Head() ui.Head {
	return ui.Head{Title: "Build a pack", Subtitle: puzzle.Quantity(len(s.draft.Pack().Entries), "puzzle"), Back: route.Packs}
}

func (s *screen) Paper() string { return paper.Worksheet(s.draft.Pack()) }

func (s *screen) TakeFile(file app.Value) { s.openPaste().take(file) }

func (s *screen) View() ui.Layout {
	pack := s.draft.Pack()
	return ui.Column("builder",
		ui.Div("stack",
			ui.Div("fields",
				ui.TextField("pack-title", "Title", solver.MaxName, func(text string) { s.draft.Sign(text, s.draft.Pack().Author) }),
				ui.TextField("pack-author", "Author", solver.MaxName, func(text string) { s.draft.Sign(s.draft.Pack().Title, text) }),
			),
			app.H2().Text("Add puzzles"),
			ui.Div("choices",
				ui.Button("Generate", func() { s.host.Open(generator{s}) }),
				ui.Button("Paste", func() { s.openPaste() }),
				ui.Button("From drafts", func() { s.host.Open(s.newPicker()) }),
			),
			s.generatingView(),
			ui.Text("done", s.news).Role("status"),
			ui.Text("problem", say.InputProblem(s.problem)).Role("alert"),
			s.handOutView(),
		),
		app.Section().Body(
			app.Header().Body(app.H2().Text("Puzzles"), ui.Text("soft small", s.tally())),
			ui.When(len(pack.Entries) == 0, ui.Text("soft", fmt.Sprintf("None yet. A pack holds up to %d puzzles, of any of the games.", solver.MaxPuzzles))),
			ui.When(len(pack.Entries) > 0, ui.Shelf(len(pack.Entries), s.entryView)),
			ui.When(len(pack.Entries) > 0, ui.Text("soft small", "Choose a puzzle to give it a name, a note or a chapter.")),
		),
		s.bin.View(s.host),
	)
}

func (s *screen) generatingView() app.UI {
	n := s.draft.ToGenerate()
	return ui.When(n > 0, ui.Div("stack",
		ui.Text("soft small", fmt.Sprintf("Puzzles still to make: %d", n)),
		ui.Working("Making puzzles", 0, s.draft.StopGenerating),
	))
}

func (s *screen) handOutView() app.UI {
	fragment := s.draft.Fragment()
	action := func(name string, run func()) app.HTMLButton {
		return ui.Action{Name: name, Run: run, Off: fragment == ""}.Button()
	}
	length := len(dom.Address(fragment))
	return ui.Div("stack",
		app.H2().Text("Hand it out"),
		ui.Div("choices",
			action("Share", func() { share.Pack(s.host, s.draft.Pack()) }),
			action("Print", func() { share.Print(s.host, s.draft.Pack()) }),
			action("Play it", func() { s.host.Visit(route.Shared{Link: s.draft.Fragment()}) }),
		),
		ui.When(length > solver.ChatLimit, ui.Text("soft small",
			fmt.Sprintf("The link has %d characters, too long for a chat or a QR code. Share offers the pack as a file.", length))),
	)
}

func (s *screen) tally() string {
	switch flawed, waiting := s.draft.Tally(); {
	case waiting > 0:
		return fmt.Sprintf("%d still to check", waiting)
	case flawed > 0:
		return fmt.Sprintf("%d flawed", flawed)
	case len(s.draft.Pack().Entries) > 0:
		return "All can be solved"
	}
	return ""
}

// add appends puzzles, and tells the setter how many it did not.
func (s *screen) add(pack solver.Pack) error {
	added, err := s.draft.Add(pack)
	s.report(added, err)
	if err == nil && added < len(pack.Entries) {
		s.news += fmt.Sprintf(" The pack had the other %d already.", len(pack.Entries)-added)
	}
	s.fill()
	return err
}

func (s *screen) report(added int, err error) {
	s.news, s.problem = "", err
	if added > 0 || err == nil {
		s.news = "Added " + puzzle.Quantity(added, "puzzle") + "."
	}
}
