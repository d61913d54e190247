//go:build unix

package e2e

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image"
	"image/png"
	"math"
	"strings"
	"testing"

	"crosswise/solver"
)

func TestShareOffersEveryForm(t *testing.T) {
	t.Parallel()
	p := playing(t, "towers", samples["towers"])
	p.tap(4)
	position := p.cells()
	if link := p.copied("Share"); link != p.URL() {
		t.Errorf("copied %s", link)
	}
	if buttons := p.Find("dialog", "").Find("button", "").Names(); strings.Join(buttons, ", ") != "Close, Copy link, More" {
		t.Errorf("Share begins with %q", buttons)
	}
	p.press("More")
	p.Find("image", "QR code of the link").Wait()
	p.press("My position")
	p.Wait(`await navigator.clipboard.readText() !== location.href`)
	sent := p.Eval("navigator.clipboard.readText()").Str()
	friend := player{newPage(t), t}
	friend.openBoard(sent)
	friend.wantCells(position)

	if name, text := p.download(func() { p.press("Text file") }); name != "towers-5x9.txt" || string(text) != samples["towers"] {
		t.Errorf("saved %s: %q", name, text)
	}
	var pictures [][]byte
	for i, which := range []string{"Unsolved", "With solution"} {
		p.Wait(`!document.querySelector("dialog [aria-disabled=true]")`)
		p.press(which)
		_, svg := p.download(func() { p.press("SVG") })
		_, drawing, _ := bytes.Cut(svg, []byte("</defs>"))
		if err := xml.Unmarshal(svg, new(any)); err != nil || bytes.Contains(drawing, []byte("beam")) != (i == 1) {
			t.Errorf("%s: %v in %s", which, err, drawing)
		}
		_, data := p.download(func() { p.press("PNG") })
		if picture, err := png.Decode(bytes.NewReader(data)); err != nil || picture.Bounds().Dx() < 9*96 {
			t.Fatalf("%s: a bad PNG, %v", which, err)
		}
		pictures = append(pictures, data)
	}
	if bytes.Equal(pictures[0], pictures[1]) {
		t.Error("the solution does not show in the PNG")
	}
}

func TestShareUsesTheSheetOrShowsTheLinkToSelect(t *testing.T) {
	t.Parallel()
	p := playing(t, "buns", samples["buns"])
	p.Eval(`navigator.share = async (data) => { globalThis.sent = data.url; }; 0`)
	p.press("Share")
	p.Wait("globalThis.sent === location.href")
	p.press("Close")

	p.Eval(`delete navigator.share; navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError")); 0`)
	p.press("Share")
	p.WaitText("would not copy")
	p.Find("textbox", "Link").WaitFocused()
	p.Wait("getSelection().toString() === location.href")

	p.Open(linkTo(t, "buns", cli(t, "", "generate", "buns", "--contest", "--size", "120x120", "--seed", "1")))
	p.Find("grid", like("120 rows")).Wait()
	p.press("Share")
	p.WaitText("too long for a QR code, and chat programs may cut it")
}

func TestALinkCarriesItsTitleAndAuthor(t *testing.T) {
	t.Parallel()
	const title, author = "<i>Три</i> ладьи", "山田"
	p := playing(t, "rooks", "5 6 27\n")
	p.copied("Share")
	p.press("More")
	p.Find("textbox", "Title").Fill(title)
	p.Find("textbox", "Author").Fill(author)
	p.Wait(`!document.querySelector("dialog").textContent.includes("Link copied")`)
	sent := p.copied("Copy link")
	if link, err := solver.ParseLink(sent, solver.PageSide); err != nil || link.Title != title || link.Author != author {
		t.Errorf("%s holds %+v, %v", sent, link, err)
	}

	p.Wait(`!document.querySelector("dialog [aria-disabled=true]")`)
	_, svg := p.download(func() { p.press("SVG") })
	var picture struct {
		Lines []string `xml:"text"`
	}
	must(t, xml.Unmarshal(svg, &picture))
	if text := strings.Join(picture.Lines, " "); !containsAll(text, title, author, "27 rooks. Make 43 pairs") {
		t.Errorf("the picture says %q", text)
	}
	p.Axe()
}

func containsAll(text string, parts ...string) bool {
	for _, part := range parts {
		if !strings.Contains(text, part) {
			return false
		}
	}
	return true
}

// noisyBuns returns the link to a board that is just large enough for a length.
func noisyBuns(t *testing.T, length int) string {
	for side := int(math.Sqrt(float64(6 * (length - 60)))); ; side++ {
		size := fmt.Sprintf("%dx%[1]d", side)
		if link := linkTo(t, "buns", cli(t, "", "generate", "buns", "--contest", "--size", size, "--seed", "1")); len(link) >= length {
			return link
		}
	}
}

func TestALongLinkScansOrSaysWhyNot(t *testing.T) {
	t.Parallel()
	p, link := player{newPage(t), t}, noisyBuns(t, 850)
	p.Viewport(390, 664)
	p.Open(link)
	p.press("Share")
	p.press("More")
	p.Find("image", "QR code of the link").Eval(`this.scrollIntoView({block: "center"})`)
	p.Wait(`document.querySelector("dialog[open]").getAnimations().length === 0`)
	screen, err := p.Rod.Screenshot(false, nil)
	p.Must(err)
	if got := inspect(t, screen, "zbarimg", "--quiet", "--raw", "FILE"); got != link {
		t.Errorf("scanned %q, want %q", got, link)
	}

	p.Open(noisyBuns(t, 1001))
	p.Find("dialog", "Share").WaitGone()
	p.press("Share")
	p.press("More")
	p.WaitText("too long for a QR code")
	p.Find("image", "QR code of the link").WaitGone()
}

func TestThePNGOfAHugeBoardIsWhole(t *testing.T) {
	t.Parallel()
	const side = 255 // solved at once, whereas 256 would keep a worker busy
	for engine, open := range map[string]func(*testing.T) player{
		"Chromium": func(t *testing.T) player { return player{newPage(t), t} },
		"WebKit":   inWebKit,
	} {
		t.Run(engine, func(t *testing.T) {
			p := open(t)
			p.Open(linkTo(t, "buns", donuts(side)))
			p.press("Share")
			p.press("More")
			p.Wait(`!document.querySelector("dialog [aria-disabled=true]") && !!document.querySelector("dialog #address")`)
			_, data := p.download(func() { p.press("PNG") })
			picture, err := png.Decode(bytes.NewReader(data))
			must(t, err)
			if across, down := pinkRuns(picture); across != side || down != side {
				t.Errorf("the picture shows %d by %d donuts", down, across)
			}
		})
	}
}

// pinkRuns counts the stretches of columns, and of rows, that have icing in them.
func pinkRuns(picture image.Image) (across, down int) {
	size := picture.Bounds().Size()
	columns, rows := make([]bool, size.X), make([]bool, size.Y)
	for y := range size.Y {
		for x := range size.X {
			if r, g, b, _ := picture.At(x, y).RGBA(); r > b && b > g+0x1000 {
				columns[x], rows[y] = true, true
			}
		}
	}
	runs := func(pink []bool) (n int) {
		for i := 1; i < len(pink); i++ {
			if pink[i] && !pink[i-1] {
				n++
			}
		}
		return n
	}
	return runs(columns), runs(rows)
}
