package face

import (
	"cmp"
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"strings"
)

// A stamping holds the places of each stamp on a drawing, as path data.
//
// Each stamp is drawn once, as a marker on the corners of an unseen line. A PDF
// then repeats the same text for every copy, which compresses to almost nothing.
// In one long path, every copy would have numbers of its own.
type stamping map[Stamp][]byte

func (s stamping) put(stamp Stamp, x, y int) { s[stamp] = fmt.Appendf(s[stamp], "L%d %d", x, y) }

func (s stamping) svg() string {
	byPath := func(a, b Stamp) int { return cmp.Or(cmp.Compare(a.Line, b.Line), cmp.Compare(a.Fill, b.Fill)) }
	var svg strings.Builder
	for _, stamp := range slices.SortedFunc(maps.Keys(s), byPath) {
		// Drawings share a page, so markers of one ID must be alike.
		id := fnv.New64a()
		id.Write([]byte(stamp.Line + "|" + stamp.Fill))
		fmt.Fprintf(&svg, `<marker id="m%[1]x" markerUnits="userSpaceOnUse" overflow="visible">`+
			`<path fill="none" stroke="#000" stroke-width="3" stroke-linejoin="round" d="%[2]s"/><path fill="#000" fill-rule="evenodd" d="%[3]s"/></marker>`+
			`<path fill="none" marker-mid="url(#m%[1]x)" d="M-1-1%[4]sL-1-1"/>`, id.Sum64(), stamp.Line, stamp.Fill, s[stamp])
	}
	return svg.String()
}
