package towers

import (
	"slices"
	"strings"

	"crosswise/app/internal/face"
	"crosswise/solver/puzzle"
	"crosswise/solver/towers"
)

func aimWords(mark byte) string {
	var words []string
	for _, d := range towers.Cannons(mark) {
		words = append(words, d.String())
	}
	return strings.Join(words, " and ")
}

// towerSprites draws a cannon for each aim, and a faint arrow for each way that
// is still open.
func towerSprites(mark byte, fixed bool) string {
	var guns face.Sides
	open := face.Left | face.Right | face.Up | face.Down
	for _, d := range towers.Cannons(mark) {
		guns |= sideOf[d]
		open &^= sideOf[d] | sideOf[d.Opposite()]
	}
	body := "tower"
	if fixed {
		body = "tower-fixed pin"
	}
	return openSprites[open] + guns.Sprites("gun") + body
}

var openSprites = map[face.Sides]string{
	face.Left | face.Right:                       "open-across ",
	face.Up | face.Down:                          "open-upright ",
	face.Left | face.Right | face.Up | face.Down: "open-across open-upright ",
}

var sideOf = [...]face.Sides{towers.Left: face.Left, towers.Right: face.Right, towers.Up: face.Up, towers.Down: face.Down}

// fire is what the cannons do to one cell.
type fire struct {
	beams   face.Sides
	hit     bool
	robbers int16 // that the tower here hits
	friend  bool  // the tower here hits a tower
}

func trace(position puzzle.Grid) []fire {
	fires := make([]fire, len(position.Cells))
	for _, shot := range towers.Shots(position) {
		ahead, behind := sideOf[shot.Dir], sideOf[shot.Dir.Opposite()]
		from := &fires[position.Index(shot.From)]
		from.beams |= ahead
		from.robbers += int16(shot.Robbers)
		c := shot.Dir.Step(shot.From)
		for range shot.Range {
			f := &fires[position.Index(c)]
			f.beams, f.hit = f.beams|ahead|behind, true
			c = shot.Dir.Step(c)
		}
		if shot.HitsTower {
			f := &fires[position.Index(c)]
			f.beams, f.hit, from.friend = f.beams|behind, true, true
		}
	}
	return fires
}

func draw(s face.State) face.Scene {
	b, position := s.Board, s.Position
	if position.IsZero() {
		position = b.Grid
	}
	fires := trace(position)
	robbers, hit := position.Count(towers.Robber), 0
	destroyed := false
	for i, f := range fires {
		if f.hit && position.Cells[i] == towers.Robber {
			hit++
		}
		destroyed = destroyed || f.friend
	}
	advice := ""
	switch {
	case destroyed:
		advice = "A tower is in the line of fire."
	case hit == robbers && hit > 0:
		advice = "Every robber is hit. Aim both cannons of each tower to finish."
	}
	return face.Scene{
		Size: position.Size,
		Look: func(c puzzle.Cell) face.Look {
			f := fires[position.Index(c)]
			look := lookOf(position.At(c), b.Grid.At(c) != towers.Tower, f)
			look.Sprites = f.beams.Sprites("beam") + look.Sprites
			return look
		},
		Figures: []face.Figure{{Value: face.OutOf(hit, robbers), Caption: "robbers hit"}},
		Advice:  advice,
	}
}

// struck returns the robbers that a tower's newly aimed cannons hit.
func struck(before, after puzzle.Grid, tower puzzle.Cell) (robbers []puzzle.Cell) {
	for _, d := range towers.Cannons(after.At(tower)) {
		if !slices.Contains(towers.Cannons(before.At(tower)), d) {
			robbers = append(robbers, towers.Hits(after, towers.Aim{Tower: tower, Dir: d})...)
		}
	}
	return robbers
}

func lookOf(mark byte, fixed bool, f fire) face.Look {
	switch {
	case mark == towers.Castle:
		return face.Look{Sprites: "castle", Label: "castle", Tint: 0x545b6a}
	case mark == towers.Robber && f.hit:
		return face.Look{Sprites: "robber-hit", Label: "robber, hit", Tint: 0xf7f3e8}
	case mark == towers.Robber:
		return face.Look{Sprites: "robber", Label: "robber, not hit", Tint: 0xc0362c}
	case mark == towers.Ground && f.hit:
		return face.Look{Sprites: "", Label: "empty, in a line of fire", Tint: 0xecc585}
	case mark == towers.Ground:
		return face.Look{Label: "empty"}
	}

	look := face.Look{Sprites: towerSprites(mark, fixed), Label: "tower, fires " + aimWords(mark), Tint: 0x5f3a1b}
	switch len(towers.Cannons(mark)) {
	case 0:
		look.Label = "tower, not aimed"
	case 1:
		look.Label += ", other cannon open"
		fallthrough
	default:
		look.Label += ", hits " + puzzle.Quantity(int(f.robbers), "robber")
	}
	if f.friend {
		look.Label += " and a tower"
	}
	if fixed {
		look.Label += ", fixed"
	}
	if f.hit {
		look = face.Look{Sprites: "blast " + look.Sprites + " alarm", Label: look.Label + ", in danger", Tint: 0xff00a8}
	}
	return look
}
