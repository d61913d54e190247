package playing

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/prefs"
	"crosswise/app/internal/face"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/widget/rulesform"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/puzzle"
)

// variants is the part of New that chooses the rules.
type variants struct {
	chosen face.Variant // at the size that was set when they were chosen
	form   face.Form
	open   bool // whether the form shows
}

func newVariants(f *face.Face, last prefs.Order, on []string) *variants {
	if f.Variants == nil {
		return nil
	}
	chosen, err := f.Variant(last.Rules)
	if err != nil { // the setting is from a later version
		chosen = f.Classic()
	}
	return &variants{chosen, f.Variants.NewForm(on), f.Variants.IndexOf(chosen) < 0}
}

// rules returns the chosen rules for the size that is set.
func (c *chooser) rules() face.Variant { return c.variant.chosen.Scaled(c.order.Size()) }

func (c *chooser) setRules(v face.Variant) { c.variant.chosen, c.problem = v, nil }

func (c *chooser) variants() app.UI {
	v := c.variant
	if v == nil {
		return ui.Nothing()
	}
	more := ui.Button("", func() {
		v.open = !v.open
		c.host.After(func() { dom.Find("#all-rules").Call("scrollIntoView", map[string]any{"block": "nearest"}) })
	}).Aria("expanded", v.open).Body(ui.Icon("plus"), app.Span().Text("More rules"))
	return rulesform.Named(c.face, c.rules(), c.setRules, more)
}

func (c *chooser) allRules() app.UI {
	v := c.variant
	if v == nil {
		return ui.Nothing()
	}
	sections := v.form.Sections(c.rules(), puzzle.Grid{Size: c.order.Size()})
	form := rulesform.Sections(c.face, sections, func(change face.Change) { c.setRules(change(c.rules())) })
	return app.Div().ID("all-rules").Hidden(!v.open).Body(ui.When(v.open, form))
}
