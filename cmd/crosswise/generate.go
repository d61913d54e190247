package main

import (
	"cmp"
	"context"
	"io"
	"math/rand/v2"
	"strconv"
	"strings"

	"crosswise/cmd/internal/help"
	"crosswise/solver"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

const mostGenerated = 10_000

type generateCommand struct {
	puzzleName
	Size    sizeFlag     `placeholder:"RxC" help:"generate-size"`
	Level   puzzle.Level `default:"medium" enum:"easy,medium,hard,fiendish" help:"level"`
	Seed    *uint64      `placeholder:"N" help:"generate-seed"`
	Count   *int         `placeholder:"N" help:"count"`
	Contest bool         `help:"contest"`
	rulesFlag
}

func (generateCommand) Help() string {
	return help.Examples(`
	crosswise generate towers --size 10x10 --level hard
	crosswise generate buns --size 5x5 --rules 'wrap states=3'
	crosswise generate buns --size 7x7 --rules 'shape=hex states=6'
	crosswise generate rooks --count 12 | crosswise pack --title 'A dozen'
	crosswise generate buns --contest --seed 7`)
}

func (cmd generateCommand) run(ctx context.Context, c console) error {
	count := 1
	if cmd.Count != nil {
		count = *cmd.Count
	}
	if count < 1 || count > mostGenerated {
		return words.Error("cli.count-range", "most", mostGenerated, "count", count)
	}
	spec := cmd.spec()
	pack, err := generate(ctx, cmd.kind(), spec, count)
	if err != nil {
		return err
	}
	if cmd.Seed == nil {
		c.note(words.New("cli.seed-used", "seed", spec.Seed))
	}
	// A pack's text keeps the level. What no pack could hold is plain boards.
	if cmd.Count != nil && pack.Validate() == nil {
		_, err = io.WriteString(c.out, pack.Text())
		return err
	}
	boards := make([]string, count)
	for i, e := range pack.Entries {
		boards[i] = solver.Input(e.Puzzle)
	}
	_, err = io.WriteString(c.out, strings.Join(boards, "\n"))
	return err
}

func (cmd generateCommand) spec() puzzle.Spec {
	spec := puzzle.Spec{Size: puzzle.Size(cmd.Size), Level: cmd.Level, Seed: uint64(rand.Uint32()), Contest: cmd.Contest, Rules: cmd.Rules}
	if cmd.Seed != nil {
		spec.Seed = *cmd.Seed
	}
	variant, _ := cmd.kind().Variant(cmd.Rules) // the generator reports a fault
	spec.Size = cmp.Or(spec.Size, variant.Size, variant.Preset)
	switch presets := cmd.kind().Presets; {
	case spec.Contest:
		spec.Level = puzzle.Unrated
	case spec.Size != puzzle.Size{}:
	case spec.Level == puzzle.Fiendish:
		spec.Size = presets[1]
	default:
		spec.Size = presets[0]
	}
	return spec
}

// generate makes different puzzles, from the spec's seed upward.
func generate(ctx context.Context, kind *puzzle.Kind, spec puzzle.Spec, count int) (pack solver.Pack, err error) {
	const patience = 1000 // repeats in a row, after which there are likely no more
	seen := map[string]bool{}
	for repeats := 0; len(pack.Entries) < count; spec.Seed++ {
		p, err := kind.Generate(ctx, spec)
		if err != nil {
			return pack, err
		}
		repeats++
		if id := (solver.Link{Puzzle: p}).Fragment(); !seen[id] {
			seen[id], repeats = true, 0
			pack.Entries = append(pack.Entries, solver.Entry{Link: solver.Link{Puzzle: p, Level: spec.Level}})
		}
		if repeats == patience {
			return pack, words.Error("cli.too-few-puzzles", "n", len(seen))
		}
	}
	return pack, nil
}

// A sizeFlag is a size written as "8x10".
type sizeFlag puzzle.Size

func (s *sizeFlag) UnmarshalText(text []byte) error {
	rows, cols, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x").Replace(string(text)), "x")
	var rowsErr, colsErr error
	s.Rows, rowsErr = strconv.Atoi(rows)
	s.Cols, colsErr = strconv.Atoi(cols)
	if rowsErr != nil || colsErr != nil || min(s.Rows, s.Cols) < 1 {
		return words.Error("cli.bad-size", "text", string(text))
	}
	return nil
}
