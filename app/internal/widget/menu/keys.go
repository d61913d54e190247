package menu

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
)

// Keys is the dialog that lists the shortcuts.
type Keys struct{}

// KeysButton opens Keys. A phone has none.
func KeysButton(host ui.Host) app.UI {
	return ui.When(!dom.Handheld(), ui.Button(Keys{}.Title(), func() { host.Open(Keys{}) }))
}

// Title implements ui.Dialog.
func (Keys) Title() string { return say.Text("menu.keys") }

// View implements ui.Dialog.
func (Keys) View() app.UI {
	keys := []string{
		"arrows", "ends", "page", "move", "back", "aim", "tool", "undo", "redo",
		"try", "take-back", "hint", "dismiss", "solve", "restart", "new", "pause", "zoom", "list",
	}
	rows := ui.Each(keys, func(_ int, key string) app.UI {
		return app.Div().Body(app.Dt().Body(app.Kbd().Text(say.Text("menu.key-"+key))), app.Dd().Text(say.Text("menu.key-"+key+"-does")))
	})
	return ui.Div("stack", ui.Text("soft", say.Text("menu.keys-intro")), app.Dl().Class("keys").Body(rows...))
}
