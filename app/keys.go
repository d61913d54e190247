package app

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"
)

// keyDown runs the screen's shortcuts. Those without Ctrl work only while the
// focus is on the board, so that speech input cannot set them off.
func (s *shell) keyDown(e app.Value) {
	screen, ok := s.screen.(keyed)
	within := func(selector string) bool {
		return e.Get("target").Get("closest").Truthy() && e.Get("target").Call("closest", selector).Truthy()
	}
	if !ok || s.dialog != nil || e.Get("altKey").Truthy() || within("input, textarea") {
		return
	}
	key := strings.ToLower(e.Get("key").String())
	switch control := e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy(); {
	case control && (key == "y" || key == "z" && e.Get("shiftKey").Truthy()):
		key = "y"
	case control && key == "z":
		key = "u"
	case control || !within(".board") && key != "escape":
		return
	}
	a, ok := screen.shortcuts()[key]
	if key == "?" {
		a, ok = action{run: func() { s.openDialog(keyList{}) }}, true
	}
	if ok && !a.off {
		e.Call("preventDefault")
		s.do(a.run)
	}
}

// keyList is the dialog that lists the shortcuts.
type keyList struct{}

func (keyList) title() string { return "Keyboard shortcuts" }

func (keyList) view() app.UI {
	rows := each([][2]string{
		{"Arrows", "Go from cell to cell"},
		{"Home, End", "Go to the row's ends; with Ctrl, the board's"},
		{"Page Up, Page Down", "Go ten rows"},
		{"Enter, Space", "Make the move, or paint"},
		{"Shift + Enter", "Cycle backwards"},
		{"Shift + arrow", "Note one cannon of a tower"},
		{"1 to 8", "Choose a tool or a piece"},
		{"U, Ctrl + Z", "Undo"},
		{"Y, Ctrl + Y", "Redo"},
		{"H", "Hint; again for the move"},
		{"Escape", "Dismiss a hint or a dialog"},
		{"S", "Solve"},
		{"R", "Restart"},
		{"N", "New"},
		{"+, −", "Zoom a large board"},
		{"?", "Show this list"},
	}, func(_ int, row [2]string) app.UI {
		return app.Div().Body(app.Dt().Body(app.Kbd().Text(row[0])), app.Dd().Text(row[1]))
	})
	return div("stack", text("soft", "These work while the focus is on the board."), app.Dl().Class("keys").Body(rows...))
}
