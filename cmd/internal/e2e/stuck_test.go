package e2e

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"
	"github.com/go-rod/rod/lib/proto"

	"crosswise/solver/puzzle"
)

// choose presses a button that may lie just where the last one was. The mouse goes
// away first, or the two presses would pass for a double tap.
func (p player) choose(name any) {
	p.t.Helper()
	p.CSS("h1").Hover()
	p.Click("button", name)
}

func copyingAGrid(t *testing.T) player {
	t.Helper()
	p := player{newPage(t), t}
	p.copyAGrid()
	return p
}

func (p player) copyAGrid() {
	p.t.Helper()
	p.open("lights-out")
	p.press("A grid of lamps")
	p.Find("grid", like("5 rows by 5")).Wait()
	p.CSS("h1").Hover()
}

func (p player) solveAsClassic() {
	p.t.Helper()
	for _, name := range []string{"Next", "Plus shape", "All dark"} {
		p.choose(name)
	}
}

func (p player) wantPresses(want ...string) {
	p.t.Helper()
	p.Find("checkbox", want[0]).Wait()
	if got := p.Find("checkbox", "").Names(); !slices.Equal(got, want) {
		p.t.Errorf("the presses are %q, want %q", got, want)
	}
}

// photoOf returns a PNG of some lamps, which is larger than the page keeps.
func photoOf(t *testing.T, rows string) []byte {
	t.Helper()
	picture := image.NewRGBA(image.Rect(0, 0, 1400, 1000))
	draw.Draw(picture, picture.Rect, image.NewUniform(color.RGBA{20, 24, 50, 255}), image.Point{}, draw.Src)
	for c, digit := range puzzle.MustGrid(rows).All() {
		lamp := map[byte]color.RGBA{'0': {70, 80, 130, 255}, '1': {80, 220, 235, 255}}[digit]
		draw.Draw(picture, image.Rect(400, 200, 505, 305).Add(image.Pt(120*c.Col, 120*c.Row)), image.NewUniform(lamp), image.Point{}, draw.Src)
	}
	var file bytes.Buffer
	must(t, png.Encode(&file, picture))
	return file.Bytes()
}

func (p player) pickPicture(data []byte) {
	p.t.Helper()
	path := filepath.Join(p.t.TempDir(), "picked.png")
	must(p.t, os.WriteFile(path, data, 0o600))
	p.pickFile(path)
}

func TestSolveMyBoard(t *testing.T) {
	t.Parallel()
	p := arrive(t, "")
	p.Find("link", like("Lights Out")).Click()
	p.Wait(`document.title.includes("Lights Out")`)
	p.choose("A grid of lamps")
	p.CSS("h1").Hover()
	p.tap(0, 1, 5, 12, 7, 11, 13, 17)
	p.solveAsClassic()
	p.status("Solution: 2 presses. That is the fewest possible")
	p.wantPresses("Row 1, column 1", "Row 3, column 3")

	// A tick outlasts a reload, and the board then follows it through every step.
	p.CSS("h1").Hover()
	p.tap(0)
	p.Reload()
	p.wantCell(0, "done")
	p.wantCell(12, "press here")
	p.Click("link", "Back")
	p.choose("All dark")
	p.wantPresses("Row 3, column 3")
	p.Back()
	p.Find("heading", "What wins?").Wait()

	p.Eval(`{
		const clipboardData = new DataTransfer()
		clipboardData.setData("text", "[[true,false,false],[true,true,true]]")
		document.activeElement.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}))
	}`)
	p.Find("dialog", "Paste your board").Wait()
	p.press("Use this board")
	p.choose(like("^Another shape"))
	p.CSS("dialog h2").Hover()
	for _, place := range []string{"Row 1, column 2", "Row 2, column 1", "Row 2, column 3", "Row 3, column 2"} {
		p.Find("button", place+": changes").Click()
		p.Find("button", place+": stays").Wait()
	}
	p.press("Next")
	p.choose("All lit")
	p.wantPresses("Row 1, column 2", "Row 1, column 3")

	p.goTo("statistics")
	_, export := p.download(func() { p.press("Export") })
	if strings.Contains(string(export), "buns/") {
		t.Errorf("the board was left in the saves: %s", export)
	}
}

// Three cubes show 110, and the middle one cannot be hit. The lessons leave them at 231.
func TestAPuzzleIsTaughtByPressing(t *testing.T) {
	t.Parallel()
	p := arrive(t, "lights-out")
	p.press("A row of things that turn")
	p.CSS("h1").Hover()
	p.tap(0, 1)
	p.choose("Next")
	p.choose(like("^Each one is different"))
	p.CSS("h1").Hover()
	p.tap(0, 1)
	p.choose("Next cell")
	p.choose("It cannot be pressed")
	p.tap(1)
	p.Reload()
	p.WaitText("Cell 3 of 3")
	p.tap(2)
	p.choose("Done")
	p.choose("All the same")
	p.wantPresses("Cell 1: 2 times", "Cell 3: 3 times")

	// The addresses of earlier steps hold the board as it was before the lessons.
	p.Back()
	p.Back()
	p.Back()
	p.Find("button", "The press that you have now").Wait()
}

func TestABoardIsReadFromAPicture(t *testing.T) {
	t.Parallel()
	p := arrive(t, "open")
	photo := photoOf(t, "11001/10001/00100/01110/00100")
	p.pickPicture(photo)
	p.WaitText("10 lit")

	// The right-hand corners move in by a column: one by the mouse, and one by keys.
	corner, cell := p.Find("button", like("^Top right")), p.cell(1).Centre().X-p.cell(0).Centre().X
	corner.Hover()
	p.Must(p.Rod.Mouse.Down(proto.InputMouseButtonLeft, 1))
	p.Must(p.Rod.Mouse.MoveTo(proto.Point{X: corner.Centre().X - cell, Y: corner.Centre().Y}))
	p.Must(p.Rod.Mouse.Up(proto.InputMouseButtonLeft, 1))
	p.Find("button", like("^Bottom right")).Eval("this.focus()")
	p.Hold(15, input.ArrowLeft)
	p.WaitText("4 · 8 lit")

	p.cell(0).Eval("this.focus()")
	p.Press(input.ArrowRight, input.Enter)
	p.wantCell(1, "^dark$")
	p.tap(1)
	for _, name := range []string{"Yes, that is it", "Plus shape", "All dark"} {
		p.choose(name)
	}
	p.wantPresses("Row 1, column 1", "Row 4, column 3")
	p.Find("group", "Your picture").Find("gridcell", like("press here")).Click()
	p.WaitText("1 press left")

	// The header says 20,000 pixels a side, and no more of it is read.
	const width, check = 16, 29
	binary.BigEndian.PutUint64(photo[width:], 20_000<<32|20_000)
	binary.BigEndian.PutUint32(photo[check:], crc32.ChecksumIEEE(photo[width-4:check]))
	p.press("Change board")
	for want, file := range map[string][]byte{"100 megapixels": photo, "50 MB": make([]byte, 50_000_001), "damaged": []byte("no picture")} {
		p.pickPicture(file)
		p.status(want)
	}
}

func TestAPictureWithNoBoardIsSaidSoOnlyOnItsOwnStep(t *testing.T) {
	t.Parallel()
	p := arrive(t, "lights-out")
	p.pickPicture(photoOf(t, "1"))
	p.WaitText("No board was found")
	p.choose("Yes, that is it")
	p.Find("button", "Plus shape").Wait()
	p.Wait(`!document.body.innerText.includes("No board was found")`)
}
