package share

import (
	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/ui"
	"crosswise/solver"
)

// packDialog shares a pack.
type packDialog struct {
	sender
	print   func()
	problem error // why the pack has no link
}

// Pack offers a pack as a link, a text file and a worksheet. It sends the link
// at once, unless that is too long to arrive whole.
func Pack(host ui.Host, pack solver.Pack) {
	fragment, err := pack.Fragment()
	d := &packDialog{
		sender:  sender{text: pack.Text, file: "crosswise-pack.txt"},
		print:   func() { Print(host, pack) },
		problem: err,
	}
	d.setLink(fragment)
	d.host = host.Open(d)
	if err == nil && !d.tooLongForChat() {
		d.send()
	}
}

func (d *packDialog) View() app.UI {
	if d.problem != nil {
		return ui.Div("stack share",
			ui.Text("problem", say.Text("share.no-link", "reason", d.problem)),
			ui.Button(say.Text("share.text-file"), d.saveText),
		)
	}
	return d.view(func() []app.UI { return []app.UI{d.textButtons(ui.Button(say.Text("share.print"), d.print))} })
}
