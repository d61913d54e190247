package towers

import (
	"slices"
	"strconv"

	"crosswise/app/internal/core/memo"
	"crosswise/app/internal/face"
	"crosswise/app/internal/say"
	"crosswise/solver/puzzle"
	"crosswise/solver/towers"
	"crosswise/solver/words"
)

// towerSprites draws a cannon for each aim, and a faint arrow for each cannon
// that is not aimed yet.
func towerSprites(mark byte, fixed bool) string {
	var guns face.Sides
	open := [...]string{"open-across ", "open-upright "}
	for _, d := range towers.Cannons(mark) {
		guns |= sideOf[d]
		open[d/2] = "" // left and right come before up and down
	}
	body := "tower"
	if fixed {
		body = "tower-fixed pin"
	}
	return open[0] + open[1] + guns.Sprites("gun") + body
}

var sideOf = [...]face.Sides{towers.Left: face.Left, towers.Right: face.Right, towers.Up: face.Up, towers.Down: face.Down}

// fire is what the cannons do to one cell.
type fire struct {
	beams     face.Sides
	hit       bool
	robbers   int16 // that the tower here hits
	hitsTower bool  // the tower here does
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
			f.beams, f.hit, from.hitsTower = f.beams|behind, true, true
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
	for i, f := range fires {
		if f.hit && position.Cells[i] == towers.Robber {
			hit++
		}
	}
	var advice words.Message
	switch {
	case slices.ContainsFunc(fires, func(f fire) bool { return f.hitsTower }):
		advice = words.New("face-towers.tower-hit")
	case hit == robbers && hit > 0:
		advice = words.New("face-towers.finish")
	}
	look := memo.Func(func(c content) face.Look {
		look := c.look()
		look.Sprites = c.beams.Sprites("beam") + look.Sprites
		return look
	})
	return face.Scene{
		Size: position.Size,
		Look: func(c puzzle.Cell) face.Look {
			return look(content{fires[position.Index(c)], position.At(c), b.Grid.At(c) != towers.Tower})
		},
		Score:   hit,
		Figures: []face.Figure{{ID: "hit", Value: face.OutOf(hit, strconv.Itoa(robbers)), Caption: say.Text("face-towers.figure-hit", "robbers", robbers)}},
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

// A content is all that decides a cell's look.
type content struct {
	fire
	mark  byte
	fixed bool
}

func (c content) look() face.Look {
	switch {
	case c.mark == towers.Castle:
		return face.Look{Sprites: "castle", Label: say.Text("face-towers.castle"), Tint: 0x545b6a}
	case c.mark == towers.Robber && c.hit:
		return face.Look{Sprites: "robber-hit", Label: say.Text("face-towers.robber-hit"), Tint: 0xf7f3e8}
	case c.mark == towers.Robber:
		return face.Look{Sprites: "robber", Label: say.Text("face-towers.robber"), Tint: 0xc0362c}
	case c.mark == towers.Ground && c.hit:
		return face.Look{Label: say.Text("face-towers.ground-hit"), Tint: 0xecc585}
	case c.mark == towers.Ground:
		return face.Look{Label: say.Text("face-towers.ground")}
	}
	label := say.Details(c.aims(), say.Text("face-towers.fixed", "fixed", c.fixed))
	sprites := towerSprites(c.mark, c.fixed)
	if c.hit {
		return face.Look{Sprites: "blast " + sprites + " alarm", Label: say.Details(label, say.Text("face-towers.in-danger")), Tint: 0xff00a8}
	}
	return face.Look{Sprites: sprites, Label: label, Tint: 0x5f3a1b}
}

// aims says where a tower fires, and what it hits.
func (c content) aims() string {
	hits := say.Text("face-towers.hits", "robbers", c.robbers, "tower", c.hitsTower)
	switch ways := towers.Cannons(c.mark); len(ways) {
	case 1:
		return say.Details(say.Text("face-towers.half-aimed", "way", ways[0].String()), hits)
	case 2:
		return say.Details(say.Text("face-towers.aimed", "across", ways[0].String(), "upright", ways[1].String()), hits)
	}
	return say.Text("face-towers.unaimed")
}
