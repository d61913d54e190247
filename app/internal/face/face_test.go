package face

import (
	"encoding/xml"
	"regexp"
	"strings"
	"testing"

	"crosswise/solver"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
)

func TestEveryKindHasAFaceThatHoldsTogether(t *testing.T) {
	for _, kind := range solver.Kinds() {
		f := Named(kind.Name)
		examples, icons := []Example{f.Sample}, ""
		for _, stage := range f.Method.Stages {
			examples = append(examples, stage.Example)
		}
		for _, e := range examples {
			if !puzzle.Fits(f.Puzzle(e.Board), e.Position) {
				t.Errorf("%v is no position of %v", e.Position, e.Board)
			}
			icons += f.Picture(e.Position.Size, f.Draw(e.Board, e.Position), "")
		}
		for i, lesson := range f.Course {
			p := f.Puzzle(lesson.Board)
			if p.Solve(t.Context(), nil).Status != puzzle.Solved || p.Check(puzzle.Start(p)).Fault == nil || f.Lesson(lesson.Board) != i {
				t.Errorf("the lesson %q cannot be played", lesson.Title)
			}
		}
		for _, tool := range f.Tools {
			icons += Icon(tool.Sprites)
		}
		for _, piece := range f.Pieces {
			icons += Icon(piece.Sprites)
		}
		if len(f.Pieces) != len(kind.Symbols) {
			t.Errorf("%s has %d pieces for the symbols %s", f.Title, len(f.Pieces), kind.Symbols)
		}
		for _, use := range regexp.MustCompile(`href="#([^"]*)"`).FindAllStringSubmatch(icons+Sprites, -1) {
			if !strings.Contains(Sprites, `id="`+use[1]+`"`) {
				t.Errorf("there is no sprite %s", use[1])
			}
		}
	}
}

// chase presses below each donut, after some presses in the top row.
func chase(b puzzle.Board, top string) (cleared bool) {
	presses := puzzle.NewGrid(b.Grid.Size, buns.Unpressed)
	copy(presses.Cells, top)
	for row := 1; row < presses.Rows; row++ {
		for col, cell := range buns.After(b.Grid, presses).Row(row - 1) {
			if cell == buns.Donut {
				presses.Row(row)[col] = buns.Pressed
			}
		}
	}
	return buns.After(b.Grid, presses).Count(buns.Donut) == 0
}

func TestLessonsAndMethodsTellTheTruth(t *testing.T) {
	for f, want := range map[*Face][]int{&bunsFace: {1, 2, 2}, &rooksFace: {1, 3, 4, 4, 7}} {
		for i, value := range want {
			if got := f.Puzzle(f.Course[i].Board).Solve(t.Context(), nil).Value; got != value {
				t.Errorf("%q has the value %d, want %d", f.Course[i].Title, got, value)
			}
		}
	}
	if chasing, topRow := bunsFace.Course[3].Board, bunsFace.Course[4].Board; !chase(chasing, "") || chase(topRow, "") || !chase(topRow, ".*.") {
		t.Error("the lessons on chasing do not work as they say")
	}
	if p := towersFace.Puzzle(towersFace.Course[3].Board); p.(puzzle.Grader).Grade(t.Context()) != puzzle.Easy {
		t.Error("direct steps do not solve the lesson on them")
	}
	if p := towersFace.Puzzle(towersFace.Course[4].Board); p.Hint(t.Context(), puzzle.Start(p), puzzle.Guide{}).Idea != "what-if" {
		t.Error("the lesson on what-ifs needs none")
	}
	for i, stage := range rooksMethod.Stages {
		if verdict := rooksFace.Puzzle(stage.Board).Check(stage.Position); verdict.Fault != nil || verdict.Value != 5+i {
			t.Errorf("%q shows %+v", stage.Text, verdict)
		}
	}
	if last := towersMethod.Stages[2]; towersFace.Puzzle(last.Board).Check(last.Position).Fault != nil {
		t.Error("the worked map ends unsolved")
	}
}

func TestLabels(t *testing.T) {
	for _, c := range []struct {
		face            *Face
		board, position string
		want            []string
	}{
		{&towersFace, "n.nTn#T", "n.n1n#^", []string{
			"robber, hit", "empty, in a line of fire", "robber, hit", "tower, fires left and down, hits 2 robbers",
			"robber, not hit", "castle", "tower, fires up, other cannon open, hits 0 robbers"}},
		{&towersFace, "2nT", "2nT", []string{
			"tower, fires right and down, hits 1 robber and a tower, fixed", "robber, hit", "tower, not aimed, in danger"}},
		{&rooksFace, "W...#.", "W.BW#B", []string{
			"white rook, pinned, in 1 pair", "empty", "black rook, in 2 pairs", "white rook, in 1 pair", "wall", "black rook, in 0 pairs"}},
		{&bunsFace, "oxxo", "*...", []string{"bun", "donut", "bun", "donut"}},
	} {
		scene := c.face.Draw(board(c.board, 0), puzzle.MustGrid(c.position))
		for col, want := range c.want {
			if got := scene.Look(puzzle.Cell{Col: col}).Label; got != want {
				t.Errorf("%s, column %d: %q, want %q", c.position, col+1, got, want)
			}
		}
	}
}

func TestTools(t *testing.T) {
	for _, c := range []struct {
		tool                Tool
		from, onward, backs string
	}{
		{towersFace.Tools[0], "T1234<>^v", "1234T1231", "4T1234342"},
		{towersFace.Tools[1], "T12<^", "<v1T4", "TvvT^"},
		{rooksFace.Tools[0], ".WB", "WB.", "B.W"},
		{rooksFace.Tools[2], ".WB", "BB.", "W.W"},
	} {
		for i := range len(c.from) {
			if on, back := c.tool.Apply(c.from[i], false), c.tool.Apply(c.from[i], true); on != c.onward[i] || back != c.backs[i] {
				t.Errorf("%s takes %c on to %c and back to %c", c.tool.Name, c.from[i], on, back)
			}
		}
	}
}

func TestFileKeepsANameAsText(t *testing.T) {
	const name = `</title><script>alert("&")</script>`
	b := towersFace.Sample.Board
	var svg struct {
		Title string `xml:"title"`
	}
	if err := xml.Unmarshal([]byte(towersFace.File(b.Grid.Size, towersFace.Blank(b), name)), &svg); err != nil || svg.Title != name {
		t.Errorf("got the title %q, %v", svg.Title, err)
	}
}
