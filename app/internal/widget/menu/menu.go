// Package menu is the dialogs that are the same on every screen: the menu, the
// settings and the list of keys.
package menu

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/route"
	"crosswise/app/internal/face"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/platform/loader"
	"crosswise/app/internal/widget/ui"
)

// Menu is the dialog that leads everywhere else.
type Menu struct {
	Host ui.Host
	// Here is the head of the screen on show.
	Here     ui.Head
	Settings Settings
}

// Title implements ui.Dialog.
func (Menu) Title() string { return "Menu" }

// View implements ui.Dialog.
func (m Menu) View() app.UI {
	place := func(name string, to route.Route) app.UI { return ui.Place(m.Host, name, to) }
	here := ui.Each(m.Here.Menu, func(_ int, a ui.Action) app.UI {
		return ui.Action{Name: a.Name, Off: a.Off, Run: func() {
			m.Host.Close()
			a.Run()
		}}.Button()
	})
	for _, d := range m.Here.Places {
		here = append(here, place(d.Name, d.To))
	}
	return ui.Div("stack",
		ui.When(len(here) > 0, ui.Div("menu here", here...)),
		ui.Div("choices", ui.Each(faces.All(), func(_ int, f *face.Face) app.UI {
			return ui.Place(m.Host, f.Title, route.Resume{Kind: f.Kind}).Class("accent").DataSet("kind", f.Kind.Name)
		})...),
		ui.Div("menu places",
			place("Solve my Lights Out board", route.LightsOut{}),
			place("Calendar of dailies", route.Calendar{}),
			place("Create a puzzle", route.Create),
			place("Open a puzzle", route.Open),
			place("Packs", route.Packs),
			place("Statistics and saved data", route.Statistics),
			place("How the solvers work", route.Solvers),
			ui.Button("Settings", func() { m.Host.Open(m.Settings) }),
			ui.Button("Keyboard shortcuts", func() { m.Host.Open(Keys{}) }),
			loader.InstallButton(),
		),
		ui.Text("soft small", loader.OfflineText()),
	)
}
