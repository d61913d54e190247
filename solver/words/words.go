// Package words holds every sentence that a person reads.
//
// Code never builds a sentence. It makes a [Message], which is a key with named
// arguments, and that is plain data: it can be compared, stored, or sent from a
// worker. A [Language] turns it into text. Printed with fmt, it is English.
//
// The catalogue is in catalogue/LANGUAGE/AREA.json, and a key is AREA.NAME. Its
// messages are in ICU MessageFormat; docs/words.md says how to write them.
package words

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
)

// A Message is something to say. The zero Message says nothing.
type Message struct {
	Key  string `json:"key,omitzero"`
	Args []arg  `json:"args,omitzero"`
}

// An arg is a text, a number's digits, or another message.
type arg struct {
	Name    string  `json:"name,omitzero"`
	Text    string  `json:"text,omitzero"`
	Message Message `json:"message,omitzero"`
}

// worded is a value that has words of its own, as a cell of a grid does.
type worded interface{ Words() Message }

// New returns the message with a key. Names and values follow in turn, as in
// log/slog. A value is a string, an integer, a bool, an error, a Message, or
// has a method Words that returns one.
func New(key string, namesAndValues ...any) Message {
	m := Message{Key: key}
	for pair := range slices.Chunk(namesAndValues, 2) {
		m.Args = append(m.Args, newArg(pair[0].(string), pair[1]))
	}
	return m
}

func newArg(name string, value any) arg {
	switch value := value.(type) {
	case Message:
		return arg{Name: name, Message: value}
	case worded:
		return arg{Name: name, Message: value.Words()}
	case error:
		return arg{Name: name, Message: Of(value)}
	case bool:
		return arg{Name: name, Text: strconv.FormatBool(value)}
	}
	switch v := reflect.ValueOf(value); {
	case v.Kind() == reflect.String:
		return arg{Name: name, Text: v.String()}
	case v.CanInt(), v.CanUint():
		return arg{Name: name, Text: fmt.Sprintf("%d", value)}
	}
	panic(fmt.Sprintf("words: the argument %s is a %T", name, value))
}

// The keys of the messages that hold a list, which no catalogue words.
const (
	allKey    = "and"
	eitherKey = "or"
)

// All lists values, as in "a, b and c".
func All[T any](values ...T) Message { return list(allKey, values) }

// Either lists values, as in "a, b or c".
func Either[T any](values ...T) Message { return list(eitherKey, values) }

func list[T any](key string, values []T) Message {
	m := Message{Key: key}
	for _, value := range values {
		m.Args = append(m.Args, newArg("", value))
	}
	return m
}

// Join puts whole sentences one after another, and leaves out zero Messages.
func Join(sentences ...Message) Message {
	return fold(sentences, func(first, second Message) Message { return New("common.sentences", "first", first, "second", second) })
}

// Facts is [Join] for short facts that are no sentences, as in "5×5 · easy".
func Facts(facts ...Message) Message {
	return fold(facts, func(first, second Message) Message { return New("common.facts", "first", first, "second", second) })
}

func fold(messages []Message, pair func(first, second Message) Message) (all Message) {
	for _, next := range messages {
		switch {
		case all.IsZero():
			all = next
		case !next.IsZero():
			all = pair(all, next)
		}
	}
	return all
}

// IsZero reports whether the message says nothing.
func (m Message) IsZero() bool { return m.Key == "" }

// String returns the message in English.
func (m Message) String() string { return English.Say(m) }

// Error is [New] for an error, whose text is English. It wraps the values that
// are errors.
func Error(key string, namesAndValues ...any) error {
	f := &failure{message: New(key, namesAndValues...)}
	for _, value := range namesAndValues {
		if cause, ok := value.(error); ok {
			f.causes = append(f.causes, cause)
		}
	}
	return f
}

// Err returns the message as an error, or nil if it is zero.
func (m Message) Err() error {
	if m.IsZero() {
		return nil
	}
	return &failure{message: m}
}

type failure struct {
	message Message
	causes  []error
}

func (f *failure) Error() string   { return f.message.String() }
func (f *failure) Words() Message  { return f.message }
func (f *failure) Unwrap() []error { return f.causes }

// Of returns what an error says. One that has no words, such as the system's,
// is quoted.
func Of(err error) Message {
	var w worded
	switch {
	case err == nil:
		return Message{}
	case errors.As(err, &w):
		return w.Words()
	}
	return New("common.unexpected", "detail", err.Error())
}
