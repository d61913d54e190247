package face

import (
	"strings"

	"crosswise/solver/puzzle"
	"crosswise/solver/towers"
)

var towersFace = Face{
	Kind:  towers.Kind(),
	Title: "Towers",
	Aim:   "Hit every robber, but never a tower.",
	Rules: []string{
		"Each tower has two cannons at a right angle. Tap it to turn them; a long press or right click turns them back.",
		"A ball flies through robbers, stops at a castle, and destroys any tower that it meets.",
		"You win when every tower is aimed, every robber is hit, and no tower is.",
		"Sure of one cannon only? Note it with an arrow tool, and leave the other open.",
	},
	Sample: Example{board("n.T.n/...../T.n.#/..n../n..Tn", 0), puzzle.MustGrid("n.1.n/...../T.n.#/..n../n..3n")},
	Ground: [2]string{"#e0edcd", "#d5e5bf"},
	Side:   8, DailySide: 8,
	Draw: drawTowers,
	Tools: []Tool{
		{Name: "Turn", Sprites: "cycle", Apply: turn},
		note(towers.Left, "ArrowLeft"), note(towers.Right, "ArrowRight"),
		note(towers.Up, "ArrowUp"), note(towers.Down, "ArrowDown"),
	},
	Pieces: []Piece{
		{towers.Tower, "Tower", "tower"},
		{towers.Robber, "Robber", "robber"},
		{towers.Castle, "Castle", "castle"},
		{towers.Ground, "Ground", "erase"},
		fixedTower('1'), fixedTower('2'), fixedTower('3'), fixedTower('4'),
	},
	Method: towersMethod,
	Course: []Lesson{
		{"Turn a tower", "Tap the tower until its two cannons hit both robbers.",
			board(".n./.Tn/...", 0)},
		{"Through robbers, not castles", "A ball flies through every robber in its line, but a castle stops it. Which tower can reach the robbers on the right?",
			board("T#nnT/n...n/n...n", 0)},
		{"Never hit a tower", "Two towers that see each other must face away from each other. Then the robbers decide the rest.",
			board(".n.../.T.T./...n.", 0)},
		{"Only one cannon left", "Find a robber that only one tower can reach, and note that cannon with an arrow tool. That leaves another robber with only one cannon.",
			board(".n.../.T.n./...../.n.T./...n.", 0)},
		{"What if?", "Two towers can reach each robber, so suppose that the top tower fires left, and follow what that forces. It ends badly, so the opposite is right.",
			board("Tn.n/.T../...T/.nTn", 0)},
	},
}

// turn steps through the four aims. From half an aim it goes to one that agrees.
func turn(mark byte, back bool) byte {
	next := cycle("T1234")
	noted := towers.Cannons(mark)
	if len(noted) != 1 {
		return next(mark, back)
	}
	aim := next(towers.Tower, back)
	for towers.Point(aim, noted[0]) != aim {
		aim = next(aim, back)
	}
	return aim
}

// note returns the tool that points one cannon, or opens it again.
func note(d towers.Direction, key string) Tool {
	return Tool{Name: "Note " + d.String(), Sprites: "arrow-" + d.String(), Key: key,
		Help: "Tap a tower to note that it fires " + d.String() + ".",
		Apply: func(mark byte, back bool) byte {
			if back || towers.Point(mark, d) == mark {
				return towers.Unpoint(mark, d)
			}
			return towers.Point(mark, d)
		}}
}

func fixedTower(aim byte) Piece {
	return Piece{aim, "Fixed tower, " + aimWords(aim), towerSprites(aim) + " pin"}
}

func aimWords(mark byte) string {
	var words []string
	for _, d := range towers.Cannons(mark) {
		words = append(words, d.String())
	}
	return strings.Join(words, " and ")
}

func towerSprites(mark byte) string {
	var guns sides
	cannons := towers.Cannons(mark)
	for _, d := range cannons {
		guns |= sideOf[d]
	}
	if len(cannons) == 2 {
		return guns.sprites("gun") + "turret hub"
	}
	return guns.sprites("gun") + "tower"
}

var sideOf = [...]sides{towers.Left: left, towers.Right: right, towers.Up: up, towers.Down: down}

// fire is what the cannons do to one cell.
type fire struct {
	beams   sides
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

func drawTowers(b puzzle.Board, position puzzle.Grid) Scene {
	fires := trace(position)
	robbers, hit := position.Count(towers.Robber), 0
	destroyed := false
	for i, f := range fires {
		if f.hit && position.Cells[i] == towers.Robber {
			hit++
		}
		destroyed = destroyed || f.friend
	}
	return Scene{
		Look: func(c puzzle.Cell) Look {
			f := fires[position.Index(c)]
			look := towersLook(position.At(c), b.Grid.At(c) != towers.Tower, f)
			look.Sprites = f.beams.sprites("beam") + look.Sprites
			return look
		},
		Figures: func(Score) []Figure { return []Figure{{outOf(hit, robbers), "robbers hit"}} },
		Advice: func(puzzle.Result) string {
			switch {
			case destroyed:
				return "A tower is in the line of fire."
			case hit == robbers && hit > 0:
				return "Every robber is hit. Aim both cannons of each tower to finish."
			}
			return ""
		},
	}
}

func towersLook(mark byte, fixed bool, f fire) Look {
	switch {
	case mark == towers.Castle:
		return Look{"castle", "castle", 0x545b6a}
	case mark == towers.Robber && f.hit:
		return Look{"robber-hit", "robber, hit", 0xf7f3e8}
	case mark == towers.Robber:
		return Look{"robber", "robber, not hit", 0xc0362c}
	case mark == towers.Ground && f.hit:
		return Look{"", "empty, in a line of fire", 0xecc585}
	case mark == towers.Ground:
		return Look{Label: "empty"}
	}

	look := Look{towerSprites(mark), "tower, fires " + aimWords(mark), 0x5f3a1b}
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
		look = Look{"blast " + look.Sprites + " alarm", look.Label + ", in danger", 0xff00a8}
	}
	return look
}
