package editor

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	bunsface "crosswise/app/internal/face/buns"
	"crosswise/app/internal/rulesform"
	"crosswise/app/internal/setter"
	"crosswise/app/internal/ui"
	"crosswise/solver/buns"
)

// hasRules reports whether the draft can be a variant.
func (s *screen) hasRules() bool { return s.face.Kind == buns.Kind() }

// rules is the dialog in which a draft of Buns gets its variant.
type rules struct {
	host    ui.Host
	session *setter.Session
	form    rulesform.Form
}

func (s *screen) openRules() {
	s.host.Open(&rules{s.host, s.session, rulesform.Form{Lights: slices.Contains(s.prefs.On(), bunsface.Lights)}})
}

func (*rules) Title() string { return "Rules" }

func (d *rules) View() app.UI {
	return ui.Form(
		d.form.View(d.session.Rules(), d.session.Board().Grid, d.session.SetRules),
		ui.Button("Done", d.host.Close).Class("primary"),
	)
}
