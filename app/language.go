package app

import (
	"crosswise/app/internal/core/prefs"
	"crosswise/app/internal/core/route"
	"crosswise/app/internal/platform/dom"
	"crosswise/app/internal/platform/loader"
	"crosswise/app/internal/say"
	"crosswise/app/internal/widget/menu"
)

// languageChoice follows the setting, which is a tag, or "" for the browser's
// language. A choice is saved only once its language has arrived.
type languageChoice struct {
	setting string // as it was last seen
	wanted  string // the latest choice, which outranks an earlier one that arrives later
	failed  bool   // it could not be fetched
}

// newSettings returns the dialog, with no word of an earlier failure.
func (s *shell) newSettings() menu.Settings {
	s.language.failed = false
	return menu.Settings{Prefs: prefs.Of(s.store), Changed: s.synced, ChooseLanguage: s.chooseLanguage, LanguageFailed: &s.language.failed}
}

// followLanguage takes up a setting that another tab or an import has changed.
func (s *shell) followLanguage() {
	if setting := prefs.Of(s.store).Language().Get(); setting != s.language.setting {
		s.language.setting = setting
		s.chooseLanguage(setting)
	}
}

// chooseLanguage fetches a language, and then saves the choice and rewords the page.
func (s *shell) chooseLanguage(choice string) {
	s.language.wanted, s.language.failed = choice, false
	loader.LoadLanguage(s.page, choice, func(language loader.Language, err error) {
		if choice != s.language.wanted {
			return
		}
		if err != nil {
			s.language.failed = true
			return
		}
		if choice != s.language.setting {
			s.language.setting = choice
			prefs.Of(s.store).Language().Set(choice)
			s.synced()
		}
		if !language.InUse() {
			language.Use()
			say.Use(loader.Words())
			s.reopen()
		}
	})
}

// reopen makes the screen anew, after a redraw without it, so that no element
// and no component keeps its old words.
func (s *shell) reopen() {
	_, inSettings := s.dialog.(menu.Settings)
	s.Close()
	s.screenScope.End()
	s.screen, s.spoken = nil, ""
	dom.AfterRedraw(s.ctx, func() {
		s.page.Do(func() {
			s.show(route.Parse(s.address.fragment))
			if inSettings {
				s.Open(s.newSettings())
			}
		})
	})
}
