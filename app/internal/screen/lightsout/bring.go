package lightsout

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/route"
	"crosswise/app/internal/face/buns/replica"
	"crosswise/app/internal/platform/dom"
	"crosswise/solver"
	"crosswise/solver/buns"
)

// This file has the ways to bring a whole board, which are open at every step.

// openPaste reads a board by the rules that the player has chosen.
func (f *flow) openPaste() {
	f.paster.Options = solver.Options{Kind: buns.Kind(), DefaultRules: f.copy.Rules().String()}
	f.paster.Open(f.host, f.copy.On())
}

// pasted takes a text that is pasted anywhere but into a field.
func (f *flow) pasted(e app.Value) {
	text, tag := e.Get("clipboardData").Call("getData", "text").String(), e.Get("target").Get("tagName").String()
	intoField := tag == "TEXTAREA" || tag == "INPUT"
	if text != "" && !intoField && dom.PastedPicture(e) == nil {
		f.host.Do(func() {
			f.openPaste()
			f.paster.Paste(text)
		})
	}
}

// use goes on to the press, since the dialog has shown the board.
func (f *flow) use(pack solver.Pack) error {
	f.copy.Replace(pack.Entries[0].Puzzle)
	f.note = f.paster.Note
	f.visit(route.StepPress)
	return nil
}

// TakeFile implements ui.FileTaker.
func (f *flow) TakeFile(file app.Value) {
	if dom.IsPicture(file) {
		f.takePicture(file)
		return
	}
	f.openPaste()
	f.paster.TakeFile(file)
}

// takePicture reads a picture at the first step, which has room to say how that goes.
func (f *flow) takePicture(file app.Value) {
	if f.at.Step != route.StepBoard {
		f.Hand(file)
		f.visit(route.StepBoard)
		return
	}
	f.host.Close()
	f.open(file)
}

func (f *flow) open(file app.Value) {
	f.opening++
	f.unread = nil
	dom.ReadPicture(f.host, file, func(picture dom.Picture, err error) {
		f.opening--
		f.unread = err
		if err == nil {
			f.decoded = append(f.decoded, picture)
			f.scanner.Open(&replica.Photo{Pixels: picture.Pixels, Address: picture.Address})
		}
	})
}

// reading reports whether a picture is on its way into the copy.
func (f *flow) reading() bool { return f.opening > 0 || f.scanner.Busy() }

// read follows the end of a reading. It lets go of the pictures before the one on show.
func (f *flow) read() {
	if last := len(f.decoded) - 1; last > 0 && f.shows(f.decoded[last]) {
		for _, old := range f.decoded[:last] {
			old.Release()
		}
		f.decoded = []dom.Picture{f.decoded[last]}
	}
	if f.at.Board == "" {
		f.visit(route.StepBoard)
		return
	}
	f.rename()
}

func (f *flow) shows(picture dom.Picture) bool {
	photo, _ := f.copy.Photo()
	return photo != nil && photo.Address == picture.Address
}
