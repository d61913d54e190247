package towers

import (
	"bytes"
	"fmt"
	"html"
	"math"
	"math/cmplx"
	"slices"
	"strings"

	"crosswise/app/internal/say"
	"crosswise/solver/puzzle"
	"crosswise/solver/towers"
	"crosswise/solver/words"
)

// A diagram draws a map's implication graph, and puts it into words. Its points
// are complex numbers, with 0 in the middle.
type diagram struct {
	towers.Graph
	grid, solution puzzle.Grid
}

const (
	nodeRadius  = 19
	widestRing  = 150 // at which the circles of five towers still do not touch
	nodeSpacing = 84  // along a ring that has room
)

func (d diagram) letter(tower puzzle.Cell) string {
	i := bytes.Count(d.grid.Cells[:d.grid.Index(tower)], []byte{towers.Tower})
	return letters[i : i+1]
}

func (d diagram) name(a towers.Aim) words.Message {
	return words.New("solvers.towers-aim", "tower", d.letter(a.Tower), "way", a.Dir.String())
}

func (d diagram) reason(i towers.Implication) words.Message {
	if d.grid.At(i.Because) == towers.Tower {
		return words.New("solvers.towers-hits", "aim", d.name(i.If), "tower", d.letter(i.Because), "then", d.name(i.Then))
	}
	return words.New("solvers.towers-misses", "aim", d.name(i.If), "robber", i.Because, "then", d.name(i.Then))
}

// nodes returns the aims that any arrow touches. Those of the contradiction come
// first, and the rest follow the arrows where they can, so that few arrows cross.
func (d diagram) nodes() []towers.Aim {
	var nodes []towers.Aim
	for _, i := range d.Contradiction {
		if !slices.Contains(nodes, i.If) {
			nodes = append(nodes, i.If)
		}
	}
	var follow func(towers.Aim)
	follow = func(a towers.Aim) {
		if slices.Contains(nodes, a) {
			return
		}
		nodes = append(nodes, a)
		for _, i := range d.Implications {
			if i.If == a {
				follow(i.Then)
			}
		}
	}
	for _, i := range d.Implications {
		if !slices.ContainsFunc(d.Implications, func(before towers.Implication) bool { return before.Then == i.If }) {
			follow(i.If)
		}
	}
	for _, i := range d.Implications {
		follow(i.If)
		follow(i.Then)
	}
	return nodes
}

// picture sets the aims round a ring, with the arrows bent through its inside.
func (d diagram) picture() string {
	nodes := d.nodes()
	ring := max(nodeSpacing, min(widestRing, float64(len(nodes))*nodeSpacing/(2*math.Pi)))
	at := func(a towers.Aim) complex128 {
		return cmplx.Rect(ring, math.Pi*(2*float64(slices.Index(nodes, a))/float64(len(nodes))-1))
	}

	var svg strings.Builder
	const margin = nodeRadius + 3
	fmt.Fprintf(&svg, `<svg class="implications" role="img" aria-label="%s" viewBox="%d %.0f %d %.0f">`,
		html.EscapeString(d.describe()), -widestRing-margin, -ring-margin, 2*(widestRing+margin), 2*(ring+margin))
	for _, i := range d.Implications {
		if !slices.Contains(d.Contradiction, i) {
			svg.WriteString(arrow(at(i.If), at(i.Then)))
		}
	}
	for _, i := range d.Contradiction {
		svg.WriteString(`<g class="loop">` + arrow(at(i.If), at(i.Then)) + `</g>`)
	}
	for _, a := range nodes {
		// The way is drawn, not written: fonts differ widely in their arrows.
		turn := [...]int{towers.Right: 0, towers.Down: 90, towers.Left: 180, towers.Up: 270}[a.Dir]
		fmt.Fprintf(&svg, `<g class="%s" transform="translate(%s)"><circle r="%d"/><text x="-7" y="5.5">%s</text>`+
			`<path class="way" transform="translate(7 0) rotate(%d)" d="M-5.5 0h11m-4.5-4.5 4.5 4.5-4.5 4.5"/></g>`,
			d.class(a), xy(at(a)), nodeRadius, d.letter(a.Tower), turn)
	}
	return svg.String() + `</svg>`
}

func (d diagram) class(a towers.Aim) string {
	switch {
	case slices.ContainsFunc(d.Contradiction, func(i towers.Implication) bool { return i.If == a }):
		return "loop"
	case !d.solution.IsZero() && slices.Contains(towers.Cannons(d.solution.At(a.Tower)), a.Dir):
		return "chosen"
	}
	return ""
}

func (d diagram) describe() string {
	text := words.New("solvers.towers-diagram", "arrows", len(d.Implications))
	for _, i := range d.Implications {
		text = words.Join(text, words.New("solvers.towers-arrow", "aim", d.name(i.If), "then", d.name(i.Then)))
	}
	return say.Message(text)
}

// arrow joins the rims of two circles on the ring. It bends inward, the more the
// closer they stand, and to one side, so that the arrow back takes another way.
func arrow(from, to complex128) string {
	unit := func(z complex128) complex128 { return z / complex(cmplx.Abs(z), 0) }
	crowded := max(0, min(1, (nodeSpacing-cmplx.Abs(to-from))/(nodeSpacing-2*nodeRadius)))
	bend := (from+to)/2*complex(0.8-0.35*crowded, 0) + 12i*unit(from-to)
	heading := unit(to - bend)
	tail, tip := from+nodeRadius*unit(bend-from), to-(nodeRadius+3)*heading
	return fmt.Sprintf(`<path d="M%sQ%s %sM%sL%s %s"/>`,
		xy(tail), xy(bend), xy(tip), xy(tip-(8+4i)*heading), xy(tip), xy(tip-(8-4i)*heading))
}

func xy(z complex128) string { return fmt.Sprintf("%.1f %.1f", real(z), imag(z)) }
