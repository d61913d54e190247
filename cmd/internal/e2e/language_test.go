//go:build unix

package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"crosswise/solver/words"
	"crosswise/solver/words/catalogue"
)

// speaking returns a new player whose browser asks for some languages.
func speaking(t *testing.T, tags ...string) player {
	p := player{newPage(t), t}
	setLanguages(p, tags...)
	return p
}

func setLanguages(p player, tags ...string) {
	list, err := json.Marshal(tags)
	must(p.t, err)
	p.BeforeLoad(fmt.Sprintf(`Object.defineProperty(navigator, "languages", { value: %s, configurable: true })`, list))
}

// wording returns a language's messages, by their keys.
func wording(t *testing.T, tag string) map[string]string {
	messages, err := catalogue.Messages(tag)
	must(t, err)
	return messages
}

func (p player) wantLanguage(tag string) {
	p.t.Helper()
	p.WaitStarted()
	p.Wait(fmt.Sprintf(`document.documentElement.lang === %q`, tag))
	p.Find("button", wording(p.t, tag)["menu.title"]).Wait()
}

func (p player) openSettings(tag string) {
	p.t.Helper()
	p.Click("button", wording(p.t, tag)["menu.title"])
	p.Click("button", wording(p.t, tag)["menu.settings"])
}

// translationsSent lists the languages whose files a host has sent.
func translationsSent(h *host) (tags []string) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for path := range h.sent {
		if match := like(`/words-([\w-]+)-\w+\.json`).FindStringSubmatch(path); match != nil {
			tags = append(tags, match[1])
		}
	}
	return tags
}

func TestTheBrowsersLanguagesPickOne(t *testing.T) {
	t.Parallel()
	p := visit(t, server.URL)
	for wanted, want := range map[string]string{
		"de-AT": "de", "es-419 de": "es", "fr ja en": "ja", "en-US ru": "en", "zh": "zh-Hans", "zh-CN": "zh-Hans",
		"zh-TW": "en", "ar-EG": "ar", "fr": "en", "no_tag RU": "ru",
	} {
		got := p.Eval(fmt.Sprintf(`Object.defineProperty(navigator, "languages", { value: %q.split(" "), configurable: true }),
			crosswise.loadLanguage("").then((language) => language.tag)`, wanted)).Str()
		if got != want {
			t.Errorf("%s gets %s, want %s", wanted, got, want)
		}
	}
}

func TestOnlyTheVisitorsLanguageArrivesAndStaysThroughAnUpdate(t *testing.T) {
	t.Parallel()
	h := newHost(t, proxy(t, server))
	p := speaking(t, "ja")
	p.Open(h.URL)
	waitOffline(p.Page)
	p.wantLanguage("ja")

	// The new version must fetch the language, and not find it under the same name.
	p.Eval(`caches.keys().then(([name]) => caches.open(name)).then(async (cache) => {
		const { url } = (await cache.keys()).find(({ url }) => url.includes("words-"));
		await cache.put(url.replace(/\w+\.json/, "older.json"), await cache.match(url));
		await cache.delete(url);
	})`)
	h.deploy(nextSite(t))
	comeBack(p.Page)
	p.Wait(`crosswise.updateReady`)
	if sent := translationsSent(h); !slices.Equal(sent, []string{"ja"}) {
		t.Errorf("the languages %v were sent", sent)
	}
	h.Close()
	p.Reloads(func() { p.Eval(`crosswise.applyUpdate()`) })
	p.wantLanguage("ja")
}

// everyWord is all that the page says, to the eye and to a screen reader.
const everyWord = `[document.title, document.querySelector(".shell").innerText.replace(/\d+:\d\d/, ""),
	...[...document.querySelectorAll(".shell [aria-label]")].map((e) => e.ariaLabel)].join("\n")`

func TestSettingsChangeTheLanguageInEveryTab(t *testing.T) {
	t.Parallel()
	h := newHost(t, proxy(t, server))
	p := player{visit(t, h.URL), t}
	p.openBoard(cli(t, samples["towers"], "link", "towers", "--base", h.URL))
	other := player{p.NewTab(), t}
	other.Open(h.URL)
	other.wantLanguage("en")

	p.Rod.MustActivate()
	p.openSettings("en")
	p.WaitText("no native speaker has checked")
	p.Click("button", "العربية")
	p.Find("dialog", wording(t, "ar")["menu.settings"]).Wait()
	p.Wait(`document.dir === "rtl"`)
	p.Click("button", wording(t, "ar")["shell.close"])
	p.wantLanguage("ar")
	p.Wait(`!/[a-z]{2}/i.test(` + everyWord + `.replaceAll("Crosswise", ""))`)
	other.Rod.MustActivate()
	other.wantLanguage("ar")

	// A language that cannot be fetched leaves the one that works.
	h.Close()
	p.Rod.MustActivate()
	p.AllowErrors(`ERR_|Failed to fetch`)
	p.openSettings("ar")
	p.Click("button", "Deutsch")
	p.WaitText(wording(t, "ar")["menu.language-failed"])
	p.Reload()
	p.wantLanguage("ar")
	p.openSettings("ar")
	p.Click("button", wording(t, "ar")["menu.language-automatic"])
	p.Find("dialog", "Settings").Wait()
	p.Wait(`document.dir === "ltr"`)
}

func TestALinkShowsItsGamesRulesBeforeTheWebAssembly(t *testing.T) {
	t.Parallel()
	h := newHost(t, except(proxy(t, server), ".wasm", func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }))
	for i, locale := range words.Locales() {
		game := []string{"towers", "rooks", "buns"}[i%3]
		p, says := speaking(t, locale.Tag), wording(t, locale.Tag)
		p.Open(strings.TrimSpace(cli(t, samples[game], "link", game, "--base", h.URL)))
		p.Find("heading", says[game+".title"]).Wait()
		p.Find("progressbar", says["site.coming"]).Wait()
		p.Wait(`document.querySelector(".demos").getAnimations({ subtree: true }).some((a) => a.playState === "running")`)
		if strings.Contains(p.Eval(`document.body.innerText`).Str(), says["site.variant"]) {
			t.Errorf("%s is called a variant", game)
		}
		wantInSight(p.Page, p.Find("progressbar", ""))
		p.Axe()

		p.Eval(fmt.Sprintf(`location.href = %q`, strings.TrimSpace(cli(t, samples["buns"], "link", "buns", "--rules", "wrap", "--base", h.URL))))
		p.Find("heading", says["buns.title"]).Wait()
		p.WaitText(says["site.variant"])
		p.Close()
	}
}
