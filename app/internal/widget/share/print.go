package share

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/paper"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// printDialog sets up a worksheet. While it is open, that is what the browser prints.
type printDialog struct {
	host    ui.Host
	sheet   paper.Sheets
	answers *paper.Answers
	helps   bool  // there may be an answer key
	typo    error // in the choice of puzzles
}

// Print offers a pack as a worksheet.
func Print(host ui.Host, pack solver.Pack, by Role) {
	helps := by.seesSolutions(pack.NoHelp)
	d := &printDialog{helps: helps}
	d.open(host, pack, helps)
}

func (d *printDialog) open(host ui.Host, pack solver.Pack, key bool, known ...puzzle.Result) {
	d.host = host.Open(d)
	d.answers = paper.Solve(d.host.Jobs(), pack, known...)
	d.sheet = paper.Sheets{Pack: pack, Best: d.answers.Best, Chosen: paper.All(len(pack.Entries)), PerPage: 4, Key: key}
	if len(pack.Entries) <= 2 {
		d.sheet.PerPage = max(1, len(pack.Entries))
	}
	ui.Fill(d.host, "chosen", d.sheet.Chosen.String())
}

func (d *printDialog) choose(text string) {
	d.sheet.Chosen, d.typo = paper.ParseChoice(text, len(d.sheet.Pack.Entries))
	d.answers.Choose(d.sheet.Chosen)
}

// warning names the puzzles that have no solution, and offers to print the rest.
func (d *printDialog) warning() app.UI {
	unsolvable := d.answers.Unsolvable()
	rest, text := d.sheet.Chosen.Without(unsolvable), ""
	switch {
	case len(unsolvable) == 0:
	case len(d.sheet.Pack.Entries) == 1:
		text = say.Text("share.lone-unsolvable")
	default:
		text = say.Text("share.unsolvable", "n", len(unsolvable), "numbers", unsolvable.String())
	}
	return ui.Div("warning",
		ui.Text("problem", text).Role("alert"),
		ui.When(text != "" && len(rest) > 0, ui.Button(say.Text("share.leave-out", "n", len(unsolvable)), func() {
			d.choose(rest.String())
			ui.Fill(d.host, "chosen", rest.String())
		})),
	)
}

func (*printDialog) Title() string { return say.Text("share.worksheet") }

func (d *printDialog) Paper() string { return d.sheet.HTML() }

func (d *printDialog) View() app.UI {
	const longestChoice = 5 * solver.MaxPuzzles // room to list every number
	working := d.answers.Running()
	return ui.Div("stack share",
		ui.When(len(d.sheet.Pack.Entries) > 1, ui.TextField("chosen", say.Text("share.chosen"), longestChoice, d.choose)),
		app.H3().Text(say.Text("share.per-page")),
		ui.Group("choices", say.Text("share.per-page"), ui.Each(paper.Layouts, func(_, n int) app.UI {
			return ui.Toggle(say.Number(n), d.sheet.PerPage == n, func() { d.sheet.PerPage = n })
		})...),
		ui.When(d.helps, ui.Group("choices", say.Text("share.answers"),
			ui.Toggle(say.Text("share.no-key"), !d.sheet.Key, func() { d.sheet.Key = false }),
			ui.Toggle(say.Text("share.with-key"), d.sheet.Key, func() { d.sheet.Key = true }),
		)),
		d.warning(),
		ui.Text("summary", d.summary()).Role("status"),
		ui.Div("choices",
			ui.When(working, ui.Button(say.Text("share.stop"), d.answers.Stop)),
			ui.Action{Name: say.Text("share.print"), Run: func() { dom.Print(d.host) }, Off: working || d.sheet.Err() != nil}.Button().Class("primary"),
		),
	)
}

func (d *printDialog) summary() string {
	if err := cmp.Or(d.typo, d.sheet.Err()); err != nil {
		return say.Error(err)
	}
	if d.answers.Running() {
		return say.Text("share.solving", "board", d.answers.Done+1, "boards", len(d.sheet.Chosen))
	}
	pages, key := d.sheet.Pages()
	summary := words.New("share.pages", "pages", pages, "copies", d.sheet.Copies(), "key", key)
	if n := d.answers.Unproven(); n > 0 {
		summary = words.Join(summary, words.New("share.unproven", "n", n))
	}
	return say.Message(summary)
}
