package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"crosswise/cmd/internal/help"
	"crosswise/solver"
	"crosswise/solver/puzzle"
	"crosswise/solver/vision"
	"crosswise/solver/words"
)

type scanCommand struct {
	Picture string      `arg:"" help:"picture"`
	Size    sizeFlag    `placeholder:"RxC" help:"scan-size"`
	States  int         `placeholder:"N" help:"scan-states"`
	Corners cornersFlag `placeholder:"X,Y,X,Y,X,Y,X,Y" help:"corners"`
}

func (scanCommand) Help() string {
	return help.Examples(`
	crosswise scan screenshot.png | crosswise solve buns
	crosswise scan photo.jpg --size 5x5 --corners 80,60,520,70,530,500,70,490`)
}

func (cmd scanCommand) run(_ context.Context, c console) error {
	board, err := readFile(c, cmd.Picture, cmd.scan)
	if err != nil {
		return err
	}
	_, err = io.WriteString(c.out, boardText(board))
	return err
}

func (cmd scanCommand) scan(r io.Reader) (vision.Board, error) {
	img, err := decodePicture(r)
	if err != nil {
		return vision.Board{}, err
	}
	boards, err := vision.Read(img, vision.Known{Corners: vision.Corners(cmd.Corners), Size: puzzle.Size(cmd.Size), States: cmd.States})
	if err != nil {
		return vision.Board{}, err
	}
	if len(boards) == 1 {
		return boards[0], nil
	}
	lines := []string{words.New("scan.several", "count", len(boards)).String()}
	for _, b := range boards {
		lines = append(lines, words.New("cli.choose-flags", "choice", b.Grid.Size, "flags", "--corners="+cornersFlag(b.Corners).String()).String())
	}
	return vision.Board{}, errors.New(strings.Join(lines, "\n  "))
}

// boardText returns a board's rows. Where those alone would not be read back as
// this board, its states and size go above them.
func boardText(b vision.Board) string {
	rows := strings.Join(b.Grid.Lines(), "\n") + "\n"
	stated := fmt.Sprintf("rules: states=%d\n%d %d\n%s", b.States, b.Grid.Rows, b.Grid.Cols, rows)
	meaning := func(text string) string {
		link, err := solver.Read(strings.NewReader(text), solver.Lookup("buns"), vision.MaxSide)
		if err != nil {
			return ""
		}
		return link.Fragment()
	}
	if meaning(rows) == meaning(stated) {
		return rows
	}
	return stated
}

// A cornersFlag is four points, written as eight numbers with commas between.
type cornersFlag vision.Corners

func (f *cornersFlag) UnmarshalText(text []byte) error {
	numbers := strings.Split(string(text), ",")
	if len(numbers) != 2*len(f) {
		return words.Error("scan.corners-flag")
	}
	for i := range f {
		x, xErr := strconv.ParseFloat(strings.TrimSpace(numbers[2*i]), 64)
		y, yErr := strconv.ParseFloat(strings.TrimSpace(numbers[2*i+1]), 64)
		if xErr != nil || yErr != nil {
			return words.Error("scan.corners-flag")
		}
		f[i] = vision.Point{X: x, Y: y}
	}
	if *f == (cornersFlag{}) { // it would pass for no flag
		return words.Error("scan.corners-order")
	}
	return nil
}

func (f cornersFlag) String() string {
	var points []string
	for _, p := range f {
		points = append(points, fmt.Sprintf("%.0f,%.0f", p.X, p.Y))
	}
	return strings.Join(points, ",")
}
