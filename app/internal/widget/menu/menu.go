// Package menu is the dialogs that are the same on every screen: the menu, the
// settings and the list of keys.
package menu

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/route"
	"crosswise/app/internal/face"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/platform/loader"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
)

// Menu is the dialog that leads everywhere else.
type Menu struct {
	Host ui.Host
	// Here are the actions of the screen on show.
	Here     []ui.Action
	Settings Settings
}

// Title implements ui.Dialog.
func (Menu) Title() string { return say.Text("menu.title") }

// View implements ui.Dialog.
func (m Menu) View() app.UI {
	here := ui.Each(m.Here, func(_ int, a ui.Action) app.UI {
		return ui.Action{Name: a.Name, Off: a.Off, Run: func() {
			m.Host.Close()
			a.Run()
		}}.Button()
	})
	sound := m.Settings.Prefs.Sound()
	return ui.Div("stack",
		ui.When(len(here) > 0, ui.Div("menu here", here...)),
		ui.Div("stack switches", ui.Toggle(say.Text("menu.sound"), sound.Get(), func() { sound.Set(!sound.Get()) })),
		ui.Div("choices", ui.Each(faces.All(), func(_ int, f *face.Face) app.UI {
			return ui.Place(m.Host, f.Title(), route.Resume{Kind: f.Kind}).Class("accent").DataSet("kind", f.Kind.Name)
		})...),
		ui.Div("menu places",
			ui.Place(m.Host, say.Text("menu.lights-out"), route.LightsOut{}),
			ui.Place(m.Host, say.Text("menu.calendar"), route.Calendar{}),
			ui.Place(m.Host, say.Text("menu.create"), route.Create),
			ui.Place(m.Host, say.Text("menu.open"), route.Open),
			ui.Place(m.Host, say.Text("menu.packs"), route.Packs),
			ui.Place(m.Host, say.Text("menu.statistics"), route.Statistics),
			ui.Place(m.Host, say.Text("menu.solvers"), route.Solvers),
			ui.Button(m.Settings.Title(), func() { m.Host.Open(m.Settings) }),
			KeysButton(m.Host),
			InstallButton(),
		),
		ui.Text("soft small", loader.OfflineText()),
	)
}

// InstallButton is there while the browser offers to install the app.
func InstallButton() app.UI {
	return ui.When(loader.Installable(), ui.Button(say.Text("shell.install"), loader.Install))
}
