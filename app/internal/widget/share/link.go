// Package share has the dialogs that hand a puzzle or a pack to someone else:
// as a link, a text, a picture or a worksheet.
package share

import (
	"strings"

	"crosswise/app/internal/say"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver"
)

// A sender is the part of a dialog that hands out a link, or the same as text.
type sender struct {
	host    ui.Host       // the dialog's own
	message string        // that goes with the link, if any
	text    func() string // for Copy text and Text file
	file    string        // the name of that file

	address, code string // the link, and its QR code if it fits in one
	outcome       string
}

func (s *sender) setLink(fragment string) {
	s.address, s.outcome = dom.Address(fragment), ""
	s.code = qrCode(s.address)
}

// send opens the system's share sheet, or failing that copies the link.
func (s *sender) send() {
	if !dom.CanShare() {
		s.copyLink()
		return
	}
	dom.Share(s.host, s.message, s.address, func(err error) {
		if err != nil {
			s.copyLink()
		}
	})
}

func (s *sender) copyLink() {
	dom.Copy(s.host, strings.TrimSpace(s.message+"\n"+s.address), func(err error) {
		if err == nil {
			s.outcome = say.Text("share.link-copied")
			return
		}
		s.outcome = say.Text("share.link-not-copied")
		s.host.After(func() { dom.Focus("#address") })
	})
}

func (s *sender) copyText() {
	dom.Copy(s.host, s.text(), func(err error) {
		s.outcome = say.Text("share.text-copied")
		if err != nil {
			s.outcome = say.Text("share.text-not-copied")
		}
	})
}

func (s *sender) saveText() { dom.Download(s.file, "text/plain", s.text()) }

// tooLong says what the link is too long for, if anything.
func (s *sender) tooLong() string {
	switch length := len(s.address); {
	case length > solver.ChatLimit:
		return say.Text("share.too-long-for-chat", "length", length, "limit", solver.ChatLimit)
	case s.code == "":
		return say.Text("share.too-long-for-code", "length", length)
	}
	return ""
}

func (s *sender) linkView() app.UI {
	field := app.Input().ID("address").Aria("label", say.Text("share.link")).ReadOnly(true).Value(s.address)
	return ui.Div("stack",
		ui.Text("done", s.outcome).Aria("live", "polite"),
		ui.On(field, "focus", func(ctx app.Context, _ app.Event) { ctx.JSSrc().Call("select") }),
		ui.When(s.tooLong() != "", ui.Text("problem", s.tooLong())),
		ui.Div("choices",
			ui.When(dom.CanShare(), ui.Button(say.Text("share.send"), s.send).Class("primary")),
			ui.Button(say.Text("share.copy-link"), s.copyLink),
			ui.Button(say.Text("share.copy-text"), s.copyText),
			ui.Button(say.Text("share.text-file"), s.saveText),
		),
	)
}

func (*sender) Title() string { return say.Text("share.title") }

func (s *sender) codeView() app.UI {
	if s.code == "" {
		return ui.Nothing()
	}
	return app.Raw(s.code)
}
