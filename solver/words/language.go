package words

import (
	"slices"
	"strconv"
	"strings"
	"time"
)

// A Language turns messages into text.
type Language struct {
	Locale
	// Translate returns a key's message in the catalogue's format, or "" to leave
	// it in English.
	Translate func(key string) string
	// Plural returns a number's category, such as "one" or "other".
	Plural func(n int) string
	// Number writes a number with its digits in groups.
	Number func(n int) string
	// List joins texts with "and", or if either is set with "or".
	List func(texts []string, either bool) string
	// Date writes the day of a time, as its own zone has it.
	Date func(t time.Time, style DateStyle) string
	// Manners choose among wordings: with the manner "lights", the message
	// KEY@lights takes the place of KEY.
	Manners []string
	// Unmarked leaves out the marks of direction, which a terminal might show.
	Unmarked bool

	hasDots bool // see Pseudo
}

// A DateStyle says which parts of a date to write. Its value is its English layout.
type DateStyle string

// The styles.
const (
	DayMonth        DateStyle = "2 January"
	WeekdayDayMonth DateStyle = "Monday 2 January"
	DayMonthYear    DateStyle = "2 January 2006"
	MonthYear       DateStyle = "January 2006"
	Weekday         DateStyle = "Monday"
	ShortWeekday    DateStyle = "Mon"
)

// English needs no help from a browser.
var English = Language{
	Locale:    Locales()[0],
	Unmarked:  true,
	Translate: func(string) string { return "" },
	Plural: func(n int) string {
		if n == 1 {
			return "one"
		}
		return "other"
	},
	Number: func(n int) string {
		digits := strconv.Itoa(n)
		for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
			digits = digits[:i] + "," + digits[i:]
		}
		return digits
	},
	Date: func(t time.Time, style DateStyle) string { return t.Format(string(style)) },
	List: func(texts []string, either bool) string {
		last := len(texts) - 1
		if last < 1 {
			return strings.Join(texts, "")
		}
		word := " and "
		if either {
			word = " or "
		}
		return strings.Join(texts[:last], ", ") + word + texts[last]
	},
}

// Say returns a message as text. It panics if the catalogue has no such key.
func (l Language) Say(m Message) string {
	switch m.Key {
	case "":
		return ""
	case allKey, eitherKey:
		texts := make([]string, len(m.Args))
		for i, a := range m.Args {
			texts[i] = l.value(a)
		}
		return l.List(texts, m.Key == eitherKey)
	}
	var text strings.Builder
	l.write(&text, l.pattern(m.Key), m.Args)
	if l.RightToLeft {
		return isolateFormulas(text.String())
	}
	return text.String()
}

func (l Language) value(a arg) string { return l.Isolate(a.Text) + l.Say(a.Message) }

func (l Language) pattern(key string) pattern {
	for _, manner := range l.Manners {
		if source := l.source(key + "@" + manner); source != "" {
			return parsed(source)
		}
	}
	source := l.source(key)
	if source == "" {
		panic("words: the catalogue has no " + key)
	}
	return parsed(source)
}

func (l Language) source(key string) string {
	if translated := l.Translate(key); translated != "" {
		return translated
	}
	return english(key)
}

func (l Language) write(text *strings.Builder, p pattern, args []arg) {
	for _, piece := range p {
		if piece.arg == "" {
			text.WriteString(l.spell(piece.text))
			continue
		}
		a := args[slices.IndexFunc(args, func(a arg) bool { return a.Name == piece.arg })]
		n, _ := strconv.Atoi(a.Text) // a test holds the arguments to their types
		switch piece.format {
		case "number":
			text.WriteString(l.Number(n))
		case "plural":
			l.write(text, piece.choose("="+a.Text, l.Plural(n)), args)
		case "select":
			l.write(text, piece.choose(a.Text), args)
		default:
			text.WriteString(l.value(a))
		}
	}
}
