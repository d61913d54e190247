package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/face"
)

// Inset returns, for a BoardPage, the picture that a board must come to look like,
// and that of what a press changes. It is nil if the scene has neither.
func Inset(f *face.Face, s face.Scene) app.UI {
	var pictures []app.UI
	add := func(name string, scene *face.Scene) {
		if scene != nil {
			pictures = append(pictures, app.Raw(f.Picture(*scene, name+face.Describe(*scene))))
		}
	}
	add("The target: ", s.Target)
	add("What a press changes: ", s.Reach)
	if pictures == nil {
		return nil
	}
	return Div("", pictures...)
}
