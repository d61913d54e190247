package buns

import (
	"crosswise/app/internal/face"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

func explain(b puzzle.Board) face.Rules { return Explain(b, nil) }

// Explain returns the rules of a board that is drawn with some switches on. It
// puts into the aim's line whatever a player of the classic game could not guess.
func Explain(b puzzle.Board, on []string) face.Rules {
	r := rulesOf(b)
	shown := styleOf(r.States(), on)
	press := pressRule(r, shown)
	rules := face.Rules{Aim: Aim(r, on), Demos: classicDemos}
	note := func(applies bool, m words.Message) {
		if applies {
			rules.Notes = append(rules.Notes, m)
		}
	}
	variant := b.Rules != "" || shown.dials()
	if variant {
		rules.Demos = variantDemos(r, press)
	}
	note(variant, rules.Aim)
	note(rules.Demos == nil, press)
	note(r.Wired(), words.New("face-buns.rule-wires"))
	note(hasOwnMask(r), words.New("face-buns.rule-shape"))
	note(r.Wraps(), words.New("face-buns.rule-edges"))
	note(hasHoles(b), words.New("face-buns.rule-holes"))
	note(variant, words.New("face-buns.rule-order", "states", r.States()))
	note(variant, words.New("face-buns.rule-par"))

	if r.States() > 2 || reachCode(r) != buns.ReachCross {
		rules.Aim = words.Join(rules.Aim, press)
	}
	if r.Wraps() {
		rules.Aim = words.Join(rules.Aim, words.New("face-buns.edges-join"))
	}
	return rules
}

var classicDemos = []face.Demo{{
	Caption: words.New("face-buns.rule-cross"),
	Board:   puzzle.Board{Grid: puzzle.MustGrid("xox/ooo/xox")},
	Right:   []face.Gesture{{Row: 1, Col: 1}},
	Wrong:   []face.Gesture{{Row: 0, Col: 1}},
}, {
	Caption: words.New("face-buns.rule-corner"),
	Board:   puzzle.Board{Grid: puzzle.MustGrid("oox/oxx/xxx")},
	Right:   []face.Gesture{{Row: 0, Col: 0}},
	Wrong:   []face.Gesture{{Row: 1, Col: 1}},
}, {
	Caption: words.New("face-buns.rule-cancel"),
	Board:   puzzle.Board{Grid: puzzle.MustGrid("oxx/xoo/xox")},
	Right:   []face.Gesture{{Row: 0, Col: 0}, {Row: 1, Col: 1}},
	Wrong:   []face.Gesture{{Row: 0, Col: 0}, {Row: 0, Col: 0}},
}}

// variantDemos shows what a press does, on a board that one press wins. A
// picture or wires have no demo, since they would not fit that board.
func variantDemos(r buns.Rules, caption words.Message) []face.Demo {
	if !r.Picture().IsZero() || r.Wired() {
		return nil
	}
	side := max(r.Mask().Rows, r.Mask().Cols, 3) + 2
	size := puzzle.Size{Rows: side, Cols: side}
	if r.Outline().Shape == puzzle.Ring {
		size = puzzle.Size{Rows: 1, Cols: side + 1}
	}
	right := centreOf(puzzle.Grid{Size: size})
	if r.Wraps() || size.Rows == 1 {
		right.Col = 0
	}
	allButOne := puzzle.NewGrid(size, buns.Unpressed)
	allButOne.Set(right, r.Marks()[r.States()-1])
	return []face.Demo{{
		Caption: caption,
		Board:   puzzle.Board{Grid: r.After(Variant{r}.Cleared(size), allButOne), Rules: r.String()},
		Right:   []face.Gesture{{Row: right.Row, Col: right.Col}},
		Wrong:   []face.Gesture{{Row: right.Row, Col: right.Col + 1}},
	}}
}
