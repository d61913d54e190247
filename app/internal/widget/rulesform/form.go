// Package rulesform draws the choice of a game's variant: by its name, or rule
// by rule as the game's face lists them. The rules belong to the screen, which
// is handed each change to make.
package rulesform

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/face"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
)

// Named returns a tile with a picture for each of a face's named variants, and
// then any more tiles.
func Named(f *face.Face, chosen face.Variant, choose func(face.Variant), more ...app.UI) app.UI {
	index := f.Variants.IndexOf(chosen)
	tiles := ui.Each(f.Variants.Named(), func(i int, named face.NamedVariant) app.UI {
		return ui.Toggle("", i == index, func() { choose(named.Variant) }).
			Body(app.Raw(f.Picture(named.Sample, "")), app.Span().Text(say.Message(named.Name)))
	})
	return ui.Group("variants", say.Text("face.variant"), append(tiles, more...)...)
}

// Sections returns the controls of some sections of a face's form.
func Sections(f *face.Face, sections []face.Section, apply func(face.Change)) app.UI {
	return ui.Div("stack", ui.Each(sections, form{f, apply}.section)...)
}

type form struct {
	face  *face.Face
	apply func(face.Change)
}

func (f form) section(_ int, s face.Section) app.UI {
	body := []app.UI{app.H3().Text(s.Title), ui.When(s.Choices != nil, ui.Div("choices snug", ui.Each(s.Choices, f.choice)...))}
	help, more := ui.Text("soft small", s.Help), ui.Each(s.More, f.choice)
	switch {
	case s.Cells == nil:
		body = append(body, ui.When(s.Help != "", help))
	case s.Cells.Small:
		body = append(body, ui.Div("mask", f.cells(s.Cells), ui.Div("stack", help, ui.Div("choices", more...))))
	default:
		body = append(append(body, ui.Div("stack aim-picture", f.cells(s.Cells), help)), more...)
	}
	return ui.Group("stack", s.Title, body...)
}

func (f form) choice(_ int, c face.Choice) app.UI {
	button := ui.Action{Name: c.Name, Off: c.Off, Run: func() { f.apply(c.Change) }}.Button()
	if c.Toggle {
		button = button.Aria("pressed", c.On)
	}
	if c.Label != "" {
		button = button.Aria("label", c.Label)
	}
	if c.Shifts {
		button = ui.Once(button)
	}
	return button
}

func (f form) cells(cells *face.Cells) app.UI {
	if cells.Tap == nil {
		return app.Raw(f.face.Thumbnail(cells.Scene))
	}
	buttons := make([][]app.UI, cells.Size.Rows)
	for place := range cells.Places() {
		c := place.Cell
		look, change := cells.Look(c), cells.Tap(c)
		buttons[c.Row] = append(buttons[c.Row], ui.Action{Off: change == nil, Run: func() { f.apply(change) }}.Button().
			Aria("label", face.Labelled(c, look.Label)).Body(ui.Icon(look.Sprites)))
	}
	rows := ui.Each(buttons, func(_ int, row []app.UI) app.UI { return app.Div().Body(row...) })
	return ui.Group("cell-buttons", cells.Name, rows...).DataSet("kind", f.face.Kind.Name)
}
