package main

import (
	"encoding/json"
	"errors"

	"crosswise/app"
	"crosswise/solver/words"
	"crosswise/solver/words/catalogue"
)

// addTranslations adds a file for each language but English, which is built in.
// It returns their addresses by tag, as JSON.
func (s *site) addTranslations() string {
	urls := map[string]string{}
	for _, locale := range words.Locales()[1:] {
		file, err := translation(locale)
		s.err = errors.Join(s.err, err)
		name := "words-" + locale.Tag + ".json"
		s.addAsset(name, file)
		urls[locale.Tag] = s.urls[name]
	}
	list, _ := json.Marshal(urls) // which cannot fail on strings
	return string(list)
}

// translation returns what web/globals.d.ts calls a Language.
func translation(locale words.Locale) ([]byte, error) {
	messages, err := catalogue.Messages(locale.Tag)
	if err != nil {
		return nil, err
	}
	// The loading screens count nothing, so they need no plurals from a browser.
	language := words.English
	language.Locale, language.Translate = locale, func(key string) string { return messages[key] }
	dir := "ltr"
	if locale.RightToLeft {
		dir = "rtl"
	}
	return json.Marshal(map[string]any{
		"tag": locale.Tag, "dir": dir, "title": language.Say(words.New("site.title")),
		"screens": app.Screens(language), "messages": messages,
	})
}
