package app

import (
	"fmt"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/face"
	"crosswise/app/internal/game"
	"crosswise/solver"
)

// A lesson is an ordinary game whose board is in the course, so it has a link
// and a save like any other, and is done when that game is won.

func lessonLink(f *face.Face, i int) solver.Link {
	return solver.Link{Puzzle: f.Puzzle(f.Course[i].Board)}
}

// nextLesson returns the first lesson not yet won, or the number of lessons.
func (s *shell) nextLesson(f *face.Face) int {
	for i := range f.Course {
		if g, _ := s.store.Game(game.ID(lessonLink(f, i).Puzzle)); g == nil || g.Win == nil {
			return i
		}
	}
	return len(f.Course)
}

// rules is the dialog that explains a game.
type rules struct {
	*shell
	face *face.Face
}

func (r rules) title() string { return "How to play " + r.face.Title }

func (r rules) view() app.UI {
	f, next := r.face, r.nextLesson(r.face)
	return div("stack rules",
		app.Raw(samplePicture(f, "A game of "+f.Title+" under way")),
		app.Ul().Body(each(f.Rules, func(_ int, rule string) app.UI { return app.Li().Text(rule) })...),
		app.H3().Text("Learn by playing"),
		div("lessons", each(f.Course, func(i int, lesson face.Lesson) app.UI {
			name := fmt.Sprintf("%d. %s", i+1, lesson.Title)
			if i < next {
				name += " ✓"
			}
			return r.place(name, lessonLink(f, i).Fragment())
		})...),
		button("Keyboard shortcuts", func() { r.openDialog(keyList{}) }),
	)
}
