// Package newform is the form that orders a new puzzle: its variant, its level
// and its size. New and the pack builder both use it.
package newform

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/prefs"
	"crosswise/app/internal/face"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/rulesform"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

// A Form holds the player's choices for one game.
type Form struct {
	Face *face.Face
	// OpenBoards offers a blank board beside the levels.
	OpenBoards bool
	// Problem is what was said against the order. Any change clears it.
	Problem error

	order     prefs.Order
	custom    bool         // the size is typed
	variant   face.Variant // at the size that was set when it was chosen
	rules     face.Form    // nil for a game that has no variants
	rulesOpen bool
}

// New returns a form that begins with an order, and is drawn with some switches on.
func New(f *face.Face, order prefs.Order, on []string) *Form {
	variant, err := f.Variant(order.Rules)
	if err != nil { // the order was saved by a later version
		variant = f.Classic()
	}
	form := &Form{Face: f, order: order, variant: variant, custom: !slices.Contains(variant.Sizes(), order.Size())}
	if f.Variants != nil {
		form.rules, form.rulesOpen = f.Variants.NewForm(on), f.Variants.IndexOf(variant) < 0
	}
	return form
}

// Order returns what the form asks for.
func (f *Form) Order() prefs.Order {
	order := f.order
	order.Rules = f.scaled().String()
	return order
}

func (f *Form) scaled() face.Variant { return f.variant.Scaled(f.order.Size()) }

// setVariant also sets the size if the shape changes, since no size suits two shapes.
func (f *Form) setVariant(v face.Variant) {
	if v.Outline().Shape != f.variant.Outline().Shape {
		f.custom = false
		f.setSize(face.UsualSize(v))
	}
	f.variant, f.Problem = v, nil
}

func (f *Form) setSize(size puzzle.Size) { f.order.Rows, f.order.Cols = size.Rows, size.Cols }

// View returns the controls. Enter in a field calls submit.
func (f *Form) View(host ui.Host, submit func()) app.UI {
	o, shape := &f.order, f.variant.Outline().Shape
	grid := shape == puzzle.Rectangle
	levels := ui.Each(puzzle.AllLevels(), func(_ int, level puzzle.Level) app.UI {
		return f.option(say.DifficultyTitle(level), !o.Open && o.Level == level, func() { o.Open, o.Level = false, level })
	})
	open := ui.When(f.OpenBoards, f.option(say.Text("new.open-board"), o.Open, func() { o.Open = true }))
	sizes := ui.Each(f.variant.Sizes(), func(_ int, size puzzle.Size) app.UI {
		name := say.Size(size)
		if !grid {
			name = say.Number(face.Measure(shape, size))
		}
		return f.option(name, !f.custom && o.Size() == size, func() { f.custom, o.Rows, o.Cols = false, size.Rows, size.Cols })
	})
	custom := f.option(say.Text("new.custom"), f.custom, func() { f.custom = true })
	fields := ui.Div("fields",
		ui.When(f.custom && grid, f.field(say.Text("new.rows"), &o.Rows)),
		ui.When(f.custom && grid, f.field(say.Text("new.columns"), &o.Cols)),
		ui.When(f.custom && !grid, ui.NumberField(face.MeasureName(shape), face.Measure(shape, o.Size()), func(n int) {
			f.setSize(face.Measuring(shape, min(n, solver.PageSide)))
			f.Problem = nil
		})),
		ui.When(o.Open, f.field(say.Message(f.Face.Count), &o.Count)),
	)
	named, rules := f.variantViews(host)
	sizeTitle := say.Text("new.size-title", "shape", shape)
	return ui.Div("stack",
		named,
		app.H3().Text(say.Text("new.level")), ui.Group("choices snug", say.Text("new.level"), append(levels, open)...),
		app.H3().Text(sizeTitle), ui.Group("choices snug", sizeTitle, append(sizes, custom)...),
		ui.When(f.custom || o.Open, ui.On(fields, "keyup", func(_ app.Context, e app.Event) {
			if e.Get("key").String() == "Enter" {
				submit()
			}
		})),
		rules,
	)
}

// variantViews returns the variants by name, and the controls for each rule.
func (f *Form) variantViews(host ui.Host) (named, rules app.UI) {
	if f.rules == nil {
		return ui.Nothing(), ui.Nothing()
	}
	more := ui.Button("", func() {
		f.rulesOpen = !f.rulesOpen
		host.After(func() { dom.Reveal("#all-rules") })
	}).Aria("expanded", f.rulesOpen).Body(ui.Icon("plus"), app.Span().Text(say.Text("new.more-rules")))
	sections := f.rules.Sections(f.scaled(), puzzle.Grid{Size: f.order.Size()})
	controls := rulesform.Sections(f.Face, sections, func(change face.Change) { f.setVariant(change(f.scaled())) })
	return rulesform.Named(f.Face, f.scaled(), f.setVariant, more), app.Div().ID("all-rules").Hidden(!f.rulesOpen).Body(ui.When(f.rulesOpen, controls))
}

func (f *Form) option(name string, on bool, choose func()) app.UI {
	return ui.Toggle(name, on, func() {
		choose()
		f.Problem = nil
	})
}

func (f *Form) field(label string, value *int) app.UI {
	return ui.NumberField(label, *value, func(n int) { *value, f.Problem = n, nil })
}
