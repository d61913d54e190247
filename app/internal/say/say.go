// Package say puts messages into the player's language.
package say

import "crosswise/solver/words"

// language is the page's. Until Use it is English, as in tests.
var language = words.English

// Use sets the language of all that is said from now on.
func Use(l words.Language) { language = l }

// Text returns the message with a key, as [words.New] takes it.
func Text(key string, namesAndValues ...any) string {
	return Message(words.New(key, namesAndValues...))
}

// Message returns a message as text.
func Message(m words.Message) string { return language.Say(m) }

// Error returns what an error says, and nothing for nil.
func Error(err error) string { return Message(words.Of(err)) }
