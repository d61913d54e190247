package buns

import (
	"fmt"
	"strings"

	"crosswise/solver/buns"
)

// letters are the strokes of A to Z about their middles, as the digits' sprites
// are. Every command but M is relative, so that they can be put anywhere.
var letters = [...]string{
	"M-9 12l9-24l9 24M-6 5h12", "M-7 12v-24h7a5.5 5.5 0 0 1 0 11h-7h8a6.5 6.5 0 0 1 0 13z", "M8-8a10 12 0 1 0 0 16",
	"M-8 12v-24h4a12 12 0 0 1 0 24z", "M7-12h-14v24h14M-7 0h11", "M7-12h-14v24M-7 0h11", "M8-8a10 12 0 1 0 1 15v-6h-7",
	"M-8-12v24M8-12v24M-8 0h16", "M0-12v24M-5-12h10M-5 12h10", "M6-12v17a6.5 6.5 0 0 1-13 0", "M-7-12v24M7-12l-14 14M-2-2l10 14",
	"M-6-12v24h13", "M-10 12v-24l10 16l10-16v24", "M-8 12v-24l16 24v-24", "M0-12a10 12 0 0 0 0 24a10 12 0 0 0 0-24",
	"M-7 12v-24h8a7 7 0 0 1 0 14h-8", "M0-12a10 12 0 0 0 0 24a10 12 0 0 0 0-24M3 5l7 8", "M-7 12v-24h8a7 7 0 0 1 0 14h-8M0 2l8 10",
	"M7-9c-5-6-18-2-13 5c3 4 10 3 13 8c3 8-10 11-15 4", "M-9-12h18M0-12v24", "M-8-12v16a8 8 0 0 0 16 0v-16", "M-9-12l9 24l9-24",
	"M-12-12l6 24l6-18l6 18l6-24", "M-8-12l16 24M8-12l-16 24", "M-8-12l8 13l8-13M0 1v11", "M-8-12h16l-16 24h16",
}

// letterAt returns the path data of a switch's letter, with its middle at a point.
func letterAt(letter byte, x, y int) string {
	return strings.ReplaceAll(letters[letter-'A'], "M", fmt.Sprintf("M%d %dm", x, y))
}

// degrees returns how far clockwise from the top the arrow of a state points.
func degrees(state, states int) int { return 360 * state / states }

// series returns the sprites that differ only in a letter, a number or an angle.
func series() string {
	var svg strings.Builder
	sprite := func(name, content string) {
		fmt.Fprintf(&svg, `<g id="s-%s">%s</g>`+"\n", name, content)
	}
	// Any look of a state also comes small, for the corner of a cell that must reach it.
	state := func(name, content string) {
		sprite(name, content)
		sprite("goal-"+name, `<use href="#s-`+name+`" transform="translate(0 66) scale(.34)"/>`)
	}
	for letter := byte('A'); letter <= 'Z'; letter++ {
		sprite("lever-"+string(letter), `<use href="#s-lever"/><path d="`+letterAt(letter, 50, 69)+`" fill="none" stroke="#fff" stroke-width="5" stroke-linecap="round" stroke-linejoin="round"/>`)
	}
	drawn := map[int]bool{}
	for n := 1; n <= buns.MaxStates; n++ {
		state(fmt.Sprint("number-", n), fmt.Sprintf(`<use href="#s-dial"/><use href="#s-digit-%d" transform="translate(50 50) scale(1.6)" stroke="#29241f"/>`, n))
		if n < buns.MaxStates {
			sprite(fmt.Sprint("plus-", n), fmt.Sprintf(`<use href="#s-plus-badge"/><use href="#s-digit-%d" transform="translate(92 14) scale(.68)" stroke="#fff"/>`, n))
		}
		for i := range n {
			if angle := degrees(i, n); !drawn[angle] {
				drawn[angle] = true
				state(fmt.Sprint("arrow-", angle), fmt.Sprintf(`<use href="#s-dial"/><use href="#s-needle" transform="rotate(%d 50 50)"/>`, angle))
			}
		}
	}
	return svg.String()
}
