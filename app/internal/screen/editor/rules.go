package editor

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/setter"
	"crosswise/app/internal/face"
	"crosswise/app/internal/widget/rulesform"
	"crosswise/app/internal/widget/ui"
)

// rules is the dialog in which a draft gets its variant.
type rules struct {
	host   ui.Host
	editor *setter.Editor
	form   face.Form
}

func (s *screen) openRules() {
	s.host.Open(rules{s.host, s.session.Editor, s.face.Variants.NewForm(s.prefs.On())})
}

func (rules) Title() string { return "Rules" }

func (d rules) View() app.UI {
	e := d.editor
	return ui.Form(
		rulesform.Sections(e.Face(), d.form.Sections(e.Variant(), e.Board().Grid), e.ChangeRules),
		ui.Button("Done", d.host.Close).Class("primary"),
	)
}
