package link

import (
	"encoding/base64"
	"encoding/binary"
	"math"
	"slices"
	"strings"

	"crosswise/solver/puzzle"
)

// parts are what a fragment holds between its version and its check value. They
// are taken off the front in the order in which they were added.
type parts []string

// A part that may be missing begins with a letter that is no hexadecimal digit.
const (
	rulePart     = "v"
	positionPart = "p"
	levelPart    = "l"
	titlePart    = "t"
	authorPart   = "s"
	kindPart     = "k"
	chapterPart  = "h"
	notePart     = "n"
	noHelpPart   = "x"
	playerPart   = "u"
	scorePart    = "i"
	movesPart    = "m"
	packIDPart   = "o"
	crossesPart  = "q"
	textPart     = "y"
)

// Any link but a puzzle's says what it holds, where a puzzle's has its size.
const (
	packPart       = "pack"
	resultPart     = "result"
	handInPart     = "hand-in"
	submissionPart = "answer"
)

func (p *parts) add(part string) { *p = append(*p, part) }

// next returns the first part, or "" if none is left.
func (p *parts) next() string {
	if len(*p) == 0 {
		return ""
	}
	return (*p)[0]
}

// take removes the first part if it has a prefix, and returns the rest of it.
func (p *parts) take(prefix string) (rest string, ok bool) {
	rest, ok = strings.CutPrefix(p.next(), prefix)
	if !ok || len(*p) == 0 {
		return "", false
	}
	*p = (*p)[1:]
	return rest, true
}

func (p *parts) addLevel(level puzzle.Level) {
	if slices.Contains(puzzle.AllLevels(), level) {
		p.add(levelPart + string(level[:1]))
	}
}

func (p *parts) takeLevel() puzzle.Level {
	initial, _ := p.take(levelPart)
	for _, level := range puzzle.AllLevels() {
		if initial == string(level[:1]) {
			return level
		}
	}
	return puzzle.Unrated
}

func (p *parts) addText(prefix, text string, limit int) {
	text = OneLine(text, limit)
	if text != "" {
		p.add(prefix + base64.RawURLEncoding.EncodeToString([]byte(text)))
	}
}

func (p *parts) takeText(prefix string) string {
	code, _ := p.take(prefix)
	text, _ := base64.RawURLEncoding.DecodeString(code) // a fault shows when the link is spelled again
	return string(text)
}

func (p *parts) addNumbers(prefix string, numbers ...int) {
	var data []byte
	for _, n := range numbers {
		data = binary.AppendUvarint(data, uint64(n))
	}
	p.add(prefix + base64.RawURLEncoding.EncodeToString(data))
}

// takeNumbers reads no more than limit numbers, none of them negative. A fault
// shows when the link is spelled again.
func (p *parts) takeNumbers(prefix string, limit int) (numbers []int) {
	code, _ := p.take(prefix)
	code = code[:min(len(code), 2*binary.MaxVarintLen32*limit)]
	data, _ := base64.RawURLEncoding.DecodeString(code)
	for len(numbers) < limit {
		n, length := binary.Uvarint(data)
		if length <= 0 || n > math.MaxInt32 {
			break
		}
		numbers, data = append(numbers, int(n)), data[length:]
	}
	return numbers
}
