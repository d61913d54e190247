package share

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/prefs"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver"
)

// A note is the dialog that sends a few lines for a chat, with a link below them.
type note struct {
	sender
	title string
	// sign, if set, takes the sender's name.
	sign func(name string)
}

// Card sends some lines and the link to a place at once.
func Card(host ui.Host, title, message string, to route.Route) {
	d := &note{sender: sender{message: message}, title: title}
	d.host = host.Open(d)
	d.setLink(to.Fragment())
	d.send()
}

// Result sends a win at once, under the name that the player last gave, if any.
// Without a share sheet, the clipboard follows a change of name.
func Result(host ui.Host, name prefs.Pref[string], r solver.Result, message string) {
	d := &note{sender: sender{message: message + "\n" + say.Text("results.beat-it")}, title: say.Text("win.share-result")}
	relink := func() {
		r.Player = name.Get()
		d.setLink(r.Fragment())
	}
	d.sign = func(typed string) {
		name.Set(typed)
		relink()
		if !dom.CanShare() {
			dom.Copy(d.host, d.message+"\n"+d.address, func(err error) {
				if err == nil { // or else Copy link is at hand, and the player is still typing
					d.outcome = say.Text("share.link-copied")
				}
			})
		}
	}
	d.host = host.Open(d)
	relink()
	ui.Fill(d.host, "player", name.Get())
	d.send()
}

func (d *note) Title() string { return d.title }

func (d *note) View() app.UI {
	return ui.Div("stack chat",
		ui.Text("card", d.message),
		ui.When(d.sign != nil, ui.TextField("player", say.Text("results.your-name"), solver.MaxPlayer, d.sign)),
		d.linkView(),
		ui.When(d.tooLongForChat(), ui.Text("problem", say.Text("results.too-long", "length", len(d.address), "limit", solver.ChatLimit))),
	)
}
