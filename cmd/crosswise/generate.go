package main

import (
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"strconv"
	"strings"

	"crosswise/solver"
	"crosswise/solver/puzzle"
)

type generateCommand struct {
	puzzleName
	Size    sizeFlag     `placeholder:"RxC" help:"Rows and columns. By default the game's smallest preset, or any size for --contest."`
	Level   puzzle.Level `default:"medium" enum:"easy,medium,hard" help:"One of easy, medium, hard."`
	Seed    *uint64      `placeholder:"N" help:"The same size, level and seed give the same puzzle. By default a random one."`
	Contest bool         `help:"Make a test input within the contest problem's limits instead, of no level."`
}

func (generateCommand) Help() string {
	return `Examples:

	crosswise generate towers --size 10x10 --level hard
	crosswise generate buns --contest --seed 7`
}

func (cmd generateCommand) run(ctx context.Context, c console) error {
	spec := puzzle.Spec{Size: puzzle.Size(cmd.Size), Level: cmd.Level, Seed: uint64(rand.Uint32()), Contest: cmd.Contest}
	if spec.Size == (puzzle.Size{}) && !spec.Contest {
		spec.Size = cmd.kind().Presets[0]
	}
	if cmd.Seed != nil {
		spec.Seed = *cmd.Seed
	}
	p, err := cmd.kind().Generate(ctx, spec)
	if err != nil {
		return err
	}
	if cmd.Seed == nil {
		c.note("made with --seed %d", spec.Seed)
	}
	_, err = io.WriteString(c.out, solver.Input(p))
	return err
}

// A sizeFlag is a size written as "8x10".
type sizeFlag puzzle.Size

func (s *sizeFlag) UnmarshalText(text []byte) error {
	rows, cols, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(string(text)), "x")
	var rowsErr, colsErr error
	s.Rows, rowsErr = strconv.Atoi(rows)
	s.Cols, colsErr = strconv.Atoi(cols)
	if rowsErr != nil || colsErr != nil || min(s.Rows, s.Cols) < 1 {
		return fmt.Errorf("a size is rows and columns, such as 8x10, not %q", text)
	}
	return nil
}
