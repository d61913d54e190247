// Package say puts messages into the player's language.
package say

import "crosswise/solver/words"

// language is the page's. Until Use it is English, as in tests.
var language = words.English

// Use sets the language of all that is said from now on.
func Use(l words.Language) { language = l }

// UseManners chooses among wordings from now on, as [words.Language] explains.
func UseManners(manners []string) { language.Manners = manners }

// Text returns the message with a key, as [words.New] takes it.
func Text(key string, namesAndValues ...any) string {
	return Message(words.New(key, namesAndValues...))
}

// Message returns a message as text.
func Message(m words.Message) string { return language.Say(m) }

// InManner returns a message as text in one manner, whichever are in use.
func InManner(manner string, m words.Message) string {
	l := language
	l.Manners = []string{manner}
	return l.Say(m)
}

// Isolate returns a user's text as it can stand in a line that is no message.
func Isolate(text string) string { return language.Isolate(text) }

// Locale returns that of the language. Whoever keeps text for long must see if it has changed.
func Locale() words.Locale { return language.Locale }

// RightToLeft reports whether the language runs that way.
func RightToLeft() bool { return language.RightToLeft }

// Each returns the text of each message.
func Each(messages []words.Message) []string {
	texts := make([]string, len(messages))
	for i, m := range messages {
		texts[i] = Message(m)
	}
	return texts
}

// Error returns what an error says, and nothing for nil.
func Error(err error) string { return Message(words.Of(err)) }
