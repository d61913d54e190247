// Package rulesform lets a player choose the rules of a Buns board: a variant
// by its name, or the reach, the edges, the states and the aim one by one. The
// rules belong to the screen, which passes them in and is told of each change.
package rulesform

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/face"
	bunsface "crosswise/app/internal/face/buns"
	"crosswise/app/internal/ui"
	"crosswise/app/internal/words"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

// tappable is the longest side of a picture whose cells a finger can hit.
const tappable = 12

// A Form is the state of the controls themselves. The zero Form is ready to use.
type Form struct {
	// Lights shows and names the two states as plain lights.
	Lights bool
	// NoBoard says that there is no board yet, only its size. The picture then
	// has the say on holes.
	NoBoard bool

	side int // of the mask, which may have an empty border
}

// View returns all the controls. The board is in the symbols of the rules.
func (f *Form) View(r buns.Rules, board puzzle.Grid, set func(buns.Rules)) app.UI {
	return ui.Div("stack", f.Reach(r, set), f.States(r, set), f.Aim(r, board, set))
}

func section(title string, body ...app.UI) app.UI {
	return ui.Group("stack", title, append([]app.UI{app.H3().Text(title)}, body...)...)
}

// Reach returns the controls for what a press does.
func (f *Form) Reach(r buns.Rules, set func(buns.Rules)) app.UI {
	mask := maskOf(r, f.side)
	cells := cellButtons(bunsface.MaskScene(mask), "Mask", func(c puzzle.Cell) {
		tapped := mask.Clone()
		tapped.Set(c, mask.At(c)^'0'^'1')
		f.side = mask.Rows
		set(with(r, "reach="+tapped.String()))
	})
	names := [][2]string{{"Cross", buns.ReachCross}, {"Diagonal", buns.ReachDiagonal}, {"Square", buns.ReachSquare}, {"Lines", buns.ReachLines}}
	named := ui.Each(names, func(_ int, name [2]string) app.UI {
		return ui.Toggle(name[0], r.Reach() == name[1], func() {
			f.side = 0
			set(with(r, "reach="+name[1]))
		})
	})
	wider := ui.Action{Name: "Wider mask", Off: mask.Rows == buns.MaxMask, Run: func() { f.side = min(mask.Rows+2, buns.MaxMask) }}
	wrap := "wrap"
	if r.Wraps() {
		wrap = "wrap="
	}
	return section("What a press changes",
		ui.Div("choices snug", named...),
		ui.Div("mask", cells, ui.Div("stack",
			ui.Text("soft small", "Or tap the cells that a press on the star changes."),
			ui.Div("choices", ui.Toggle("Edges join", r.Wraps(), func() { set(with(r, wrap)) }), wider.Button()),
		)),
	)
}

// States returns the choice of how many states a cell has.
func (f *Form) States(r buns.Rules, set func(buns.Rules)) app.UI {
	var options []app.UI
	for n := 2; n <= buns.MaxStates; n++ {
		options = append(options, ui.Toggle(strconv.Itoa(n), r.States() == n, func() { set(withStates(r, n)) }).Aria("label", fmt.Sprint(n, " states")))
	}
	return section("States of a cell", ui.Div("choices snug", options...))
}

// Aim returns the choice of what wins.
func (f *Form) Aim(r buns.Rules, board puzzle.Grid, set func(buns.Rules)) app.UI {
	digits, picture := "01234"[:r.States()], r.Picture()
	option := func(name, aim string) app.UI {
		return ui.Toggle(name, r.Aim() == aim, func() { set(with(r, "aim="+aim)) })
	}
	options := ui.Each([]byte(digits), func(i int, digit byte) app.UI { return option(f.allOf(r, i), string(digit)) })
	copyBoard := func() { set(withPicture(r, translate(board, r.Symbols(), digits))) }
	options = append(options, option("All alike", buns.AimSame), ui.Once(ui.Toggle("A picture", !picture.IsZero(), func() {
		if picture.IsZero() {
			set(withPicture(r, translate(board, "", digits)))
		}
	})))
	if picture.IsZero() {
		return section("Aim", ui.Div("choices snug", options...))
	}
	return section("Aim", ui.Div("choices snug", options...), f.picture(r, set),
		ui.When(!f.NoBoard, ui.Button("Copy the board to the picture", copyBoard)))
}

func (f *Form) allOf(r buns.Rules, state int) string {
	switch {
	case r.States() > 2:
		return fmt.Sprint("All ", state)
	case f.Lights:
		return [2]string{"All dark", "All lit"}[state]
	}
	return [2]string{"All buns", "All donuts"}[state]
}

// picture returns the aim's cells, to tap if they are large enough.
func (f *Form) picture(r buns.Rules, set func(buns.Rules)) app.UI {
	picture, cycle, help := r.Picture(), "01234"[:r.States()], "Tap a cell to change it."
	cells := translate(picture, cycle, r.Symbols()[:r.States()])
	scene := face.Scene{Size: picture.Size, Look: func(c puzzle.Cell) face.Look { return bunsface.LookOf(cells.At(c), f.Lights) }}
	if max(picture.Rows, picture.Cols) > tappable {
		return ui.Div("stack aim-picture", app.Raw(bunsface.Face.Thumbnail(scene)),
			ui.Text("soft small", fmt.Sprintf("A picture of up to %d cells a side can be tapped here.", tappable)))
	}
	if f.NoBoard {
		cycle, help = cycle+string(buns.Hole), "Tap a cell to change it, or to make it a hole."
	}
	return ui.Div("stack aim-picture", cellButtons(scene, "Picture", func(c puzzle.Cell) {
		if strings.IndexByte(cycle, picture.At(c)) >= 0 {
			tapped := picture.Clone()
			tapped.Set(c, face.Cycle(cycle, picture.At(c), false))
			set(withPicture(r, tapped))
		}
	}), ui.Text("soft small", help))
}

// cellButtons draws a small scene as a button for each cell.
func cellButtons(scene face.Scene, name string, tap func(puzzle.Cell)) app.UI {
	rows := make([]app.UI, scene.Size.Rows)
	for row := range rows {
		cells := make([]app.UI, scene.Size.Cols)
		for col := range cells {
			c := puzzle.Cell{Row: row, Col: col}
			look := scene.Look(c)
			cells[col] = ui.Button("", func() { tap(c) }).Aria("label", words.Capital(c.String())+": "+look.Label).Body(ui.Icon(look.Sprites))
		}
		rows[row] = app.Div().Body(cells...)
	}
	return ui.Group("cell-buttons", name, rows...).DataSet("kind", buns.Kind().Name)
}
