package journey_test

import (
	"strings"
	"testing"

	"crosswise/app/internal/core/journey"
	"crosswise/app/internal/face"
	"crosswise/app/internal/face/faces"
	"crosswise/solver/puzzle"
)

// featuresOf lists all that a game's screen can show, but for the plain tap.
func featuresOf(f *face.Face) []journey.Feature {
	features, state := []journey.Feature{journey.Clock, journey.Try}, f.Sample
	for _, tool := range f.Tools[1:] {
		features = append(features, journey.Feature(tool.ID))
	}
	for _, one := range f.Switches {
		if !one.InSettings {
			features, state.On = append(features, journey.Feature(one.Key)), append(state.On, one.Key)
		}
	}
	for _, figure := range f.Draw(state).Figures {
		features = append(features, journey.Feature(figure.ID))
	}
	return features
}

func TestAFeatureAppearsInTheLessonThatSpeaksOfIt(t *testing.T) {
	mentions := map[journey.Feature]string{
		journey.Clock: "clock", journey.Try: "Try it out",
		"hit": "counter", "arrows": "arrow button",
		"spare": "counter", "pairs": "counter", "budget": "budget meter", "cross": "Cross out",
		"moves": "counter", "par": "Par", "presses": "Show presses",
	}
	for _, f := range faces.All() {
		for _, feature := range featuresOf(f) {
			level := 1
			for !journey.Taught(f.Kind, level, feature) {
				level++
			}
			lesson, mention := journey.Lesson(f.Kind, level).String(), mentions[feature]
			if level == 1 || mention == "" || !strings.Contains(lesson, mention) {
				t.Errorf("%s shows %q from level %d, whose lesson is %q", f.Title(), feature, level, lesson)
			}
		}
	}
}

func TestAFirstLessonIsOneSentence(t *testing.T) {
	for _, f := range faces.All() {
		if lesson := journey.Lesson(f.Kind, 1).String(); strings.IndexAny(lesson, ".?!") != len(lesson)-1 {
			t.Errorf("%s begins with %q", f.Title(), lesson)
		}
	}
}

func TestTheFingerWinsTheFirstLessonAfterAnyTap(t *testing.T) {
	for _, f := range faces.All() {
		p := journey.Boards(f.Kind).Entries[0].Puzzle
		best := p.Solve(t.Context(), nil)
		wantWin := func(made []face.Gesture, within int) {
			position := f.Positions(p, nil, made)[len(made)]
			for ; !puzzle.Wins(p, position, best); within-- {
				if within == 0 {
					t.Fatalf("in %s, %v lead to %v", f.Title(), made, position)
				}
				made = append(made, f.NextGesture(p, position))
				position = f.Positions(p, nil, made)[len(made)]
			}
		}
		wantWin(nil, 1)
		for c := range puzzle.Start(p).All() {
			if p.Choices(c) != "" {
				wantWin([]face.Gesture{{Row: c.Row, Col: c.Col}}, 3)
			}
		}
	}
}
