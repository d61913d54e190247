package menu

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/widget/ui"
)

// Keys is the dialog that lists the shortcuts.
type Keys struct{}

// Title implements ui.Dialog.
func (Keys) Title() string { return "Keyboard shortcuts" }

// View implements ui.Dialog.
func (Keys) View() app.UI {
	rows := ui.Each([][2]string{
		{"Arrows", "Go from cell to cell"},
		{"Home, End", "Go to the row's ends; with Ctrl, the board's"},
		{"Page Up, Page Down", "Go ten rows"},
		{"Enter, Space", "Make the move, or paint"},
		{"Shift + Enter", "Cycle backwards"},
		{"Shift + arrow", "Aim one cannon of a tower"},
		{"1 to 8", "Choose a tool or a piece"},
		{"U, Ctrl + Z", "Undo"},
		{"Y, Ctrl + Y", "Redo"},
		{"T", "Try it out; again to keep the moves"},
		{"B", "Take a trial back"},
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
	return ui.Div("stack", ui.Text("soft", "These work while the focus is on the board."), app.Dl().Class("keys").Body(rows...))
}
