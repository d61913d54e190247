package towers

import (
	"slices"
	"strings"
	"testing"

	"crosswise/app/internal/face"
	"crosswise/solver/puzzle"
)

func TestASwipeAimsAlongTheAxesThatItMovesOn(t *testing.T) {
	const marks = "T1>^"
	for way, want := range map[[2]int]string{
		{0, -1}: "<1<4", {0, 1}: ">2>3", {-1, 0}: "^43^", {1, 0}: "v12v",
		{1, -1}: "1111", {1, 1}: "2222", {-1, 1}: "3333", {-1, -1}: "4444",
	} {
		for i := range len(marks) {
			if got := Face.Swipe(marks[i], way[0], way[1]); got != want[i] {
				t.Errorf("a swipe of %v takes %c to %c, not %c", way, marks[i], got, want[i])
			}
		}
	}
}

func TestOnlyANewlyAimedCannonFellsRobbers(t *testing.T) {
	before, after := puzzle.MustGrid("n1.nn#n/.n....."), puzzle.MustGrid("n2.nn#n/.n.....")
	if got, want := Face.Struck(before, after, puzzle.Cell{Col: 1}), []puzzle.Cell{{Col: 3}, {Col: 4}}; !slices.Equal(got, want) {
		t.Errorf("the robbers at %v fall, not those at %v", got, want)
	}
}

func TestEveryStateOfATowerLooksDifferent(t *testing.T) {
	seen := map[string]bool{}
	for _, c := range []string{"TT", "T<", "T>", "T^", "Tv", "T1", "T2", "T3", "T4", "11", "22", "33", "44", "##"} {
		scene := Face.Draw(face.State{Board: puzzle.Board{Grid: puzzle.MustGrid(c[:1])}, Position: puzzle.MustGrid(c[1:])})
		stack := scene.Look(puzzle.Cell{}).Sprites
		for name := range strings.FieldsSeq(stack) {
			if seen[stack] || !strings.Contains(face.Sprites+sprites, `id="s-`+name+`"`) {
				t.Errorf("%s is drawn as %q, which is a repeat or lacks a sprite", c, stack)
			}
		}
		seen[stack] = true
	}
}
