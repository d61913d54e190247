package ui

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
)

// A Bin holds what was taken off a screen's lists, so that each thing can be
// brought back, the last first. The zero Bin is empty.
type Bin struct{ taken []taken }

type taken struct {
	news string
	undo func()
}

// Put tells the player of something that has gone, and keeps the way back.
func (b *Bin) Put(host Host, news string, undo func()) {
	b.taken = append(b.taken, taken{news, undo})
	host.Speak(news)
	host.After(func() { dom.Focus(".bin button") })
}

// View is a bar at the foot of the viewport. It is the last thing in a Page.
func (b *Bin) View(host Host) app.UI {
	if len(b.taken) == 0 {
		return Nothing()
	}
	return Div("bin",
		Text("", b.taken[len(b.taken)-1].news),
		Once(Button(say.Text("ui.bring-back"), func() { b.bringBack(host) })),
	)
}

func (b *Bin) bringBack(host Host) {
	if len(b.taken) == 0 {
		return
	}
	last := b.taken[len(b.taken)-1]
	b.taken = b.taken[:len(b.taken)-1]
	last.undo()
	if len(b.taken) == 0 {
		host.After(func() { dom.Focus("h1") })
	}
}
