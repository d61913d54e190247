//go:build unix

package e2e

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"crosswise/cmd/internal/browser"
	"crosswise/solver"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// phones are the viewports in which no message may scroll.
var phones = viewports[:2]

// A sample is a board with all that is said about it, and about those that have
// the same rules and so the same picture beside their message.
type sample struct {
	solvable, unsolvable       puzzle.Puzzle
	conclusions, steps, proofs sayings
}

// sayings are distinct messages, under their English.
type sayings map[string]words.Message

func (s sayings) add(m words.Message) { s[m.String()] = m }

// in returns the texts in a language, in each of its manners, as a JavaScript array.
func (s sayings) in(language words.Language) string {
	texts := map[string]bool{}
	for _, language.Manners = range [][]string{nil, {"lights"}} {
		for _, m := range s {
			texts[language.Say(m)] = true
		}
	}
	return jsArray(slices.AppendSeq([]string{}, maps.Keys(texts)))
}

func jsArray(texts []string) string {
	array, _ := json.Marshal(texts) // strings always marshal
	return string(array)
}

func journeyLevels(t *testing.T, kind string) (levels []solver.Entry) {
	t.Helper()
	text, err := os.ReadFile(browser.Path("app/internal/core/journey/" + kind + ".txt"))
	must(t, err)
	for line := range strings.Lines(string(text)) {
		link, err := solver.ParseLink(strings.Fields(line)[0], solver.PageSide)
		must(t, err)
		levels = append(levels, solver.Entry{Link: link})
	}
	return levels
}

// gatherHints follows the hints to a win, and at each position also asks after a stray move.
func (s *sample) gatherHints(t *testing.T, p puzzle.Puzzle, rng *rand.Rand) {
	var guide puzzle.Guide
	ask := func(position puzzle.Grid) puzzle.Hint {
		hint := p.Hint(t.Context(), position, guide)
		guide = hint.Guide
		s.conclusions.add(hint.Advice)
		for _, step := range hint.Steps {
			s.steps.add(step.Text)
		}
		return hint
	}
	position := puzzle.Start(p)
	for hint := ask(position); len(hint.Moves) > 0; hint = ask(position) {
		c := position.Cell(rng.IntN(len(position.Cells)))
		for p.Choices(c) == "" {
			c = position.Cell(rng.IntN(len(position.Cells)))
		}
		if stray := (puzzle.Move{Cell: c, Mark: p.Choices(c)[rng.IntN(len(p.Choices(c)))]}); puzzle.Legal(p, position, stray) == nil {
			strayed := position.Clone()
			strayed.Set(stray.Cell, stray.Mark)
			ask(strayed)
		}
		for _, move := range hint.Moves {
			position.Set(move.Cell, move.Mark)
		}
	}
}

// gatherProofs spoils a level by one cell at a time, since every level has a solution.
func (s *sample) gatherProofs(t *testing.T, p puzzle.Puzzle, rng *rand.Rand) {
	for range 60 {
		b := p.Board()
		cells := b.Grid.Cells
		b.Grid = b.Grid.Clone()
		b.Grid.Cells[rng.IntN(len(cells))] = cells[rng.IntN(len(cells))]
		if spoilt, err := p.Kind().New(b); err == nil {
			if result := spoilt.Solve(t.Context(), nil); result.Status == puzzle.Unsolvable {
				s.unsolvable = spoilt
				s.proofs.add(result.Reason)
			}
		}
	}
}

func gatherSamples(t *testing.T, levels []solver.Entry) map[string]*sample {
	byRules, rng := map[string]*sample{}, rand.New(rand.NewPCG(1, 2))
	for _, level := range levels {
		p := level.Puzzle
		s := byRules[p.Board().Rules]
		if s == nil {
			s = &sample{solvable: p, conclusions: sayings{}, steps: sayings{}, proofs: sayings{}}
			byRules[p.Board().Rules] = s
		}
		s.gatherHints(t, p, rng)
		if p.Kind().Goal != puzzle.Most { // where every board has a best answer
			s.gatherProofs(t, p, rng)
		}
	}
	return byRules
}

// cutOff is a function that lists what scrolls or spills in the message's zone.
const cutOff = `(() => [...document.querySelectorAll(".message, .says, .offers, .offers button")]
	.filter((e) => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1)
	.map((e) => e.className + ": " + e.textContent))`

// wantToFit checks the message on show, and then each of some texts in place of an element's last.
func (p player) wantToFit(selector, texts string) {
	p.t.Helper()
	p.CSS(selector).Wait()
	for _, size := range phones {
		p.Viewport(size[0], size[1])
		p.Wait(fmt.Sprintf("innerHeight === %d", size[1]))
		faults := p.Eval(fmt.Sprintf(`(() => {
			const cutOff = %s, node = document.querySelector(%q).lastChild, shown = node.data;
			const faults = [...cutOff(), ...%s.flatMap((text) => (node.data = " " + text, cutOff()))];
			node.data = "Too long. ".repeat(99);
			if (cutOff().length === 0) faults.push("a text that is far too long, and yet not noticed");
			node.data = shown;
			return faults;
		})()`, cutOff, selector, texts)).Arr()
		if len(faults) > 0 {
			p.t.Errorf("at %v, %d are cut off, such as %s", size, len(faults), faults[:min(len(faults), 12)])
		}
	}
}

// follow goes somewhere by a link within the page, after which a journey's level shows less.
func (p player) follow(fragment string) {
	p.Eval(fmt.Sprintf(`(a => { a.href = %q; a.click(); a.remove() })(document.body.appendChild(document.createElement("a")))`, "#"+fragment))
}

// reach opens a puzzle in one way or the other, ready for the board's keys.
func (p player) reach(z puzzle.Puzzle, by func(fragment string)) {
	p.t.Helper()
	p.goTo("packs")
	p.CSS(".board-page").WaitGone()
	by(solver.Link{Puzzle: z}.Fragment())
	p.CSS(`.port [tabindex="0"]`).Eval("this.focus()")
}

func TestEveryHintProofAndLessonFitsAPhone(t *testing.T) {
	t.Parallel()
	eachKind(t, func(t *testing.T, kind string) {
		levels := journeyLevels(t, kind)
		byRules := gatherSamples(t, levels)
		eachLanguage(t, func(p player, tag string) {
			language := p.language(tag)
			p.useTouch()
			p.Media("prefers-reduced-motion", "reduce")
			p.open("")
			for i, level := range levels {
				if lesson := (words.Message{Key: fmt.Sprintf("journey-%s.lesson-%d", kind, i+1)}); words.Has(lesson.Key) {
					for _, by := range []func(string){p.follow, p.goTo} {
						p.reach(level.Puzzle, by)
						p.wantToFit(".guide p", sayings{"": lesson}.in(language))
					}
				}
			}
			for rules, s := range byRules {
				p.t.Logf("rules %q: %d conclusions, %d steps, %d proofs", rules, len(s.conclusions), len(s.steps), len(s.proofs))
				p.reach(s.solvable, p.goTo)
				p.Press('h')
				p.CSS(".conclusion").Wait()
				if solver.Lookup(kind).Goal == puzzle.Any { // whose hints may add this line
					p.Eval(fmt.Sprintf(`document.querySelector(".hint").appendChild(document.createElement("p")).append(%q)`, language.Say(words.New("playing.right-so-far"))))
				}
				p.wantToFit(".conclusion", s.conclusions.in(language))
				p.Eval(`document.querySelector(".conclusion ~ p")?.remove()`)
				p.Press('h')
				p.wantToFit(".hint h2 + p", s.steps.in(language))
				if s.unsolvable != nil {
					p.reach(s.unsolvable, p.goTo)
					p.Press('s')
					p.wantToFit(`[data-alone="true"] .status`, s.proofs.in(language))
				}
			}
		})
	})
}
