package words

// A Locale is a language that the catalogue has a folder for.
type Locale struct {
	// Tag names the folder, and is the language's BCP 47 tag.
	Tag string
	// Name is what its speakers call it, which no other language translates.
	Name        string
	RightToLeft bool
}

// Locales lists the page's languages, with English first.
func Locales() []Locale {
	return []Locale{
		{Tag: "en", Name: "English"},
		{Tag: "de", Name: "Deutsch"},
		{Tag: "es", Name: "Español"},
		{Tag: "ru", Name: "Русский"},
		{Tag: "ar", Name: "العربية", RightToLeft: true},
		{Tag: "ja", Name: "日本語"},
		{Tag: "zh-Hans", Name: "简体中文"},
	}
}
