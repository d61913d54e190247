package read

import (
	"cmp"
	"errors"
	"slices"

	"crosswise/solver/internal/link"
	"crosswise/solver/internal/scan"
	"crosswise/solver/words"
)

var outputTitle = scan.Pattern(`(?i)^\W*((sample|expected|example)\W*)?(output|answer|solution)s?\b[^:]*:?\W*$`)

// checkNoOutput says what is wrong if a board is followed by its answer.
func checkNoOutput(text *scan.Text) error {
	first := slices.IndexFunc(text.Tokens, isRow)
	if first < 0 {
		return nil
	}
	for _, t := range text.Tokens[first+1:] {
		if (isWords(t) || t.Class == scan.Code) && outputTitle().Match(text.Plain(t)) {
			return text.ErrorAt(t.At, words.Error("read.output"))
		}
	}
	return nil
}

// foreign finds the notations that are often pasted, but hold no board that can be read.
var foreign = scan.Pattern(`(?m)(?P<LaTeX>\\begin\{|&.*\\\\)|(?P<YAML>^\w+:\s*\n\s*- |\A\s*- [\["'-])|(?P<JSON>\A[\s\[]*\{\s*"[^"]*"\s*:)`)

// explain returns the error to report for a text that cannot be read. Its
// encoding or its notation explains more than any one line does.
func explain(text *scan.Text, written []byte, err error) error {
	if _, ambiguous := errors.AsType[*AmbiguousError](err); !ambiguous {
		err = cmp.Or(checkNoOutput(text), err)
	}
	for i, found := range foreign().FindSubmatch(written[:min(len(written), 4096)]) {
		name := foreign().SubexpNames()[i]
		// JSON with an array of cells can be read, and then has faults of its own.
		isToBlame := name != "JSON" || errors.Is(err, link.ErrEmpty)
		if i > 0 && found != nil && isToBlame {
			err = words.Error("read.foreign", "notation", name)
		}
	}
	err = cmp.Or(text.CheckEncoding(), err)
	if _, ok := errors.AsType[*scan.InputError](err); !ok {
		return &scan.InputError{Err: err}
	}
	return err
}
