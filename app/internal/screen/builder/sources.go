package builder

import (
	"cmp"
	"math/rand/v2"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/game"
	"crosswise/app/internal/core/prefs"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/face"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/newform"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver"
	"crosswise/solver/words"
)

// This file has the three dialogs that add puzzles.

func (s *screen) chooseGame(f *face.Face) {
	s.order = newform.New(f, prefs.FirstOrder(f), prefs.Of(s.store).On())
}

func (s *screen) openGenerator() {
	var host ui.Host
	host = s.host.Open(ui.NewDialog(say.Text("builder.generate-title"), func() app.UI {
		games := ui.Each(faces.All(), func(_ int, f *face.Face) app.UI {
			return ui.Toggle(f.Title(), s.order.Face == f, func() { s.chooseGame(f) })
		})
		return ui.Form(
			ui.Div("stack", ui.Group("choices", say.Text("builder.game"), games...), s.order.View(host, s.generate)),
			ui.NumberField(say.Text("builder.how-many"), s.count, func(n int) { s.count = min(max(n, 1), solver.MaxPuzzles) }),
			ui.Button(say.Text("builder.add-them"), s.generate).Class("primary"),
		).DataSet("kind", s.order.Face.Kind.Name)
	}))
}

func (s *screen) generate() {
	s.host.Close()
	if s.draft.ToGenerate() == 0 {
		s.made, s.news, s.problem = 0, words.Message{}, nil
	}
	s.draft.Generate(s.order.Face.Kind, s.order.Order().Spec(rand.Uint64()), s.count, func(added int, err error) {
		s.made += added
		s.report(s.made, cmp.Or(err, s.problem))
	})
}

func (s *screen) openPaste() { s.paster.Open(s.host, prefs.Of(s.store).On()) }

func (s *screen) TakeFile(file app.Value) {
	s.openPaste()
	s.paster.TakeFile(file)
}

// addPasted empties the box once its puzzles are in the pack.
func (s *screen) addPasted(pack solver.Pack) error {
	err := s.add(pack)
	if err == nil {
		s.paster.Paste("")
	}
	return err
}

func (s *screen) openDrafts() {
	const page = 12
	ids, shown := s.store.Drafts(), page
	s.host.Open(ui.NewDialog(say.Text("builder.drafts-title"), func() app.UI {
		return ui.Div("stack",
			ui.When(len(ids) == 0, ui.Text("soft", say.Text("builder.no-drafts"))),
			ui.When(len(ids) == 0, ui.Place(s.host, say.Text("drafts.title"), route.Create)),
			app.Ul().Class("picks").Body(ui.Each(ids[:min(shown, len(ids))], s.draftView)...),
			ui.When(shown < len(ids), ui.Once(ui.Button(say.Text("builder.more-drafts"), func() { shown += page }))),
			s.problemView(),
			ui.Button(say.Text("editor.done"), s.host.Close).Class("primary"),
		)
	}))
}

func (s *screen) draftView(_ int, id string) app.UI {
	d := s.store.Draft(id)
	if d == nil { // deleted in another tab
		return ui.Nothing()
	}
	f, board := faces.Named(d.Kind().Name), d.Board()
	p, err := d.Kind().New(board)
	added := err == nil && s.draft.Index(game.ID(p)) >= 0
	add := ui.Action{Name: say.Text("builder.add", "added", added), Off: added || err != nil, Run: func() {
		_ = s.add(solver.Pack{Entries: []solver.Entry{{Link: solver.Link{Puzzle: p}, Name: d.Name}}}) // add shows its error
	}}
	return app.Li().DataSet("kind", f.Kind.Name).Body(
		app.Raw(f.Thumbnail(f.Blank(board))),
		app.Div().Body(app.B().Dir("auto").Text(d.Title()), ui.Text("soft small", cmp.Or(say.Error(err), ui.Fork(s.store.DraftForked(id), d.Edited), faces.Size(f.Kind, board)))),
		add.Button().Aria("label", say.Text("builder.add-draft", "added", added, "name", d.Title())),
	)
}
