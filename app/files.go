package app

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"crosswise/app/internal/dom"
)

// maxFile is the size in bytes of the largest file that the page reads: room
// for the largest board in the roomiest spelling.
const maxFile = 4 << 20

// readFile reads a file as text.
func (s *shell) readFile(file app.Value, take, refuse func(string)) {
	asker := s.screen
	dom.ReadFile(file, maxFile, func(data []byte, err error) {
		if err == nil {
			data, _, err = transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
		}
		s.do(func() {
			switch {
			case s.screen != asker:
			case err != nil:
				refuse(inputProblem(err))
			default:
				take(string(data))
			}
		})
	})
}

// A fileTaker is a screen that a file can be dropped on.
type fileTaker interface{ takeFile(app.Value) }

func (s *shell) dragOver(e app.Value) {
	if _, ok := s.screen.(fileTaker); ok && e.Get("dataTransfer").Get("types").Call("includes", "Files").Bool() {
		e.Call("preventDefault")
	}
}

func (s *shell) drop(e app.Value) {
	screen, ok := s.screen.(fileTaker)
	if file := e.Get("dataTransfer").Get("files").Index(0); ok && file.Truthy() {
		e.Call("preventDefault")
		screen.takeFile(file)
	}
}
