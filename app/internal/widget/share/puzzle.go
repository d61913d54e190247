package share

import (
	"cmp"
	"fmt"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/paper"
	"crosswise/app/internal/widget/ui"
	"crosswise/app/job"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// A Subject is a puzzle to share.
type Subject struct {
	Link solver.Link
	// Name heads its pictures and sheets, unless the link has a title.
	Name string
	// Position, if any, and its Crosses are what the link may carry.
	Position puzzle.Grid
	Crosses  []puzzle.Cell
	// Best, if set, returns what the screen knows of the answer.
	Best func() puzzle.Result
	// Signed, if set, is told each name that is typed for the author.
	Signed func(author string)
}

// puzzleDialog shares one puzzle.
type puzzleDialog struct {
	sender
	Subject
	search job.Search // for a screen that has no answer yet

	// helps says that the dialog may lead to the solution.
	helps bool

	withPosition, withSolution bool
	drawing, drawingFailed     bool // a PNG
}

// Puzzle sends a puzzle's link at once, and offers every other way.
func Puzzle(host ui.Host, s Subject) {
	d := &puzzleDialog{Subject: s, helps: !s.Link.NoHelp}
	d.sender = sender{file: d.fileName("txt"), text: func() string { return solver.Input(s.Link.Puzzle) }}
	d.host = host.Open(d)
	if best := d.best(); best.Grid.IsZero() && !job.Proven(best) {
		d.search.Start(d.host.Jobs(), job.Prepare(job.Solve, s.Link.Puzzle), func() {})
	}
	d.relink()
	d.onMore = func() {
		ui.Fill(d.host, "link-title", d.Link.Title)
		ui.Fill(d.host, "link-author", d.Link.Author)
	}
	d.send()
}

// best joins what the screen and the dialog have found.
func (d *puzzleDialog) best() puzzle.Result {
	if d.Best == nil {
		return d.search.Best
	}
	return job.Better(d.search.Best, d.Best())
}

// fileName holds nothing that a user has typed.
func (d *puzzleDialog) fileName(extension string) string {
	size := d.Link.Puzzle.Board().Grid.Size
	return fmt.Sprintf("%s-%dx%d.%s", d.Link.Puzzle.Kind().Name, size.Rows, size.Cols, extension)
}

func (d *puzzleDialog) relink() {
	link := d.Link
	if d.withPosition {
		link.Position, link.Crosses = d.Position, d.Crosses
	}
	d.setLink(link.Fragment())
}

// choose sets what the link opens.
func (d *puzzleDialog) choose(withPosition bool) {
	d.withPosition = withPosition
	d.follow()
}

// follow makes the link anew. Without a share sheet, the clipboard follows.
func (d *puzzleDialog) follow() {
	d.relink()
	if !dom.CanShare() {
		d.copyLink()
	}
}

func (d *puzzleDialog) picture() *paper.Picture {
	return paper.NewPicture(d.Link, d.Name, d.best(), d.withSolution)
}

func (d *puzzleDialog) savePNG() {
	if d.drawing {
		return
	}
	d.drawing, d.drawingFailed = true, false
	p := d.picture()
	dom.DownloadPNG(d.host, d.fileName("png"), dom.Mosaic{Backdrop: p.Backdrop(), Strip: p.Strip(), Tile: p.Cell, Places: p.Places}, func(err error) {
		d.drawing, d.drawingFailed = false, err != nil
	})
}

func (d *puzzleDialog) print() {
	sheet := &printDialog{helps: d.helps}
	sheet.open(d.host, paper.PackOf(d.Link, d.Name), d.withSolution, d.best())
}

func (d *puzzleDialog) View() app.UI { return d.view(d.rest) }

// rest is what lies behind More.
func (d *puzzleDialog) rest() []app.UI {
	credit := func(id, label string, text *string) app.UI {
		return ui.TextField(id, label, solver.MaxName, func(typed string) {
			*text = typed
			if d.Signed != nil {
				d.Signed(d.Link.Author)
			}
			d.relink()
		})
	}
	unanswered := d.best().Grid.IsZero()
	// A picture states the target, so it waits for the first answer.
	waiting := unanswered && d.search.Running()
	return []app.UI{
		ui.When(!d.Position.IsZero(), ui.Group("choices", say.Text("share.link-opens"),
			ui.Toggle(say.Text("share.the-puzzle"), !d.withPosition, func() { d.choose(false) }),
			ui.Toggle(say.Text("share.my-position"), d.withPosition, func() { d.choose(true) }),
		)),
		ui.Div("credits", credit("link-title", say.Text("share.title-field"), &d.Link.Title), credit("link-author", say.Text("share.author-field"), &d.Link.Author)),
		ui.When(d.helps, HelpSwitch(d.Link.NoHelp, func(off bool) {
			d.Link.NoHelp = off
			d.follow()
		})),
		app.H3().Text(say.Text("share.picture-and-paper")),
		ui.When(d.helps, ui.Group("choices", say.Text("share.picture-shows"),
			ui.Toggle(say.Text("share.unsolved"), !d.withSolution, func() { d.withSolution = false }),
			ui.Action{Name: say.Text("share.with-solution"), Run: func() { d.withSolution = true }, Off: unanswered}.Button().Aria("pressed", d.withSolution),
		)),
		ui.Div("choices",
			ui.Action{Name: say.Text("share.svg"), Run: func() { dom.Download(d.fileName("svg"), "image/svg+xml", d.picture().SVG()) }, Off: waiting}.Button(),
			ui.Action{Name: say.Text("share.png"), Run: d.savePNG, Off: waiting || d.drawing}.Button(),
			ui.Button(say.Text("share.print"), d.print),
		),
		ui.When(d.drawing, ui.Progress(say.Text("share.drawing-png"), 0)),
		ui.When(d.drawingFailed, ui.Text("problem", say.Text("share.png-failed")).Role("alert")),
		app.H3().Text(say.Text("share.as-text")),
		d.textButtons(ui.Button(say.Text("share.embed"), func() { d.copyText(embedCode(d.Link, cmp.Or(d.Link.Title, d.Name))) })),
	}
}
