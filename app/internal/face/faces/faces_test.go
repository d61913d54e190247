package faces

import (
	"encoding/xml"
	"regexp"
	"strings"
	"testing"

	"crosswise/app/internal/face"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

func TestEveryKindHasAFaceThatHoldsTogether(t *testing.T) {
	for _, kind := range solver.Kinds() {
		f := Named(kind.Name)
		p, err := kind.New(f.Sample.Board)
		if err != nil || !f.Sample.Position.IsZero() && !puzzle.Fits(p, f.Sample.Position) {
			t.Fatalf("the sample of %s is no game: %v", f.Title(), err)
		}
		sprites := ui.Icons + face.Sprites + f.Sprites
		used := sprites + f.Picture(f.Draw(f.Sample), "") + f.Picture(f.Solution(p, p.Solve(t.Context(), nil).Grid), "")
		for _, tool := range f.Tools {
			used += face.Icon(tool.Sprites)
		}
		for _, one := range f.Switches {
			used += face.Icon(one.Sprites)
		}
		painted := ""
		for _, piece := range f.Editing.Pieces(f.Classic()) {
			used, painted = used+face.Icon(piece.Sprites), painted+string(piece.Symbol)
		}
		if missing := strings.Trim(kind.Symbols, painted); missing != "" {
			t.Errorf("%s has no piece for %q", f.Title(), missing)
		}
		for _, use := range regexp.MustCompile(`href="#([^"]*)"`).FindAllStringSubmatch(used, -1) {
			if !strings.Contains(sprites, `id="`+use[1]+`"`) {
				t.Errorf("%s has no sprite %s", f.Title(), use[1])
			}
		}
	}
}

func TestLabels(t *testing.T) {
	for _, c := range []struct {
		kind, board, position string
		want                  []string
	}{
		{"rooks", "W...#.", "W.BW#B", []string{
			"white rook, pinned, in 1 pair", "empty, row in use", "black rook, in 2 pairs", "white rook, in 1 pair", "wall", "black rook, in 0 pairs"}},
		{"towers", "n.nTn#T", "n.n1n#^", []string{
			"robber, hit", "empty, a shot passes", "robber, hit", "tower, fires left and down, hits 2 robbers",
			"robber, not hit", "castle", "tower, fires up, other cannon not aimed, hits 0 robbers"}},
		{"towers", "2nT", "2nT", []string{"tower, fires right and down, hits 1 robber and a tower, fixed", "robber, hit", "tower, not aimed, hit by a shot"}},
	} {
		scene := Named(c.kind).Draw(face.State{Board: puzzle.Board{Grid: puzzle.MustGrid(c.board)}, Position: puzzle.MustGrid(c.position)})
		for col, want := range c.want {
			if got := scene.Look(puzzle.Cell{Col: col}).Label; got != want {
				t.Errorf("%s, column %d: %q, want %q", c.position, col+1, got, want)
			}
		}
	}
}

func TestTools(t *testing.T) {
	for _, c := range []struct {
		kind                string
		tool                int
		beside              byte
		from, onward, backs string
	}{
		{"rooks", 0, '#', ".WB", "WB.", "B.W"},
		{"rooks", 0, 'B', ".WB", "WB.", "B.W"},
		{"rooks", 0, 'W', ".BW", "BW.", "W.B"},
		{"towers", 0, 'n', "T1234<>^v", "1234T1231", "4T1234342"},
		{"towers", 1, 'n', "T12<^", "<v1T4", "TvvT^"},
	} {
		tool := Named(c.kind).Tools[c.tool]
		for i, mark := range []byte(c.from) {
			position := puzzle.MustGrid(string([]byte{mark, c.beside}))
			if on, back := tool.Apply(face.Tap{Position: position}), tool.Apply(face.Tap{Position: position, Back: true}); on != c.onward[i] || back != c.backs[i] {
				t.Errorf("%s takes %c on to %c and back to %c", tool.Name, mark, on, back)
			}
		}
	}
}

func TestADescriptionStaysText(t *testing.T) {
	const name = `"/><script>alert("&")</script>`
	f := All()[0]
	var svg struct {
		Label string `xml:"aria-label,attr"`
	}
	if err := xml.Unmarshal([]byte(f.Picture(f.Draw(f.Sample), name)), &svg); err != nil || svg.Label != name {
		t.Errorf("got the label %q, %v", svg.Label, err)
	}
}

func TestAThumbnailIsAFewShapesAtAnySize(t *testing.T) {
	for _, f := range All() {
		grid := puzzle.NewGrid(puzzle.Size{Rows: 30, Cols: 30}, 0)
		for i := range grid.Cells {
			grid.Cells[i] = f.Kind.Symbols[i%len(f.Kind.Symbols)]
		}
		if shapes := strings.Count(f.Thumbnail(f.Blank(puzzle.Board{Grid: grid})), "/>"); shapes > 12 {
			t.Errorf("%s takes %d shapes", f.Title(), shapes)
		}
	}
}
