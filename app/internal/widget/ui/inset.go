package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/face"
	"crosswise/app/internal/say"
)

// Inset returns, for a BoardPage, the picture that a board must come to look like,
// and that of what a press changes. It is nil if the scene has neither.
func Inset(f *face.Face, s face.Scene) app.UI {
	var pictures []app.UI
	if s.Target != nil {
		pictures = append(pictures, app.Raw(f.Picture(*s.Target, say.Text("ui.target", "rows", face.Describe(*s.Target)))))
	}
	if s.Reach != nil {
		pictures = append(pictures, app.Raw(f.Picture(*s.Reach, say.Text("ui.reach", "rows", face.Describe(*s.Reach)))))
	}
	if pictures == nil {
		return nil
	}
	return Div("", pictures...)
}
