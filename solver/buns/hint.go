package buns

import (
	"context"

	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// The ideas that a Hint names.
const (
	ideaWon        = "won"
	ideaUnsolvable = "unsolvable"
	ideaTakeBack   = "take-back"
	ideaLastPress  = "last-press"
	ideaTopRow     = "top-row"
	ideaChase      = "chase"
	ideaParity     = "parity"
	ideaPoint      = "point"
)

// IdeaLastRow is the Idea of the hint for a board that is chased down to its bottom row.
const IdeaLastRow = "last-row"

// maxShownCells is the largest board on which an eye can follow steps that
// range all over it.
const maxShownCells = MaxVariantSide * MaxVariantSide

func (p problem) Hint(ctx context.Context, position puzzle.Grid, guide puzzle.Guide) puzzle.Hint {
	now := p.after(position)
	if now.isWon() {
		return puzzle.Hint{Idea: ideaWon, Advice: words.New("buns.won"), Guide: guide}
	}

	// An answer is the presses made plus a way on from here. Starting from the
	// guide's way, each hint's way is shorter than the last, however little
	// time the search has.
	var known puzzle.Result
	bound := 0
	if puzzle.Fits(p, guide.Answer) && p.Check(guide.Answer).Fault == nil {
		bound = guide.Bound
		known.Grid = p.combine(guide.Answer, position, -1)
		known.Value, known.Bound = p.count(known.Grid), bound-p.count(position)
	}
	engine := now.engine()
	way := engine.solveQuickly(ctx, known)
	if way.Status == puzzle.Unsolvable {
		return puzzle.Hint{Idea: ideaUnsolvable, Advice: words.New("buns.unsolvable"), Steps: now.proofSteps(engine)}
	}

	hint := newAdviser(now, engine, position, way).hint(ctx)
	backToStart := p.count(p.combine(puzzle.Start(p), position, -1))
	hint.Guide = puzzle.Guide{Answer: p.combine(position, way.Grid, 1), Bound: max(bound, way.Bound-backToStart)}
	return hint
}

// proofSteps walks through the proof that there is no solution. With more than
// two states that needs a weight in each cell, which a step cannot show.
func (p problem) proofSteps(e engine) (steps []puzzle.Step) {
	if p.rules.States() > 2 || len(p.grid.Cells) > maxShownCells {
		return []puzzle.Step{step(words.New("buns.always-wrong"))}
	}
	weights := e.proof()
	var marked []puzzle.Cell
	for c, mark := range weights.All() {
		if mark == Pressed {
			marked = append(marked, c)
		}
	}
	for _, sentence := range p.reasons(weights) {
		steps = append(steps, step(sentence, marked...))
	}
	return steps
}

func step(text words.Message, cells ...puzzle.Cell) puzzle.Step {
	return puzzle.Step{Text: text, Cells: cells}
}
