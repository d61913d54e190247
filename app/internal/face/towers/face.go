// Package towers is the face of Towers.
package towers

import (
	_ "embed" // for the sprites and the style
	"strings"

	"crosswise/app/internal/face"
	"crosswise/solver/puzzle"
	"crosswise/solver/towers"
)

var (
	//go:embed sprites.svg
	sprites string
	//go:embed style.css
	style string
)

// Face is how Towers looks and reads.
var Face = &face.Face{
	Kind:    towers.Kind(),
	Title:   "Towers",
	Cheer:   "not one got away",
	Explain: explain,
	Sample: face.State{
		Board:    puzzle.Board{Grid: puzzle.MustGrid("n.T.n/...../T.n.#/..n../n..Tn")},
		Position: puzzle.MustGrid("n.1.n/...../T.n.#/..n../n..3n"),
	},
	Light:   face.Colours{Accent: "#2e6b4f", Ground: "#e0edcd", GroundOdd: "#d5e5bf"},
	Dark:    face.Colours{Accent: "#86d3a9", Ground: "#728c68", GroundOdd: "#68825f"},
	Sprites: sprites, Style: style,
	Side: 8, DailySide: 8,
	Draw: draw,
	Ink:  ink,
	Tools: []face.Tool{
		{Name: "Turn", Caption: "Turn", Sprites: "cycle", Apply: turn},
		note(towers.Left, "ArrowLeft"), note(towers.Right, "ArrowRight"),
		note(towers.Up, "ArrowUp"), note(towers.Down, "ArrowDown"),
	},
	Pieces: func(puzzle.Board) []face.Piece {
		return []face.Piece{
			{Symbol: towers.Tower, Name: "Tower", Sprites: "tower"},
			{Symbol: towers.Robber, Name: "Robber", Sprites: "robber"},
			{Symbol: towers.Castle, Name: "Castle", Sprites: "castle"},
			{Symbol: towers.Ground, Name: "Ground", Sprites: "erase"},
			fixedTower('1'), fixedTower('2'), fixedTower('3'), fixedTower('4'),
		}
	},
}

func explain(puzzle.Board) face.Rules {
	return face.Rules{Aim: "Hit every robber, but never a tower.", Full: []string{
		"Each tower has two cannons at a right angle. Tap it to turn them; a long press or right click turns them back.",
		"A ball flies through robbers, stops at a castle, and destroys any tower that it meets.",
		"You win when every tower is aimed, every robber is hit, and no tower is.",
		"Sure of one cannon only? Note it with an arrow tool, and leave the other open.",
	}}
}

// turn steps through the four aims. From half an aim it goes to one that agrees.
func turn(_ string, mark byte, back bool) byte {
	next := face.Cycle("T1234")
	noted := towers.Cannons(mark)
	if len(noted) != 1 {
		return next("", mark, back)
	}
	aim := next("", towers.Tower, back)
	for towers.Point(aim, noted[0]) != aim {
		aim = next("", aim, back)
	}
	return aim
}

// note returns the tool that points one cannon, or opens it again.
func note(d towers.Direction, key string) face.Tool {
	return face.Tool{Name: "Note " + d.String(), Caption: d.String(), Sprites: "arrow-" + d.String(), Key: key,
		Help: "Tap a tower to note that it fires " + d.String() + ".",
		Apply: func(_ string, mark byte, back bool) byte {
			if back || towers.Point(mark, d) == mark {
				return towers.Unpoint(mark, d)
			}
			return towers.Point(mark, d)
		}}
}

func fixedTower(aim byte) face.Piece {
	return face.Piece{Symbol: aim, Name: "Fixed tower, " + aimWords(aim), Sprites: towerSprites(aim) + " pin"}
}

func aimWords(mark byte) string {
	var words []string
	for _, d := range towers.Cannons(mark) {
		words = append(words, d.String())
	}
	return strings.Join(words, " and ")
}

func towerSprites(mark byte) string {
	var guns face.Sides
	cannons := towers.Cannons(mark)
	for _, d := range cannons {
		guns |= sideOf[d]
	}
	if len(cannons) == 2 {
		return guns.Sprites("gun") + "turret hub"
	}
	return guns.Sprites("gun") + "tower"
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

	look := face.Look{Sprites: towerSprites(mark), Label: "tower, fires " + aimWords(mark), Tint: 0x5f3a1b}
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
		look.Sprites, look.Label = look.Sprites+" pin", look.Label+", fixed"
	}
	if f.hit {
		look = face.Look{Sprites: "blast " + look.Sprites + " alarm", Label: look.Label + ", in danger", Tint: 0xff00a8}
	}
	return look
}
