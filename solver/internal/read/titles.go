package read

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"crosswise/solver/internal/kinds"
	"crosswise/solver/internal/link"
	"crosswise/solver/internal/scan"
	"crosswise/solver/puzzle"
	"crosswise/solver/words"
)

// A title is dropped, so this file makes sure that none is a row, a size, a rule
// or a key gone wrong.

// promoteRows makes rows of the lines that are words only by a typo: most of
// their symbols are those of the other rows.
func (r *reader) promoteRows() {
	tokens := r.text.Tokens
	if !slices.ContainsFunc(tokens, isWords) {
		return
	}
	seen := sample(tokens)
	letters := slices.DeleteFunc(slices.Clone(seen), func(s byte) bool { return s == scan.Unreadable || unicode.IsDigit(rune(s)) })
	known := slices.Concat(letters, []byte(r.Lit))
	for _, kind := range r.kinds {
		if 2*tableOf(kind.Symbols).count(letters) > len(letters) || len(tokens) == 1 {
			known = append(known, kind.Symbols...)
		}
	}
	dense, spaced := tableOf(string(known)), tableOf(string(known)+string(seen))
	others := slices.DeleteFunc(slices.Clone(tokens[:min(len(tokens), 100)]), isWords)
	width := commonest(append(others, tokens[0]), scan.Token.Width) // the first line stands in if all are words
	for i, t := range tokens {
		if !isWords(t) {
			continue
		}
		// Among cells that stand apart, the typo may be a whole word, such as "null".
		text, cells := r.text.Plain(t), 0
		for field := range bytes.FieldsFuncSeq(text, scan.IsSeparator) {
			if symbol := r.symbol(string(field)); symbol != 0 && spaced[symbol] != 0 {
				cells++
			}
		}
		isRecord := t.Listed || bytes.ContainsAny(text, ",;\t") && !bytes.Contains(text, []byte(" "))
		isDense := !t.Grouped() && 2*dense.count(t.Cells) > t.Width() && (t.Fenced || t.Width() >= width-1 && t.Width() <= width+1)
		isSpaced := 2*cells > int(t.Fields) || isRecord && cells > 0
		if isDense || isSpaced {
			tokens[i].Class = scan.Row
		}
	}
}

// checkTitles says what is wrong if one above a board is more than a title. It
// returns the last, whole: a name that is too long is for a pack to refuse.
func (p *parser) checkTitles(b board) (name string, err error) {
	for _, t := range b.titles {
		switch err := p.checkKeyLike(t); {
		case t.Class == scan.Claimed, t.Fenced && isWords(t):
		case err != nil:
			return "", err
		case !b.stated && !p.hasSize() && p.mayStateSize(t, b.size):
			return "", p.fault(t, words.Error("read.size-in-title"))
		case p.mayBeRow(t, b):
			return "", p.fault(t, words.Error("read.row-in-title"))
		case t.Class != scan.Code:
			name = link.OneLine(string(p.text.Plain(t)), 2*link.MaxNote)
		}
	}
	return name, nil
}

func (p *parser) mayBeRow(t scan.Token, b board) bool {
	cells, inRows := tableOf(p.kind.Symbols+string(sample(b.rows))), 0
	if n := cells.count(t.Cells); isRow(t) { // above a size line
		return n == t.Width() || 2*n >= t.Width() && t.Width() == b.size.Cols
	}
	for field := range bytes.FieldsFuncSeq(bytes.TrimLeft(p.text.Plain(t), "#"), isApart) {
		if cells.holds(field) {
			inRows += len(field)
		}
	}
	// Where the size is known, a missing row would show.
	return isWords(t) && !b.stated && !p.hasSize() && inRows >= max(b.size.Cols, 2)
}

func isApart(r rune) bool { return scan.IsSeparator(r) || r == ':' }

var (
	sizeInTitle = scan.Pattern(`\b(\d+) ?[xX×] ?(\d+)\b|[\s:](\d+)[\s,]+(\d+)$`)
	sizeInCode  = scan.Pattern(`(?i)\b(rows|cols|columns|width|height|size|side)\b|\[\d+\]\[`)
)

// mayStateSize reports whether a title gives a board another size than its rows do.
func (r *reader) mayStateSize(t scan.Token, size puzzle.Size) bool {
	if t.Class == scan.Code {
		return size.Rows == 1 && sizeInCode().Match(r.text.Plain(t))
	}
	match := sizeInTitle().FindStringSubmatch(string(r.text.Plain(t)))
	if match == nil {
		return false
	}
	rows, _ := strconv.Atoi(match[1] + match[3])
	cols, _ := strconv.Atoi(match[2] + match[4])
	return size != puzzle.Size{Rows: rows, Cols: cols} && size != puzzle.Size{Rows: cols, Cols: rows}
}

// checkKeyLike says what is wrong if a title looks like a key or a rule.
func (r *reader) checkKeyLike(t scan.Token) error {
	if t.Class == scan.Claimed {
		return nil
	}
	text := bytes.ToLower(r.text.Plain(t))
	word, value := cutKey(text)
	word = strings.TrimFunc(word, func(c rune) bool { return !unicode.IsLetter(c) })
	if hasValue := value != "" && t.Class != scan.Code; hasValue {
		if i := slices.IndexFunc(keyNames, func(key string) bool { return isNear(word, key) }); i >= 0 {
			return r.fault(t, words.Error("read.key-mistyped", "word", brief(word), "key", keyNames[i]))
		}
		isOneWord, isAddress := word != "" && !strings.Contains(word, " "), strings.HasPrefix(value, "//")
		if r.found.Packed && isOneWord && !isAddress {
			return r.fault(t, words.Error("read.key-unknown", "word", brief(word), "keys", words.All(keyNames...)))
		}
	}
	if holdsRule(text, t.Class == scan.Code) {
		return r.fault(t, words.Error("read.rule-astray"))
	}
	return nil
}

var setting = scan.Pattern(`(\w+)["']?\s*([:=])\s*(["'\d]|true)?`)

// holdsRule reports whether a text sets a rule, as "aim: on" and "rules wrap" do.
func holdsRule(text []byte, isCode bool) bool {
	names, fields := []string{"rules"}, strings.FieldsFunc(string(text), isApart)
	candidates := []string{strings.Join(fields, "=")}
	if n := len(fields); n > 1 && (isNear(fields[0], "rules") || bytes.ContainsRune(text, ':')) {
		candidates = append(candidates, fields[n-1])
	}
	for _, kind := range kinds.All() {
		names = append(names, kind.RuleNames...)
		if slices.ContainsFunc(candidates, func(word string) bool { _, err := kind.Variant(word); return err == nil && word != "" }) {
			return true
		}
	}
	return slices.ContainsFunc(setting().FindAllSubmatch(text, -1), func(match [][]byte) bool {
		return slices.Contains(names, string(match[1])) && (match[3] != nil || !isCode && match[2][0] == '=')
	})
}

// isNear reports whether a word is a key, or one slip of the fingers away from it.
func isNear(word, key string) bool {
	if word == "" || word[0] != key[0] && word[1:] == key[1:] { // "game" is no "name"
		return false
	}
	for word != "" && key != "" && word[0] == key[0] {
		word, key = word[1:], key[1:]
	}
	for word != "" && key != "" && word[len(word)-1] == key[len(key)-1] {
		word, key = word[:len(word)-1], key[:len(key)-1]
	}
	swapped := len(word) == 2 && len(key) == 2 && word[0] == key[1] && word[1] == key[0]
	return len(word) <= 1 && len(key) <= 1 || swapped
}
