// Package share has the dialogs that hand a puzzle or a pack to someone else:
// as a link, a text, a picture or a worksheet.
package share

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver"
)

// A sender is the part of a dialog that hands out a link, or the same as text.
type sender struct {
	host    ui.Host // the dialog's own
	message string  // that goes with the link, if any
	// text is what the file called file holds.
	text func() string
	file string

	address, code string // the link, and its QR code if it fits in one
	outcome       string
}

// point sets the link.
func (s *sender) point(fragment string) {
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
			s.outcome = "Link copied."
			return
		}
		s.outcome = "The browser would not copy. Select the link below and copy it yourself."
		s.host.After(func() { dom.Focus("#address") })
	})
}

func (s *sender) copyText() {
	dom.Copy(s.host, s.text(), func(err error) {
		s.outcome = "Text copied."
		if err != nil {
			s.outcome = "The browser would not copy. Save the text file instead."
		}
	})
}

func (s *sender) saveText() { dom.Download(s.file, "text/plain", s.text()) }

// tooLong says what the link is too long for, if anything.
func (s *sender) tooLong() string {
	switch length := len(s.address); {
	case length > solver.ChatLimit:
		return fmt.Sprintf("This link has %d characters: too long for a QR code, and chat programs may cut it after %d. Send the text file instead.", length, solver.ChatLimit)
	case s.code == "":
		return fmt.Sprintf("This link has %d characters: too long for a QR code that scans. Send the link or the text file instead.", length)
	}
	return ""
}

func (s *sender) linkView() app.UI {
	field := app.Input().ID("address").Aria("label", "Link").ReadOnly(true).Value(s.address)
	return ui.Div("stack",
		ui.Text("done", s.outcome).Aria("live", "polite"),
		ui.On(field, "focus", func(ctx app.Context, _ app.Event) { ctx.JSSrc().Call("select") }),
		ui.When(s.tooLong() != "", ui.Text("problem", s.tooLong())),
		ui.Div("choices",
			ui.When(dom.CanShare(), ui.Button("Send…", s.send).Class("primary")),
			ui.Button("Copy link", s.copyLink),
			ui.Button("Copy text", s.copyText),
			ui.Button("Text file", s.saveText),
		),
	)
}

func (s *sender) codeView() app.UI {
	if s.code == "" {
		return ui.Nothing()
	}
	return app.Raw(s.code)
}
