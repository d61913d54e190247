package buns

import (
	"strings"

	"crosswise/app/internal/say"
	"crosswise/solver/buns"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// aimCode returns the state that every cell must end in, or buns.AimSame, or
// aimPicture. A picture of one state only places the holes, so it is that state.
func aimCode(r buns.Rules) string {
	if r.Picture().IsZero() {
		return r.Aim()
	}
	state := strings.TrimLeft(r.Aim(), "-/")[:1]
	if strings.Trim(r.Aim(), "-/"+state) != "" {
		return aimPicture
	}
	return state
}

const aimPicture = "picture"

// reachCode names what a press changes: the reach, unless wires or a shape decide.
func reachCode(r buns.Rules) string {
	switch shape := r.Outline().Shape; {
	case r.Wired():
		return "wires"
	case shape != puzzle.Rectangle && r.Reach() == buns.ReachCross:
		return string(shape)
	}
	return r.Reach()
}

// Aim says what wins, of cells that are drawn with some switches on.
func Aim(r buns.Rules, on []string) words.Message {
	aim, s := aimCode(r), styleOf(r.States(), on)
	if s.dials() && aim != buns.AimSame {
		return words.New("face-buns.aim-dials", "aim", aim, "state", s.look(aim[0]).Label)
	}
	return words.New("face-buns.aim", "aim", aim, "states", r.States())
}

// pressRule says what a press does, to cells as a style shows them.
func pressRule(r buns.Rules, s style) words.Message {
	reach, cells := reachCode(r), r.Mask().Count('1')
	if r.States() == 2 {
		return words.New("face-buns.press-flips", "reach", reach, "cells", cells)
	}
	round := words.New("face-buns.after-highest", "highest", r.States()-1, "lowest", 0)
	switch {
	case s.arrows:
		round = words.New("face-buns.arrows-turn")
	case s.numbers:
		round = words.New("face-buns.after-highest", "highest", r.States(), "lowest", 1)
	}
	return words.Join(words.New("face-buns.press-adds", "reach", reach, "cells", cells), round)
}

func traits(p puzzle.Puzzle) string {
	r, _ := buns.RulesOf(p)
	return say.Facts(
		say.Text("face-buns.trait-states", "states", r.States()),
		say.Text("face-buns.trait-aim", "aim", aimCode(r), "states", r.States()),
		say.Text("face-buns.trait-reach", "reach", reachCode(r)),
		say.Text("face-buns.trait-wraps", "wraps", r.Wraps()),
		say.Text("face-buns.trait-holes", "holes", hasHoles(p.Board())))
}

// code names a symbol for a message to select by, which cannot select by "-".
func code(symbol byte) string {
	if symbol == buns.Hole {
		return "hole"
	}
	return string(symbol)
}
