package loader

import (
	"slices"

	"github.com/maxence-charriere/go-app/v9/pkg/app"

	"crosswise/app/internal/core/memo"
	"crosswise/app/internal/core/scope"
	"crosswise/app/internal/platform/dom"
	"crosswise/solver/words"
)

// A Language is one that web/language.js has loaded.
type Language struct{ file app.Value }

// LoadLanguage fetches the language with a tag, or for "" the browser's.
func LoadLanguage(owner scope.Owner, tag string, done func(Language, error)) {
	start := func() app.Value { return script().Call("loadLanguage", tag) }
	dom.Await(owner, start, func(file app.Value, err error) { done(Language{file}, err) })
}

// InUse reports whether it is the document's language.
func (l Language) InUse() bool { return l.file.Get("tag").Equal(script().Get("language").Get("tag")) }

// Use makes it the document's language.
func (l Language) Use() { script().Call("useLanguage", l.file) }

// Words returns the document's language. Its messages stay where the browser
// has parsed them, and each is copied when it is first said.
func Words() words.Language {
	file, locales := script().Get("language"), words.Locales()
	tag, messages := file.Get("tag").String(), file.Get("messages")
	language := dom.Intl(locales[slices.IndexFunc(locales, func(l words.Locale) bool { return l.Tag == tag })])
	language.Translate = memo.Func(func(key string) string {
		if message := messages.Get(key); message.Truthy() {
			return message.String()
		}
		return ""
	})
	if app.Window().Get("navigator").Get("language").String() == "en-XA" {
		return language.Pseudo()
	}
	return language
}
