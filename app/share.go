package app

import (
	"fmt"
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/dom"
	"crosswise/solver"
)

// longLink is the length past which chat programs cut a link.
const longLink = 2000

// sharer is the dialog behind Share.
type sharer struct {
	*shell
	subject
	withPosition, withSolution bool

	address, code string // the link, and its QR code if it fits in one
	outcome       string
}

// share sends the link at once, and offers every other way.
func (s *shell) share(what subject) {
	d := &sharer{shell: s, subject: what}
	d.choose(false)
	s.openDialog(d)
	if dom.CanShare() {
		d.send()
	}
}

// choose sets the link. Without a share sheet, the clipboard follows it.
func (d *sharer) choose(withPosition bool) {
	link := d.link
	if withPosition {
		link.Position = d.position
	}
	d.withPosition, d.outcome = withPosition, ""
	d.address = dom.Address(link.Fragment())
	d.code = qrCode(d.address)
	if !dom.CanShare() {
		d.copyLink()
	}
}

// send opens the system's share sheet.
func (d *sharer) send() {
	dom.Share(d.message, d.address, func(err error) {
		if err != nil {
			d.do(d.copyLink)
		}
	})
}

func (d *sharer) copyLink() {
	dom.Copy(strings.TrimSpace(d.message+"\n"+d.address), func(err error) {
		d.do(func() {
			if d.outcome = "Link copied."; err != nil {
				d.outcome = "The browser would not copy. Select the link below and copy it yourself."
				d.after(func() {
					if field := dom.Find("#address"); field.Truthy() {
						field.Call("focus")
					}
				})
			}
		})
	})
}

func (d *sharer) copyText() {
	dom.Copy(solver.Input(d.link.Puzzle), func(err error) {
		d.do(func() {
			if d.outcome = "Text copied."; err != nil {
				d.outcome = "The browser would not copy. Save the text file instead."
			}
		})
	})
}

func (*sharer) title() string { return "Share" }

func (d *sharer) view() app.UI {
	return div("stack",
		when(d.message != "", text("card callout", d.message)),
		when(!d.position.IsZero(), group("choices", "What the link opens",
			toggle("The puzzle", !d.withPosition, func() { d.choose(false) }),
			toggle("My position", d.withPosition, func() { d.choose(true) }),
		)),
		text("done", d.outcome).Aria("live", "polite"),
		app.Input().ID("address").Aria("label", "Link").ReadOnly(true).Value(d.address).
			OnFocus(func(ctx app.Context, _ app.Event) { ctx.JSSrc().Call("select") }),
		when(len(d.address) > longLink, text("problem", fmt.Sprintf(
			"This link has %d characters, and chat programs may cut it after 2,000. Send the text file instead.", len(d.address)))),
		div("choices",
			when(dom.CanShare(), button("Send…", d.send).Class("primary")),
			button("Copy link", d.copyLink),
			button("Copy text", d.copyText),
			button("Text file", func() { dom.Download(d.fileName("txt"), "text/plain", solver.Input(d.link.Puzzle)) }),
		),
		when(d.code != "", app.Raw(d.code)),
		app.H3().Text("Picture"),
		group("choices", "What the picture shows",
			toggle("Unsolved", !d.withSolution, func() { d.withSolution = false }),
			action{"With solution", func() { d.withSolution = true }, d.subject.search.result.Grid.IsZero()}.
				button().Aria("pressed", d.withSolution),
		),
		div("choices",
			button("SVG", func() { dom.Download(d.fileName("svg"), "image/svg+xml", d.picture(d.withSolution)) }),
			button("PNG", d.savePNG),
			button("Print", func() { app.Window().Call("setTimeout", app.Window().Get("print")) }),
		),
	)
}

func (d *sharer) savePNG() {
	dom.DownloadPNG(d.fileName("png"), d.picture(d.withSolution), func(err error) {
		if err != nil {
			d.do(func() { d.outcome = "The browser could not draw the PNG. Try the SVG." })
		}
	})
}
