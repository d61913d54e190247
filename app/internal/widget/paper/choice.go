package paper

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"crosswise/solver/words"
)

// A Choice is some of a pack's puzzles: their indexes, rising.
type Choice []int

// All returns the choice of every one of n puzzles.
func All(n int) Choice {
	all := make(Choice, n)
	for i := range all {
		all[i] = i
	}
	return all
}

// ParseChoice reads numbers and ranges such as "1-4, 7", for a pack of n puzzles.
// No number at all chooses every puzzle. Beside an error it chooses none.
func ParseChoice(text string, n int) (Choice, error) {
	text = words.LatinDigits(text)
	for _, dash := range []string{"–", "—", "－", "ー", "〜", "～", " -", "- "} {
		text = strings.ReplaceAll(text, dash, "-")
	}
	ranges := strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;，、،", r) })
	if len(ranges) == 0 {
		return All(n), nil
	}
	wanted := make([]bool, n)
	for _, part := range ranges {
		from, to, isRange := strings.Cut(part, "-")
		if !isRange {
			to = from
		}
		first, _ := strconv.Atoi(from) // 0 for what is no number
		last, _ := strconv.Atoi(to)
		if first < 1 || last < first || last > n {
			return Choice{}, words.Error("paper.bad-choice", "most", n)
		}
		for i := first - 1; i < last; i++ {
			wanted[i] = true
		}
	}
	return slices.DeleteFunc(All(n), func(i int) bool { return !wanted[i] }), nil
}

// String is the inverse of ParseChoice, for a choice that is not empty.
func (c Choice) String() string {
	var ranges []string
	for len(c) > 0 {
		run := 1
		for run < len(c) && c[run] == c[0]+run {
			run++
		}
		text := strconv.Itoa(c[0] + 1)
		if run > 1 {
			text += "-" + strconv.Itoa(c[0]+run)
		}
		ranges, c = append(ranges, text), c[run:]
	}
	return strings.Join(ranges, ", ")
}

// Without returns the choice less some puzzles.
func (c Choice) Without(other Choice) Choice {
	return slices.DeleteFunc(slices.Clone(c), func(i int) bool { return slices.Contains(other, i) })
}
