package share

import (
	"strings"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/prefs"
	"crosswise/app/internal/core/shelf"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver"
)

// handInDialog gives a pack's results as a link, once it has the player's name.
type handInDialog struct {
	sender
	handIn solver.HandIn
	sum    string
	name   prefs.Pref[string]
}

// HandIn offers the link that a player sends to a teacher.
func HandIn(host ui.Host, pack shelf.Pack, name prefs.Pref[string]) {
	won, _ := pack.Progress()
	d := &handInDialog{handIn: pack.HandIn(), name: name, sum: say.Text("class.hand-in-sum", "won", won, "levels", pack.Len())}
	d.sign(name.Get())
	d.host = host.Open(d)
	ui.Fill(d.host, "player", d.handIn.Player)
}

func (d *handInDialog) sign(name string) {
	d.handIn.Player = strings.TrimSpace(name)
	d.setLink(d.handIn.Fragment())
}

func (*handInDialog) Title() string { return say.Text("class.hand-in") }

func (d *handInDialog) View() app.UI {
	next, signed := say.Text("class.hand-in-next"), d.handIn.Player != ""
	if !signed {
		next = say.Text("class.hand-in-name")
	}
	return ui.Div("stack share",
		ui.Text("", d.sum),
		ui.TextField("player", say.Text("class.your-name"), solver.MaxPlayer, func(name string) {
			d.sign(name)
			d.name.Set(d.handIn.Player)
		}),
		ui.Text("soft small", next),
		ui.When(signed, d.linkView()),
	)
}
