package share

import (
	"fmt"
	"html"

	"crosswise/app/internal/core/route"
	"crosswise/app/internal/platform/dom"
	"crosswise/solver"
)

// embedCode returns the HTML that puts a puzzle into another site's page. A
// screen reader calls the frame by the name.
func embedCode(link solver.Link, name string) string {
	address := dom.Address(route.Embed{Link: link.Fragment()}.Fragment())
	return fmt.Sprintf(`<iframe src="%s" title="%s" width="400" height="520" style="border:0;max-width:100%%" loading="lazy" allow="clipboard-write; web-share"></iframe>`,
		html.EscapeString(address), html.EscapeString(name))
}
