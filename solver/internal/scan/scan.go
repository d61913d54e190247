package scan

import (
	"bytes"

	"crosswise/solver/words"
)

type scanner struct {
	*Text
	claim func(line []byte) bool
	err   error

	gap        Gap // before the next token
	lines      int
	titles     int   // the latest tokens that were all words
	narrow     int   // the latest tokens that each had one symbol
	open       []int // the offsets of the brackets that are open
	hasList    bool
	hasBars    bool
	dashIsCell bool // of a table
}

var errTooManyLines = words.Error("read.too-many-lines", "limit", maxLines)

var dashInTable = Pattern(`\| ?-1? ?\|.*[^-|\s:]|[^-|\s:].*\| ?-1? ?\|`)

// Scan cuts a text into tokens. A line that may be a key or an address is first
// shown to claim.
func Scan(text []byte, claim func(line []byte) bool) (*Text, error) {
	s := scanner{Text: &Text{plain: plainText(text, claim)}, claim: claim}
	s.hasBars = bytes.IndexByte(s.plain, '|') >= 0
	s.dashIsCell = s.hasBars && dashInTable().Match(s.plain[:min(len(s.plain), 64<<10)])
	for at := 0; at < len(s.plain) && s.err == nil; at++ {
		if s.plain[at] == '\n' {
			s.gap = max(s.gap, Blank)
		} else {
			at = s.line(at)
		}
	}
	if len(s.open) > 0 && s.hasList {
		s.fail(s.open[len(s.open)-1], words.Error("read.open-bracket"))
	}
	return s.Text, s.err
}

func (s *scanner) fail(offset int, err error) {
	if s.err == nil {
		s.err = s.ErrorAt(int32(offset), err)
	}
}

func (s *scanner) lineEnd(at int) int {
	rest, _, _ := bytes.Cut(s.plain[at:], []byte("\n"))
	return at + len(rest)
}

// line scans the line at an offset, and returns where it stopped.
func (s *scanner) line(start int) int {
	if end := s.column(start); end > start {
		return end
	}
	end := s.lineEnd(start)
	line := s.plain[start:end]
	has := traitsOf(line)
	mayBeClaimed := has&(mark|wide) != 0 && has&letter != 0 && len(s.open) == 0
	s.lines++
	switch {
	case s.lines > maxLines:
		s.fail(start, errTooManyLines)
	case mayBeClaimed && s.claim(line):
		s.emit(Token{Class: Claimed, Cells: line, At: int32(end - len(bytes.TrimLeft(line, " \t"))), end: int32(end)})
	case has&bracket != 0 || len(s.open) > 0:
		return s.code(start, end)
	default:
		isRule := s.hasBars && s.skipsRule(line)
		if !isRule {
			s.fenced(start, end, has)
		}
	}
	return end
}

// column takes lines of one symbol as a single token, once there have been more
// of them than any board has rows. It returns where they end.
func (s *scanner) column(start int) (end int) {
	const mostRows = 4100
	text := s.plain[start:]
	isCell := func() bool { return len(text) > 1 && text[1] == '\n' && byteTraits[text[0]]&(separator|wide) == 0 }
	if s.narrow <= mostRows || !isCell() {
		return start
	}
	for isCell() {
		text = text[2:]
	}
	end = len(s.plain) - len(text) - 1
	cells := make([]byte, (end-start+1)/2)
	for i := range cells {
		cells[i] = s.plain[start+2*i]
	}
	s.emit(Token{Cells: cells, At: int32(start), end: int32(end), Fields: 1, Column: true})
	return end
}

// skipsRule reports whether a line is drawn across a table. Below a header that
// is blank or names the columns, it drops that too.
func (s *scanner) skipsRule(line []byte) bool {
	if len(bytes.Trim(line, "-=+:| \t")) > 0 || !bytes.ContainsAny(line, "-=") || bytes.Contains(line, []byte("+ ")) {
		return false
	}
	last := len(s.Tokens) - 1
	isDrawn := bytes.Contains(line, []byte("--")) || bytes.Contains(line, []byte("=="))
	if underHeader := last >= 0 && s.beginsTable(last); !underHeader {
		return isDrawn
	}
	if header := s.Tokens[last]; len(s.Plain(header)) == 0 || header.Grouped() {
		s.Tokens, s.gap = s.Tokens[:last], header.Gap
		return true
	}
	return isDrawn || !s.dashIsCell // a row of dashes looks like the rule below a header
}

// beginsTable reports whether token i is the first line of a table.
func (s *scanner) beginsTable(i int) bool {
	continuesTable := i > 0 && s.Tokens[i-1].Listed && s.Tokens[i].Gap == None
	return s.Tokens[i].Listed && !continuesTable
}

// fenced scans a line that may begin or end a block of code in Markdown, or begin
// with the word "Row".
func (s *scanner) fenced(start, end int, has traits) {
	line := bytes.TrimSpace(s.plain[start:end])
	opens := bytes.HasPrefix(line, []byte("```")) || bytes.HasPrefix(line, []byte("~~~"))
	if opens || bytes.HasSuffix(line, []byte("~~~")) {
		start = end - len(bytes.TrimLeft(s.plain[start:end], " \t`~"))
		end = start + len(bytes.TrimRight(s.plain[start:end], " \t`~"))
	}
	if word, number, _ := bytes.Cut(line, []byte(" ")); bytes.EqualFold(word, []byte("row")) && traitsOf(number[:min(len(number), 1)]) == digit {
		start += bytes.Index(s.plain[start:end], word) + len(word)
	}
	token := s.row(start, end, has, false)
	isSentence := token.Class == Words && token.Fields != 1
	switch {
	case token.Width() == 0 && bytes.IndexByte(line, frame) < 0:
		s.gap = max(s.gap, Blank)
	case opens && string(token.Cells) == "txt": // too like a row to be left in doubt
	case opens && traitsOf(token.Cells[:min(token.Width(), 1)])&letter != 0 && token.Fields == 1:
		token.Class, token.Fenced = Words, true // it may name the block's language
		s.emit(token)
	case has&mark != 0 && !isSentence && hasRowsBetweenSlashes(token.Cells):
		s.gap = Apart
		for part := range bytes.SplitSeq(s.plain[start:end], []byte("/")) {
			s.emit(s.row(start, start+len(part), has, true))
			start += len(part) + 1
		}
		s.gap = Apart
	default:
		s.emit(token)
	}
}

// hasRowsBetweenSlashes tells "110/001/010" from a row in which a slash is a symbol.
func hasRowsBetweenSlashes(cells []byte) bool {
	slashes := bytes.Count(cells, []byte("/"))
	return slashes > 0 && len(cells) > 2*slashes+1 && !bytes.Contains([]byte("/"+string(cells)+"/"), []byte("//"))
}

func (s *scanner) emit(token Token) {
	if token.Width() == 0 && token.Class != Code {
		return
	}
	token.Gap, s.gap = s.gap, None
	s.Tokens = append(s.Tokens, token)
	s.titles, s.narrow = s.titles+1, s.narrow+1
	if token.Class != Words {
		s.titles = 0
	}
	if token.Width() > 1 && !token.Column {
		s.narrow = 0
	}
	if len(s.Tokens) > maxLines {
		s.fail(int(token.At), errTooManyLines)
	}
	if s.titles > maxTitles {
		s.fail(int(token.At), words.Error("read.too-many-titles", "limit", maxTitles))
	}
}
