package classroom

import (
	"fmt"
	"html"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/class"
	"crosswise/app/internal/core/memo"
	"crosswise/app/internal/face"
	"crosswise/app/internal/say"
	"crosswise/solver"
)

// tableMarkup is HTML, since go-app would compare thousands of cells at every redraw.
func (s *screen) tableMarkup() string {
	var out strings.Builder
	// write escapes every text, so that a name stays a name.
	write := func(format string, texts ...string) {
		escaped := make([]any, len(texts))
		for i, text := range texts {
			escaped[i] = html.EscapeString(text)
		}
		fmt.Fprintf(&out, format, escaped...)
	}
	columns := s.table.Columns()
	write(`<table><thead><tr><th scope="col">%s</th><th scope="col">%s</th>`, say.Text("class.people", "n", len(s.table.Rows)), say.Text("class.won"))
	for _, c := range columns {
		write(`<th scope="col">%s<small>%s</small></th>`, say.Text("class.level", "n", c.Number), say.Text("class.won-count", "n", c.Won))
	}
	write(`<th scope="col"><span class="spoken">%s</span></th></tr></thead><tbody>`, say.Text("class.remove-column"))

	caption := memo.Func(func(outcome string) string { return say.Text("class.outcome", "outcome", outcome) })
	for i, row := range s.table.Rows {
		name := nameOf(row.Player)
		write(`<tr><th scope="row"><bdi>%s</bdi></th><td>%s</td>`, name, say.Number(row.Tally().Won))
		for _, a := range row.Levels {
			if a.Stage == solver.NotBegun {
				write(`<td></td>`)
			} else {
				write(`<td data-outcome="%s">%s <small>%s</small></td>`, class.Outcome(a), say.Clock(a.Time), caption(class.Outcome(a)))
			}
		}
		write(`<td><button class="glyph" data-once data-row="%s" aria-label="%s">`, strconv.Itoa(i), say.Text("class.remove", "name", name))
		out.WriteString(face.Icon("close") + `</button></td></tr>`)
	}
	return out.String() + `</tbody></table>`
}

// clickTable serves the button at the end of each row.
func (s *screen) clickTable(_ app.Context, e app.Event) {
	button := e.Get("target").Call("closest", "[data-row]")
	if !button.Truthy() {
		return
	}
	if i, _ := strconv.Atoi(button.Get("dataset").Get("row").String()); i < len(s.table.Rows) {
		row := s.table.Rows[i]
		s.remove(say.Text("class.removed", "name", nameOf(row.Player)), row.Links)
	}
}
