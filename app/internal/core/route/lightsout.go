package route

import (
	"slices"
	"strings"
)

// A Step is one part of [LightsOut].
type Step string

// The steps, in their order.
const (
	StepBoard   Step = ""
	StepPress   Step = "press"
	StepTeach   Step = "teach"
	StepAim     Step = "aim"
	StepPattern Step = "pattern"
	StepSolve   Step = "solve"
)

const stylePrefix = "as-"

// Fragment implements Route. It is lights-out[/STEP[-LESSON]][/as-STYLE][/BOARD].
func (r LightsOut) Fragment() string {
	fragment := join("lights-out", strings.TrimSuffix(string(r.Step)+"-"+r.Lesson, "-"))
	if r.Style != "" {
		fragment = join(fragment, stylePrefix+r.Style)
	}
	return join(fragment, r.Board)
}

func parseLightsOut(rest string) (r LightsOut) {
	first, after, _ := strings.Cut(rest, "/")
	step, lesson, _ := strings.Cut(first, "-")
	if slices.Contains([]Step{StepPress, StepTeach, StepAim, StepPattern, StepSolve}, Step(step)) {
		r.Step, r.Lesson, rest = Step(step), lesson, after
	}
	if styled, ok := strings.CutPrefix(rest, stylePrefix); ok {
		r.Style, rest, _ = strings.Cut(styled, "/")
	}
	r.Board = rest
	return r
}
