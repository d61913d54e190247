package solver_test

import (
	"testing"

	"crosswise/solver"
)

func TestASubmissionOpensForEver(t *testing.T) {
	const plain, answered = "rooks/1/2x3n4/r/7909402c", "rooks/3/answer/yV0JXCkIuLgo/2x3n4/r/0f0eede3"
	for fragment, text := range map[string]string{plain: "", answered: "WBW\nB..\n"} {
		address := "https://example.org/#check/" + fragment
		s, err := solver.ParseSubmission(address, solver.PageSide)
		if err != nil || s.Text != text || s.Fragment() != fragment {
			t.Errorf("%s opens as %+v, %v", fragment, s, err)
		}
		if l, err := solver.ParseLink(address, solver.PageSide); err != nil || l.Fragment() != plain {
			t.Errorf("%s opens as the puzzle %+v, %v", fragment, l, err)
		}
	}
	for end := range len(answered) {
		if _, err := solver.ParseSubmission(answered[:end], solver.PageSide); err == nil {
			t.Errorf("%s opens", answered[:end])
		}
	}
}
