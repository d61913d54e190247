//go:build unix

package e2e

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/proto"
)

// inspect returns what a program prints of some data, which it gets as FILE.
func inspect(t *testing.T, data []byte, program string, args ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "data")
	must(t, os.WriteFile(path, data, 0o600))
	args[slices.Index(args, "FILE")] = path
	out, err := exec.Command(program, args...).Output()
	must(t, err)
	return strings.TrimRight(string(out), "\n")
}

// A paperSize is in inches.
type paperSize struct {
	name          string
	width, height float64
	landscape     bool
}

func everyPaper() (all []paperSize) {
	for _, size := range []paperSize{{"A5", 5.83, 8.27, false}, {"A4", 8.27, 11.69, false}, {"Letter", 8.5, 11, false}} {
		all = append(all, size, paperSize{size.name + " landscape", size.width, size.height, true})
	}
	return all
}

// pdf is the browser's own Print.
func (p player) pdf(size paperSize) []byte {
	p.t.Helper()
	stream, err := p.Rod.PDF(&proto.PagePrintToPDF{PaperWidth: &size.width, PaperHeight: &size.height, Landscape: size.landscape})
	p.Must(err)
	data, err := io.ReadAll(stream)
	p.Must(err)
	return data
}

// printed returns the words on each printed page.
func (p player) printed(size paperSize) (pages []string) {
	p.t.Helper()
	text := inspect(p.t, p.pdf(size), "pdftotext", "-raw", "FILE", "-")
	for page := range strings.SplitSeq(strings.TrimSuffix(text, "\f"), "\f") {
		pages = append(pages, strings.Join(strings.Fields(page), " "))
	}
	return pages
}

func TestPrintingAPlayScreenGivesOneSheetWithNoKey(t *testing.T) {
	t.Parallel()
	p := playing(t, "rooks", "8 8 27\n")
	p.WaitText("/ 43")
	p.press("Solve")
	p.status("Solution")
	for _, size := range everyPaper() {
		pages := p.printed(size)
		if len(pages) != 1 || !containsAll(pages[0], "27 rooks. Make 43 pairs", "Page 1 of 1") || like("Undo|Answer").MatchString(pages[0]) {
			t.Errorf("%s: %q", size.name, pages)
		}
	}
}

func TestAWorksheetHasTheSamePagesOnAnyPaper(t *testing.T) {
	t.Parallel()
	const boards = 7
	var text string
	for i := range boards {
		kind := []string{"towers", "rooks", "buns"}[i%3]
		text += fmt.Sprintf("puzzle: %s\nname: Board%d\n%s\n", kind, i+1, samples[kind])
	}
	p := player{newPage(t), t}
	p.Open(cli(t, text, "pack", "--title", "Club <night>", "--base", server.URL))
	p.press("Print a worksheet")
	p.Eval(`window.print = () => { window.printed = true }; 0`)
	for _, perPage := range []int{1, 2, 4, 6} {
		half := (boards + perPage - 1) / perPage
		p.press(fmt.Sprint(perPage))
		p.WaitText(fmt.Sprintf("%d pages, and %[1]d for the key.", half))
		for _, size := range everyPaper() {
			pages := p.printed(size)
			if len(pages) != 2*half {
				t.Fatalf("%d a page on %s: %d pages, want %d", perPage, size.name, len(pages), 2*half)
			}
			for i := range boards {
				label, sheet, key := fmt.Sprintf("%d. Board%[1]d", i+1), pages[i/perPage], pages[half+i/perPage]
				if !containsAll(sheet, "Club <night>", label) || strings.Contains(sheet, "Answer") || !containsAll(key, "Answer key", label) {
					t.Errorf("%d a page on %s: %s is on %q and %q", perPage, size.name, label, sheet, key)
				}
			}
		}
	}
	p.Axe()
	p.press("No key")
	p.WaitText("2 pages.")
	if pages := p.printed(everyPaper()[0]); len(pages) != 2 || !containsAll(pages[0], "two arrows", "(5 in all). Make 5 pairs", "Par:") {
		t.Errorf("without a key: %q", pages)
	}
	p.Find("dialog", "Worksheet").Find("button", "Print").Click()
	p.Wait("window.printed === true")
}

// Drawn as one path, a donut would take some 500 bytes of PDF.
func TestAWorksheetWarnsLeavesOutAndStaysSmall(t *testing.T) {
	t.Parallel()
	const side, bytesPerCell = 36, 40
	text := "puzzle: buns\n" + donuts(side) + "name: Flawed\n1 2\nox\nchapter: Later\nname: Last\n" + donuts(side+1)
	p := player{newPage(t), t}
	p.Open(cli(t, text, "pack", "--base", server.URL))
	p.press("Print a worksheet")
	p.WaitText("Puzzle 2 has no solution.")
	p.Find("textbox", "Puzzles to print").Fill("4")
	p.WaitText("Use numbers from 1 to 3")
	p.Find("textbox", "Puzzles to print").Fill("1-3")
	p.press("Leave it out")
	p.WaitText("2 pages, and 2 for the key.")
	a4 := everyPaper()[2]
	if pages := p.printed(a4); len(pages) != 4 || !containsAll(pages[0], "Name", "Example") || strings.Contains(pages[0], "Flawed") || !containsAll(pages[1], "Later", "3. Last") {
		t.Errorf("got %q", pages)
	}
	if size := len(p.pdf(a4)); size > 4*side*side*bytesPerCell {
		t.Errorf("the PDF has %d bytes", size)
	}
}
