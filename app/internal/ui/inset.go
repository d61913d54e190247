package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/face"
)

// Inset returns, for a Table, the picture that a board must come to look like,
// or failing that what a press changes. It is nil if the scene has neither.
func Inset(f *face.Face, s face.Scene) app.UI {
	scene, name := s.Target, "The target: "
	if scene == nil {
		scene, name = s.Reach, "What a press changes: "
	}
	if scene == nil {
		return nil
	}
	return app.Raw(f.Picture(*scene, name+face.Describe(*scene)))
}
