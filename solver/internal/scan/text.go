// Package scan cuts a text, as people save it, into tokens.
//
// A token is a row of symbols, a line of words, or a line that the caller has
// claimed. The notation is gone by then: an array in a program, a table and
// plain lines all give the same rows. What the rows mean is not decided here.
package scan

import (
	"bufio"
	"bytes"
	"io"
	"unicode"
	"unicode/utf8"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"crosswise/solver/words"
)

// The limits of a text.
const (
	maxBytes  = 64 << 20
	maxLines  = 2_000_000
	maxTitles = 1000 // lines of words in a row
	maxDepth  = 32   // of brackets
)

// An InputError says what is wrong with a text, and where.
type InputError struct {
	// Line and Column count from 1. They are 0 for a fault that has no place.
	Line, Column int
	Err          error
}

func (e *InputError) Error() string {
	if e.Line == 0 {
		return e.Err.Error()
	}
	return words.New("read.place", "line", e.Line, "column", e.Column, "fault", e.Err).String()
}

// Words is Error for a page, in any language.
func (e *InputError) Words() words.Message {
	if e.Line == 0 {
		return words.Of(e.Err)
	}
	return words.New("read.line", "line", e.Line, "fault", e.Err)
}

func (e *InputError) Unwrap() error { return e.Err }

// Decode reads UTF-8, or UTF-16 with a byte-order mark. It shows the first whole
// lines to admit, which can refuse the text before the rest has arrived.
func Decode(r io.Reader, admit func(head []byte) error) ([]byte, error) {
	limited := &io.LimitedReader{R: r, N: maxBytes + 1}
	decoded := bufio.NewReaderSize(transform.NewReader(bufio.NewReaderSize(limited, 64<<10), encoding.BOMOverride(transform.Nop)), 256)
	if _, err := decoded.Peek(1); err != nil && err != io.EOF {
		return nil, err
	}
	head, _ := decoded.Peek(decoded.Buffered())
	if err := admit(head[:bytes.LastIndexAny(head, "\n\r")+1]); err != nil {
		return nil, err
	}
	text, err := io.ReadAll(decoded)
	if limited.N == 0 {
		return nil, &InputError{Err: words.Error("read.too-long", "limit", maxBytes>>20)}
	}
	return text, err
}

// A Text is a text in tokens.
type Text struct {
	Tokens []Token
	symbols
	plain []byte
}

// ErrorAt returns an error that points at an offset of the text.
func (t *Text) ErrorAt(offset int32, err error) error {
	before := t.plain[:offset]
	line := before[bytes.LastIndexByte(before, '\n')+1:]
	return &InputError{Line: bytes.Count(before, []byte("\n")) + 1, Column: utf8.RuneCount(line) + 1, Err: err}
}

var pictureHead = Pattern(`^(?s)(.PNG\n|GIF8[79]a|\x{FFFD}{3}.{3}(JFIF|Exif)|\x{FFFD}{4}\x00|RIFF.{2,4}WEBP|.{4}ftyp)`)

// CheckEncoding says what the text is, if it is not plain text. That is the
// cause of whatever else seems wrong with it.
func (t *Text) CheckEncoding() error {
	switch i := bytes.IndexFunc(t.plain, func(r rune) bool { return r == 0 || r == utf8.RuneError }); {
	case bytes.HasPrefix(t.plain, []byte(`{\rtf`)):
		return words.Error("read.rich-text")
	case i < 0:
		return nil
	case pictureHead().Match(t.plain):
		return words.Error("read.picture")
	default:
		return t.ErrorAt(int32(i), words.Error("read.encoding"))
	}
}

// frame stands for any line that is drawn round a table's cells.
const frame = '\x1f'

var unquoted = Pattern(`(?m)^([^>\n]|>\S)`)

// plainText gives each character one spelling, but for the lines that are claimed.
// It keeps every line and column, so that places are those of the text as written.
func plainText(text []byte, claim func(line []byte) bool) []byte {
	if bytes.IndexByte(text, '\r') >= 0 {
		text = bytes.ReplaceAll(bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
	}
	if isQuoted := bytes.HasPrefix(text, []byte("> ")) && !unquoted().Match(text); isQuoted {
		text = bytes.ReplaceAll(append([]byte(" "), text[1:]...), []byte("\n>"), []byte("\n "))
	}
	if isASCII := utf8.Valid(text) && utf8.RuneCount(text) == len(text); isASCII {
		return text
	}
	plain := make([]byte, 0, len(text))
	for line := range bytes.Lines(text) {
		if has := traitsOf(line); has&wide != 0 && (has&letter == 0 || !claim(line)) {
			line = bytes.Map(plainCharacter, line)
		}
		plain = append(plain, line...)
	}
	return plain
}

func plainCharacter(r rune) rune {
	const zeroWidthSpace, byteOrderMark = '\u200b', '\ufeff'
	switch {
	case r < utf8.RuneSelf:
		return r
	case r == '‘', r == '’', r == '“', r == '”':
		return '\''
	case r == '│', r == '┃', r == '║':
		return '|'
	case r == '、', r == '،':
		return ','
	case r == '؛':
		return ';'
	case '！' <= r && r <= '～': // the full-width forms of ASCII
		return r - '！' + '!'
	case '─' <= r && r <= '╰':
		return frame
	case unicode.IsSpace(r), r == zeroWidthSpace, r == byteOrderMark, unicode.Is(unicode.Bidi_Control, r):
		return ' '
	}
	return words.LatinDigit(r)
}
