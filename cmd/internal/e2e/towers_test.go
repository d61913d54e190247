//go:build unix

package e2e

import (
	"testing"

	"github.com/go-rod/rod/lib/input"
)

const oneTower = "3 3\n.n.\nnTn\n.n.\n"

func TestEachCannonCanBeAimedWithoutASwipe(t *testing.T) {
	t.Parallel()
	p := phone(t)
	p.Viewport(360, 560)
	p.openBoard(linkTo(t, "towers", oneTower))
	p.Wait(`(buttons => buttons.length === 6 && buttons.every(b => b.scrollWidth <= b.clientWidth) && buttons.map(b => b.getBoundingClientRect())
		.every((box, _, all) => box.top === all[0].top && box.width >= 44 && box.right <= innerWidth))([...document.querySelectorAll(".tools button")])`)

	p.press("Aim up")
	p.tap(4)
	p.wantCell(4, "^tower, fires up, other cannon not aimed, hits 1 robber$")
	p.cell(4).Eval("this.focus()")
	p.Chord(input.ShiftLeft, input.ArrowLeft)
	p.wantCell(4, "^tower, fires left and up, hits 2 robbers$")
	p.press("Try it out")
	p.tap(4)
	p.wantCell(4, "^tower, fires left, other cannon not aimed, hits 1 robber, being tried$")
}

func TestCannonsFireAndRobbersFallUnlessMotionIsReduced(t *testing.T) {
	t.Parallel()
	p := playing(t, "towers", oneTower)
	// Slowed down, the animations are sure to be running at the next tap.
	p.Eval(`(() => {
		const sheet = new CSSStyleSheet()
		sheet.replaceSync(".board use { animation-duration: 1000s !important }")
		document.adoptedStyleSheets = [sheet]
	})()`)
	const running = `document.querySelector(".board").getAnimations({subtree: true}).map(a => a.animationName).sort().join()`

	p.tap(4)
	p.Wait(running + ` === "fire,fire,topple,topple"`)
	p.tap(4)
	p.wantCell(5, "^robber, hit$")
	p.Wait(running + ` === "fire,fire,topple"`)

	p.Media("prefers-reduced-motion", "reduce")
	p.tap(4)
	p.wantCell(1, "^robber, hit$")
	if names := p.Eval(running).Str(); names != "" {
		t.Errorf("with reduced motion, these run: %s", names)
	}
}
