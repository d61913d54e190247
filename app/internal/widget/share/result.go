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

// A Win is a result to share, under the name that the player last gave, if any.
type Win struct {
	Host ui.Host
	Name prefs.Pref[string]
	// Tell returns the result, and some lines about it, or no lines if the win has just gone.
	Tell func() (solver.Result, string)
}

// Send sends the result at once.
func (w Win) Send() { w.open((*note).send) }

// NameOffer returns a button that asks for a name before sending, where one is
// needed: a share sheet takes the link away before the dialog's field can be seen.
func (w Win) NameOffer() app.UI {
	return ui.When(w.Name.Get() == "" && dom.CanShare(), ui.Button(say.Text("results.add-name"), func() {
		w.open(func(d *note) { d.host.After(func() { dom.Focus("#player") }) })
	}).Class("quiet"))
}

// open shows the dialog. Without a share sheet, the clipboard follows a change of name.
func (w Win) open(then func(*note)) {
	r, message := w.Tell()
	if message == "" {
		return
	}
	d := &note{sender: sender{message: message + "\n" + say.Text("results.beat-it")}, title: say.Text("win.share-result")}
	relink := func() {
		r.Player = w.Name.Get()
		d.setLink(r.Fragment())
	}
	d.sign = func(typed string) {
		w.Name.Set(typed)
		relink()
		if !dom.CanShare() {
			dom.Copy(d.host, d.message+"\n"+d.address, func(err error) {
				if err == nil { // or else Copy link is at hand, and the player is still typing
					d.outcome = say.Text("share.link-copied")
				}
			})
		}
	}
	d.host = w.Host.Open(d)
	relink()
	ui.Fill(d.host, "player", w.Name.Get())
	then(d)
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
