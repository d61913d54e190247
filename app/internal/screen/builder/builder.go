// Package builder is the screen on which a setter puts a pack together.
package builder

import (
	"cmp"
	"time"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/packdraft"
	"crosswise/app/internal/core/prefs"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/core/save"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/newform"
	"crosswise/app/internal/widget/paper"
	"crosswise/app/internal/widget/pastebox"
	"crosswise/app/internal/widget/share"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver"
	"crosswise/solver/words"
)

// fieldLimit is far past that of any text, so that a long one is refused with a
// reason, and not cut by its field.
const fieldLimit = 10 * solver.MaxNote

type screen struct {
	host  ui.Host
	store *save.Store
	draft *packdraft.Draft

	bin    ui.Bin
	paster pastebox.Dialog
	order  *newform.Form
	count  int // of puzzles to generate
	made   int // by the orders since the generator was last idle
	// news and problem tell how the last change went.
	news    words.Message
	problem error
}

// New returns the screen of the pack draft with an ID, or with "" of a new one.
func New(host ui.Host, store *save.Store, id string) (ui.Screen, error) {
	if id == "" {
		id = save.NewID()
		host.Rename(route.Build{ID: id})
	}
	draft, err := packdraft.Open(id, store, host.Jobs(), time.Now, func(id string) { host.Rename(route.Build{ID: id}) })
	if err != nil {
		return nil, err
	}
	s := &screen{host: host, store: store, draft: draft, count: 6}
	host.OnEnd(draft.Close)
	s.paster = pastebox.Dialog{
		Heading: words.New("builder.paste-title"), Label: words.New("builder.paste-label"), Action: words.New("builder.add-them"),
		Use: s.addPasted,
	}
	s.chooseGame(faces.All()[0])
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

func (s *screen) Head() ui.Head {
	return ui.Head{Title: say.Text("builder.title"), Subtitle: say.Text("builder.count", "n", len(s.draft.Pack().Entries)), Back: route.Packs}
}

func (s *screen) Paper() string { return paper.Worksheet(s.draft.Pack()) }

func (s *screen) View() ui.Layout {
	count, toMake := len(s.draft.Pack().Entries), s.draft.ToGenerate()
	return ui.Column("builder",
		ui.Div("stack",
			ui.Div("fields",
				ui.TextField("pack-title", say.Text("builder.pack-title"), fieldLimit, func(text string) { s.problem = s.draft.Sign(text, s.draft.Pack().Author) }),
				ui.TextField("pack-author", say.Text("builder.author"), fieldLimit, s.sign),
			),
			app.H2().Text(say.Text("builder.add-puzzles")),
			ui.Div("choices",
				ui.Button(say.Text("builder.generate"), s.openGenerator),
				ui.Button(say.Text("builder.paste"), s.openPaste),
				ui.Button(say.Text("builder.from-drafts"), s.openDrafts),
			),
			ui.When(toMake > 0, ui.Div("stack",
				ui.Text("soft small", say.Text("builder.to-make", "n", toMake)),
				ui.Working(say.Text("builder.making"), 0, s.draft.StopGenerating),
			)),
			ui.Text("done", say.Message(s.news)).Role("status"),
			s.problemView(),
			s.handOutView(),
		),
		app.Section().Body(
			app.Header().Body(app.H2().Text(say.Text("builder.puzzles")), ui.When(count > 0, ui.Text("soft small", s.tally()))),
			ui.When(count == 0, ui.Text("soft", say.Text("builder.none", "limit", solver.MaxPuzzles))),
			ui.When(count > 0, ui.Shelf(count, s.entryView)),
			ui.When(count > 0, ui.Text("soft small", say.Text("builder.how-to-describe"))),
		),
		s.bin.View(s.host),
	)
}

// sign sets the author, who is remembered for the next puzzle or pack.
func (s *screen) sign(author string) {
	s.problem = s.draft.Sign(s.draft.Pack().Title, author)
	if s.problem == nil {
		prefs.Of(s.store).Name().Set(author)
	}
}

func (s *screen) problemView() app.UI { return ui.Text("problem", say.Error(s.problem)).Role("alert") }

func (s *screen) handOutView() app.UI {
	fragment := s.draft.Fragment()
	action := func(name string, run func()) app.HTMLButton {
		return ui.Action{Name: name, Run: run, Off: fragment == ""}.Button()
	}
	length := len(dom.Address(fragment))
	return ui.Div("stack",
		app.H2().Text(say.Text("builder.hand-out")),
		ui.When(fragment != "", share.HelpSwitch(s.draft.Pack().NoHelp, s.draft.SetNoHelp)),
		ui.Div("choices",
			action(say.Text("editor.share"), func() { share.Pack(s.host, s.draft.Pack(), share.Setter) }),
			action(say.Text("builder.print"), func() { share.Print(s.host, s.draft.Pack(), share.Setter) }),
			action(say.Text("builder.play"), func() { s.host.Preview(route.Shared{Link: s.draft.Preview()}) }),
		),
		ui.When(length > solver.ChatLimit, ui.Text("soft small", say.Text("builder.long-link", "n", length))),
	)
}

func (s *screen) tally() string {
	flawed, waiting := s.draft.Tally()
	if waiting > 0 {
		return say.Text("builder.waiting", "n", waiting)
	}
	return say.Text("builder.flawed", "n", flawed)
}

// add appends puzzles, and tells the setter how many it did not.
func (s *screen) add(pack solver.Pack) error {
	added, err := s.draft.Add(pack)
	s.report(added, err)
	if known := len(pack.Entries) - added; err == nil && known > 0 {
		s.news = words.Join(s.news, words.New("builder.known", "n", known))
	}
	s.fill()
	return err
}

func (s *screen) report(added int, err error) {
	s.news, s.problem = words.Message{}, err
	if added > 0 || err == nil {
		s.news = words.New("builder.added", "n", added)
	}
}
