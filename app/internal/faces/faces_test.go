package faces

import (
	"encoding/xml"
	"regexp"
	"strings"
	"testing"

	"crosswise/app/internal/face"
	"crosswise/app/internal/ui"
	"crosswise/solver"
	"crosswise/solver/puzzle"
)

func TestEveryKindHasAFaceThatHoldsTogether(t *testing.T) {
	for _, kind := range solver.Kinds() {
		f := Named(kind.Name)
		p, err := kind.New(f.Sample.Board)
		if err != nil || !f.Sample.Position.IsZero() && !puzzle.Fits(p, f.Sample.Position) {
			t.Fatalf("the sample of %s is no game: %v", f.Title, err)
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
		for _, piece := range f.Pieces(f.Sample.Board) {
			used, painted = used+face.Icon(piece.Sprites), painted+string(piece.Symbol)
		}
		if missing := strings.Trim(kind.Symbols, painted); missing != "" {
			t.Errorf("%s has no piece for %q", f.Title, missing)
		}
		for _, use := range regexp.MustCompile(`href="#([^"]*)"`).FindAllStringSubmatch(used, -1) {
			if !strings.Contains(sprites, `id="`+use[1]+`"`) {
				t.Errorf("%s has no sprite %s", f.Title, use[1])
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
			t.Errorf("%s takes %d shapes", f.Title, shapes)
		}
	}
}
