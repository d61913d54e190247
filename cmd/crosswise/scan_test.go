package main

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"regexp"
	"slices"
	"strings"
	"testing"

	"crosswise/solver/puzzle"
	"crosswise/solver/vision"
)

// screenshot draws boards side by side, with cells 30 pixels apart.
func screenshot(boards ...string) image.Image {
	colours := color.Palette{color.Gray{20}, color.Gray{70}, color.RGBA{40, 120, 160, 255}, color.RGBA{255, 220, 0, 255}}
	img := image.NewPaletted(image.Rect(0, 0, 200*len(boards), 160), colours)
	for i, rows := range boards {
		for cell, symbol := range puzzle.MustGrid(rows).All() {
			if symbol != puzzle.Hole {
				tile := image.Rect(23, 23, 47, 47).Add(image.Pt(200*i+30*cell.Col, 30*cell.Row))
				draw.Draw(img, tile, image.NewUniform(colours[1+symbol-'0']), image.Point{}, draw.Src)
			}
		}
	}
	return img
}

func encoded(t *testing.T, img image.Image, encode func(io.Writer, image.Image) error) string {
	t.Helper()
	var file bytes.Buffer
	if err := encode(&file, img); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func asJPEG(w io.Writer, img image.Image) error { return jpeg.Encode(w, img, nil) }
func asGIF(w io.Writer, img image.Image) error  { return gif.Encode(w, img, nil) }

func TestScanPrintsWhatSolveReadsBack(t *testing.T) {
	for _, test := range []struct {
		rows, flags, above, rules string
		encode                    func(io.Writer, image.Image) error
	}{
		{"1100/0100/0011", "", "", "states=2", png.Encode},
		{"1-00/0110/001-", "", "", "states=2", asJPEG},
		{"111/111/111", "", "", "states=2", png.Encode},
		{"1200/0120/2011", "", "rules: states=3\n3 4\n", "states=3", asGIF},
		{"1100/0100/0011", "--states 3", "rules: states=3\n3 4\n", "states=3", png.Encode},
		{"1001", "--size 1x4 --corners 20,20,140,20,140,50,20,50", "", "states=2", png.Encode},
	} {
		rows := strings.ReplaceAll(test.rows, "/", "\n") + "\n"
		got := crosswise(t.Context(), encoded(t, screenshot(test.rows), test.encode), strings.Fields("scan - "+test.flags)...)
		if got != (outcome{out: test.above + rows}) {
			t.Errorf("%s: got %+v", test.rows, got)
		}
		size := puzzle.MustGrid(test.rows).Size
		want := crosswise(t.Context(), rows, "link", "buns", "--rules", test.rules, "--size", size.String())
		if link := crosswise(t.Context(), got.out, "link", "buns"); link.status != exitAnswer || link.out != want.out {
			t.Errorf("%s is read back as %+v, not %+v", test.rows, link, want)
		}
	}
}

func TestScanNamesTheCornersOfEachOfSeveralBoards(t *testing.T) {
	picture := file(t, encoded(t, screenshot("110/010/001", "011/101/000"), png.Encode))
	got := crosswise(t.Context(), "", "scan", picture)
	if got.status != exitBadInput || got.out != "" {
		t.Errorf("got %+v", got)
	}
	var boards []string
	for _, flag := range regexp.MustCompile(`--corners=\S+`).FindAllString(got.err, -1) {
		boards = append(boards, crosswise(t.Context(), "", "scan", picture, flag).out)
	}
	if slices.Sort(boards); !slices.Equal(boards, []string{"011\n101\n000\n", "110\n010\n001\n"}) {
		t.Errorf("the advice %q leads to %q", got.err, boards)
	}
}

func TestScanFollowsEXIF(t *testing.T) {
	stored := encoded(t, screenshot("1100/0100/0001"), asJPEG)
	shown := []string{"1100/0100/0001", "0011/0010/1000", "1000/0010/0011", "0001/0100/1100", "100/110/000/001", "001/011/000/100", "100/000/011/001", "001/000/110/100"}
	for i, want := range shown {
		tiff := "MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(rune(i+1)) + "\x00\x00"
		if i%2 == 0 {
			tiff = "II*\x00\x08\x00\x00\x00\x01\x00\x12\x01\x03\x00\x01\x00\x00\x00" + string(rune(i+1)) + "\x00\x00\x00"
		}
		photo := stored[:2] + "\xff\xfe\x00\x04hi\xff\xe1\x00\x1eExif\x00\x00" + tiff + stored[2:]
		if got := crosswise(t.Context(), photo, "scan", "-"); got.out != strings.ReplaceAll(want, "/", "\n")+"\n" {
			t.Errorf("orientation %d: got %+v, want %s", i+1, got, want)
		}
		for end := range 40 {
			if o := orientation([]byte(photo[:end])); o != 0 {
				t.Errorf("cut at %d, the orientation is %d", end, o)
			}
		}
	}
}

func TestScanRefuses(t *testing.T) {
	board := encoded(t, screenshot("110/010/001"), png.Encode)
	huge := []byte(board[:33]) // only the header, so decoding it would fail another way
	binary.BigEndian.PutUint32(huge[16:], 10_001)
	binary.BigEndian.PutUint32(huge[20:], 10_000)
	huge[25] = 0 // grey, which needs no palette
	huge[24] = 8
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	for _, test := range []struct{ picture, flags, want string }{
		{encoded(t, screenshot("-"), png.Encode), "", "No board"},
		{"110\n010\n", "", "PNG, JPEG or GIF"},
		{board[:len(board)-30], "", "damaged"},
		{string(huge), "", "100 megapixels"},
		{board + strings.Repeat(" ", vision.MaxBytes), "", "50 MB"},
		{board, "--states 6", "2 to 5 states"},
		{board, "--size 33x3", "1 to 32 rows"},
		{board, "--corners 1,2,3", "eight numbers"},
		{board, "--corners 0,0,0,0,0,0,0,0", "this order"},
		{board, "--corners 20,20,20,110,110,110,110,20", "this order"},
		{board, "--corners 20,20,900,20,900,110,20,NaN", "inside the picture"},
	} {
		got := crosswise(t.Context(), test.picture, strings.Fields("scan - "+test.flags)...)
		if got.status != exitBadInput || got.out != "" || !strings.Contains(got.err, test.want) {
			t.Errorf("want %q, got %+v", test.want, got)
		}
	}
}
