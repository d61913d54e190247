package menu

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/prefs"
	"crosswise/app/internal/face"
	"crosswise/app/internal/face/faces"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver/words"
)

// Settings is the dialog of the player's preferences.
type Settings struct {
	Prefs prefs.Prefs
	// Changed is called after each change.
	Changed func()
	// ChooseLanguage fetches the language with a tag, or for "" the browser's, and
	// then sets it, or else sets LanguageFailed.
	ChooseLanguage func(tag string)
	LanguageFailed *bool
}

// Title implements ui.Dialog.
func (Settings) Title() string { return say.Text("menu.settings") }

// View implements ui.Dialog.
func (s Settings) View() app.UI {
	toggle := func(name string, on bool, change func()) app.HTMLButton {
		return ui.Toggle(name, on, func() {
			change()
			s.Changed()
		})
	}
	theme, vibration, hideClock := s.Prefs.Theme(), s.Prefs.Vibration(), s.Prefs.HideClock()
	switches := []app.UI{
		toggle(say.Text("menu.clock"), !hideClock.Get(), func() { hideClock.Set(!hideClock.Get()) }),
		ui.When(dom.CanVibrate(), toggle(say.Text("menu.vibration"), vibration.Get(), func() { vibration.Set(!vibration.Get()) })),
	}
	state := face.State{On: s.Prefs.On()}
	for _, f := range faces.All() {
		for _, one := range f.Switches {
			if one.InSettings {
				switches = append(switches, toggle(say.Message(one.Name), state.Has(one.Key), func() { s.Prefs.Flip(one.Key) }))
			}
		}
	}
	return ui.Div("stack",
		app.H3().Text(say.Text("menu.colours")),
		ui.Group("choices", say.Text("menu.colours"), ui.Each([]prefs.Theme{prefs.Light, prefs.Dark, prefs.Automatic}, func(_ int, t prefs.Theme) app.UI {
			return toggle(say.Text("menu.theme-"+string(t)), theme.Get() == t, func() { theme.Set(t) })
		})...),
		app.H3().Text(say.Text("menu.playing")),
		ui.Group("stack switches", say.Text("menu.playing"), switches...),
		app.H3().Text(say.Text("menu.language")),
		s.languages(),
		app.Div().Role("alert").Body(ui.When(*s.LanguageFailed, ui.Text("problem", say.Text("menu.language-failed")))),
		ui.Text("soft small", say.Text("menu.translations")),
	)
}

func (s Settings) languages() app.UI {
	choice := func(name, tag string) app.HTMLButton {
		return ui.Toggle(name, s.Prefs.Language().Get() == tag, func() { s.ChooseLanguage(tag) })
	}
	choices := []app.UI{choice(say.Text("menu.language-automatic"), "")}
	for _, locale := range words.Locales() {
		choices = append(choices, choice(locale.Name, locale.Tag).Lang(locale.Tag))
	}
	return ui.Group("choices", say.Text("menu.language"), choices...)
}
