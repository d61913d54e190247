// Package share has the dialogs that hand a puzzle or a pack to someone else:
// as a link, a text, a picture or a worksheet.
package share

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver"
)

// A Role says who is sharing.
type Role int

// The roles.
const (
	Player Role = iota
	Setter
)

// seesSolutions reports whether a dialog may show solutions, or turn help on
// again. Help that is turned off stays off for all but the setter.
func (r Role) seesSolutions(noHelp bool) bool { return r == Setter || !noHelp }

// A sender is the part of a dialog that hands out a link, or the same as text.
type sender struct {
	host    ui.Host       // the dialog's own
	message string        // that goes with the link, if any
	text    func() string // for Copy text and Text file
	onMore  func()        // if set, fills the fields that More shows
	file    string        // the name of that file

	address, code        string // the link, and its QR code if it fits in one
	outcome, textOutcome string // of the last copying, shown beside its button
	more                 bool   // all that is not the link is on show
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
	s.textOutcome = ""
	dom.Copy(s.host, strings.TrimSpace(s.message+"\n"+s.address), func(err error) {
		if err == nil {
			s.outcome = say.Text("share.link-copied")
			return
		}
		s.outcome = say.Text("share.link-not-copied")
		s.host.After(func() { dom.Focus("#address") })
	})
}

func (s *sender) copyText(text string) {
	dom.Copy(s.host, text, func(err error) {
		s.outcome, s.textOutcome = "", say.Text("share.text-copied")
		if err != nil {
			s.textOutcome = say.Text("share.text-not-copied")
		}
	})
}

func (s *sender) saveText() { dom.Download(s.file, "text/plain", s.text()) }

func (s *sender) tooLongForChat() bool { return len(s.address) > solver.ChatLimit }

// linkView is the link, and the ways to send it.
func (s *sender) linkView() app.UI {
	field := app.Input().ID("address").Aria("label", say.Text("share.link")).ReadOnly(true).Value(s.address)
	return ui.Div("stack",
		ui.Text("done", s.outcome).Aria("live", "polite"),
		ui.On(field, "focus", func(ctx app.Context, _ app.Event) { ctx.JSSrc().Call("select") }),
		s.linkButtons(),
		ui.When(s.tooLongForChat() && s.text != nil, ui.Div("stack",
			ui.Text("problem", say.Text("share.too-long-for-chat", "length", len(s.address), "limit", solver.ChatLimit)),
			ui.Button(say.Text("share.text-file"), s.saveText),
		)),
	)
}

// view puts the link first. The rest waits behind More.
func (s *sender) view(rest func() []app.UI) app.UI {
	body := []app.UI{
		s.linkView(),
		ui.Once(ui.Button(say.Text("share.more"), s.toggleMore)).Class("more").Aria("expanded", s.more),
	}
	if s.more {
		body = append(append(body, rest()...), s.codeView())
	}
	return ui.Div("stack share", body...)
}

func (s *sender) toggleMore() {
	s.more = !s.more
	if s.more && s.onMore != nil {
		s.onMore()
	}
}

func (s *sender) linkButtons() app.UI {
	copyLink := ui.Button(say.Text("share.copy-link"), s.copyLink)
	if !dom.CanShare() {
		return copyLink.Class("primary")
	}
	return ui.Div("choices", ui.Button(say.Text("share.send"), s.send).Class("primary"), copyLink)
}

// textButtons hand out the text, beside some others. The file of a long link is offered above.
func (s *sender) textButtons(others ...app.UI) app.UI {
	buttons := append([]app.UI{
		ui.Button(say.Text("share.copy-text"), func() { s.copyText(s.text()) }),
		ui.When(!s.tooLongForChat(), ui.Button(say.Text("share.text-file"), s.saveText)),
	}, others...)
	return ui.Div("stack", ui.Div("choices", buttons...), ui.Text("done", s.textOutcome).Aria("live", "polite"))
}

func (*sender) Title() string { return say.Text("share.title") }

func (s *sender) codeView() app.UI {
	switch {
	case s.code != "":
		return app.Raw(s.code)
	case s.tooLongForChat(): // which is said above
		return ui.Nothing()
	}
	return ui.Text("soft small", say.Text("share.too-long-for-code", "length", len(s.address)))
}
