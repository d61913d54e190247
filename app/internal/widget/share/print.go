package share

import (
	"fmt"
	"strconv"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/paper"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// printDialog sets up a worksheet. While it is open, that is what the browser prints.
type printDialog struct {
	host    ui.Host
	sheet   paper.Sheets
	answers *paper.Answers
}

// Print offers a pack as a worksheet.
func Print(host ui.Host, pack solver.Pack) { openWorksheet(host, pack, true) }

func openWorksheet(host ui.Host, pack solver.Pack, key bool, known ...puzzle.Result) {
	d := &printDialog{}
	d.host = host.Open(d)
	d.answers = paper.Solve(d.host.Jobs(), pack, func() {}, known...)
	d.sheet = paper.Sheets{Pack: pack, Best: d.answers.Best, PerPage: 4, Key: key}
	if len(pack.Entries) <= 2 {
		d.sheet.PerPage = max(1, len(pack.Entries))
	}
}

func (*printDialog) Title() string { return "Worksheet" }

func (d *printDialog) Paper() string { return d.sheet.HTML() }

func (d *printDialog) View() app.UI {
	working := d.answers.Running()
	return ui.Div("stack share",
		app.H3().Text("Boards on a page"),
		ui.Group("choices", "Boards on a page", ui.Each(paper.Layouts, func(_, n int) app.UI {
			return ui.Toggle(strconv.Itoa(n), d.sheet.PerPage == n, func() { d.sheet.PerPage = n })
		})...),
		ui.Group("choices", "Answers",
			ui.Toggle("No key", !d.sheet.Key, func() { d.sheet.Key = false }),
			ui.Toggle("With answer key", d.sheet.Key, func() { d.sheet.Key = true }),
		),
		ui.Text("summary", d.summary()).Role("status"),
		ui.Div("choices",
			ui.When(working, ui.Button("Stop", d.answers.Stop)),
			ui.Action{Name: "Print", Run: func() { dom.Print(d.host) }, Off: working || d.sheet.Err() != nil}.Button().Class("primary"),
		),
	)
}

func (d *printDialog) summary() string {
	if err := d.sheet.Err(); err != nil {
		return say.Error(err)
	}
	boards := len(d.answers.Best)
	if d.answers.Running() {
		return fmt.Sprintf("Working out targets and answers: board %d of %d…", d.answers.Done+1, boards)
	}
	puzzles, key := d.sheet.Pages()
	summary := puzzle.Quantity(puzzles, "page")
	if boards == 1 && d.sheet.PerPage > 1 {
		summary += fmt.Sprintf(" with %d copies", d.sheet.PerPage)
	}
	if key > 0 {
		summary += fmt.Sprintf(", and %d for the key", key)
	}
	if n := d.answers.Unproven(); n > 0 {
		return fmt.Sprintf("%s. The best answer is not proven for %s, and the sheets claim no more than is known.", summary, puzzle.Quantity(n, "board"))
	}
	return summary + "."
}
