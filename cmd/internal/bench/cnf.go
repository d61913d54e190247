//go:build linux

package main

import (
	"fmt"
	"strconv"
	"strings"

	"crosswise/solver/puzzle"
	"crosswise/solver/towers"
)

var directions = []towers.Direction{towers.Left, towers.Right, towers.Up, towers.Down}

// A formula is a map of unaimed towers as a SAT problem, written straight from
// the rules. A tower has two variables: "fires right", then "fires down".
type formula struct {
	grid      puzzle.Grid
	first     []int // by cell: a tower's first variable
	variables int
}

func newFormula(grid puzzle.Grid) formula {
	f := formula{grid: grid, first: make([]int, len(grid.Cells))}
	for i, symbol := range grid.Cells {
		if symbol == towers.Tower {
			f.first[i] = f.variables + 1
			f.variables += 2
		}
	}
	return f
}

// fires returns the literal that says a tower fires in a direction.
func (f formula) fires(tower puzzle.Cell, d towers.Direction) int {
	v := f.first[f.grid.Index(tower)]
	return [...]int{towers.Left: -v, towers.Right: v, towers.Up: -(v + 1), towers.Down: v + 1}[d]
}

// threats returns a literal for each cannon that could hit a cell.
func (f formula) threats(target puzzle.Cell) (literals []int) {
	for _, d := range directions {
		for c := d.Step(target); f.grid.Contains(c) && f.grid.At(c) != towers.Castle; c = d.Step(c) {
			if f.grid.At(c) == towers.Tower {
				literals = append(literals, f.fires(c, d.Opposite()))
				break
			}
		}
	}
	return literals
}

// clauses say that some cannon hits each robber, and that none hits a tower.
func (f formula) clauses() (clauses [][]int) {
	for c, symbol := range f.grid.All() {
		switch symbol {
		case towers.Robber:
			clauses = append(clauses, f.threats(c))
		case towers.Tower:
			for _, literal := range f.threats(c) {
				clauses = append(clauses, []int{-literal})
			}
		}
	}
	return clauses
}

func (f formula) dimacs() string {
	var text strings.Builder
	clauses := f.clauses()
	fmt.Fprintln(&text, "p cnf", f.variables, len(clauses))
	for _, clause := range clauses {
		for _, literal := range clause {
			fmt.Fprint(&text, literal, " ")
		}
		text.WriteString("0\n")
	}
	return text.String()
}

// aims turns the "v" lines of a SAT solver's output into a position. A cannon
// that they leave out stays unaimed.
func (f formula) aims(output string) (puzzle.Grid, error) {
	holds := map[int]bool{}
	for line := range strings.Lines(output) {
		values, ok := strings.CutPrefix(line, "v ")
		if !ok {
			continue
		}
		for word := range strings.FieldsSeq(values) {
			literal, err := strconv.Atoi(word)
			if err != nil {
				return puzzle.Grid{}, fmt.Errorf("reading the model: %w", err)
			}
			holds[literal] = true
		}
	}
	position := f.grid.Clone()
	for c, symbol := range f.grid.All() {
		for _, d := range directions {
			if symbol == towers.Tower && holds[f.fires(c, d)] {
				position.Set(c, towers.Point(position.At(c), d))
			}
		}
	}
	return position, nil
}
