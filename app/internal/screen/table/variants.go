package table

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/dom"
	"crosswise/app/internal/face"
	bunsface "crosswise/app/internal/face/buns"
	"crosswise/app/internal/prefs"
	"crosswise/app/internal/rulesform"
	"crosswise/app/internal/ui"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

// variants is the part of New that chooses the rules of Buns.
type variants struct {
	chosen buns.Rules // at the size that was set when they were chosen
	form   rulesform.Form
	open   bool // whether the form shows
}

func newVariants(f *face.Face, last prefs.Order, on []string) *variants {
	if f.Kind != buns.Kind() {
		return nil
	}
	rules, _ := buns.ParseRules(last.Rules) // unreadable ones give way to the classic
	return &variants{rules, rulesform.Form{NoBoard: true, Lights: slices.Contains(on, bunsface.Lights)}, !rulesform.IsNamed(rules)}
}

// rules returns the chosen rules for the size that is set.
func (c *chooser) rules() buns.Rules { return rulesform.Scale(c.variant.chosen, c.order.Size()) }

func (c *chooser) setRules(r buns.Rules) { c.variant.chosen, c.problem = r, nil }

func (c *chooser) variants() app.UI {
	v := c.variant
	if v == nil {
		return ui.Nothing()
	}
	more := ui.Button("", func() {
		v.open = !v.open
		c.host.After(func() { dom.Find("#all-rules").Call("scrollIntoView", map[string]any{"block": "nearest"}) })
	}).Aria("expanded", v.open).Body(ui.Icon("plus"), app.Span().Text("More rules"))
	return rulesform.Named(c.rules(), c.order.Size(), c.setRules, more)
}

func (c *chooser) allRules() app.UI {
	v := c.variant
	if v == nil {
		return ui.Nothing()
	}
	side := func(n int) int { return max(1, min(n, buns.MaxVariantSide)) }
	blank := puzzle.NewGrid(puzzle.Size{Rows: side(c.order.Rows), Cols: side(c.order.Cols)}, c.rules().Symbols()[0])
	return app.Div().ID("all-rules").Hidden(!v.open).Body(ui.When(v.open, v.form.View(c.rules(), blank, c.setRules)))
}
