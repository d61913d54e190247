package words

import (
	"fmt"
	"strings"
)

// A pattern is a message of the catalogue, parsed. It is this much of ICU
// MessageFormat:
//
//	{name}
//	{name, number}
//	{name, plural, =0 {…} one {# …} other {# …}}
//	{name, select, left {…} other {…}}
type pattern []piece

// A piece is either text or an argument.
type piece struct {
	text        string
	arg, format string
	cases       map[string]pattern
}

// choose returns the first of some cases that there is, or else "other".
func (p piece) choose(names ...string) pattern {
	for _, name := range names {
		if chosen, ok := p.cases[name]; ok {
			return chosen
		}
	}
	return p.cases["other"]
}

func parse(source string) (pattern, error) {
	p := parser{rest: source}
	parsed := p.pattern("")
	// ICU would take these apostrophes as quoting, which is not supported.
	quotes := strings.Contains(source, "'{") || strings.Contains(source, "'}") || strings.Contains(source, "''")
	if p.failed || p.rest != "" || quotes {
		return nil, fmt.Errorf("words: cannot parse %q", source)
	}
	return parsed, nil
}

type parser struct {
	rest   string
	failed bool
}

// pattern parses up to a closing brace. Within a plural, '#' is its argument.
func (p *parser) pattern(plural string) (parsed pattern) {
	stops := "{}"
	if plural != "" {
		stops += "#"
	}
	for {
		if text := p.until(stops); text != "" {
			parsed = append(parsed, piece{text: text})
		}
		switch {
		case p.take("#"):
			parsed = append(parsed, piece{arg: plural})
		case p.take("{"):
			parsed = append(parsed, p.argument())
		default:
			return parsed
		}
	}
}

func (p *parser) argument() piece {
	a := piece{arg: strings.TrimSpace(p.until(",}"))}
	if p.take(",") {
		a.format = strings.TrimSpace(p.until(",}"))
	}
	valid := a.format == "" || a.format == "number"
	if p.take(",") {
		plural := ""
		if a.format == "plural" {
			plural = a.arg
		}
		a.cases = map[string]pattern{}
		for name := p.until("{}"); p.take("{"); name = p.until("{}") {
			a.cases[strings.TrimSpace(name)] = p.pattern(plural)
			p.take("}")
		}
		_, hasOther := a.cases["other"]
		valid = hasOther && (a.format == "plural" || a.format == "select")
	}
	closed := p.take("}")
	p.failed = p.failed || !closed || !valid || a.arg == ""
	return a
}

// until consumes the text before any of some characters.
func (p *parser) until(stops string) string {
	end := strings.IndexAny(p.rest, stops)
	if end < 0 {
		end = len(p.rest)
	}
	text := p.rest[:end]
	p.rest = p.rest[end:]
	return text
}

func (p *parser) take(prefix string) (ok bool) {
	p.rest, ok = strings.CutPrefix(p.rest, prefix)
	return ok
}
