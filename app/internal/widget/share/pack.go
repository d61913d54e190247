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
	pack    solver.Pack
	print   func()
	helps   bool  // the dialog may lead to solutions
	problem error // why the pack has no link
}

// Pack offers a pack as a link, a text file and a worksheet. It sends the link
// at once, unless that is too long to arrive whole.
func Pack(host ui.Host, pack solver.Pack, by Role) {
	d := &packDialog{pack: pack, print: func() { Print(host, pack, by) }, helps: by.seesSolutions(pack.NoHelp)}
	d.sender = sender{text: func() string { return d.pack.Text() }, file: "crosswise-pack.txt"}
	d.setNoHelp(pack.NoHelp)
	d.host = host.Open(d)
	if d.problem == nil && !d.tooLongForChat() {
		d.send()
	}
}

// setNoHelp makes the link, with help or without.
func (d *packDialog) setNoHelp(off bool) {
	d.pack.NoHelp = off
	var fragment string
	fragment, d.problem = d.pack.Fragment()
	d.setLink(fragment)
}

func (d *packDialog) View() app.UI {
	if d.problem != nil {
		return ui.Div("stack share",
			ui.Text("problem", say.Text("share.no-link", "reason", d.problem)),
			ui.Button(say.Text("share.text-file"), d.saveText),
		)
	}
	return d.view(func() []app.UI {
		return []app.UI{ui.When(d.helps, HelpSwitch(d.pack.NoHelp, d.setNoHelp)), d.textButtons(ui.Button(say.Text("share.print"), d.print))}
	})
}
