// Chooses and fetches the page's language. English is built in, and each of the
// others is one file. It shares one script, and so one scope, with loader.js.

/* global download, keep */
/* exported firstLanguage, loadLanguage, useLanguage */

const build = /** @type {Build} */ (document.currentScript?.dataset);

/** The address of each translation, by its tag. */
const translations = /** @type {Record<string, string>} */ (JSON.parse(build.translations));

/** The markup that is shown without Go, in the language in use. */
const screens = /** @type {HTMLTemplateElement} */ (document.getElementById("screens"));

/** @type {Language} */
const english = { tag: "en", dir: "ltr", title: document.title, screens: screens.innerHTML, messages: {} };

/** Returns the language of the settings, or failing that the browser's, or else English. */
function firstLanguage() {
  return loadLanguage(document.documentElement.dataset.language ?? "").catch(() => loadLanguage("")).catch(() => english);
}

/**
 * @param {string} choice A tag. Anything else leaves the choice to the browser.
 * @returns {Promise<Language>}
 */
async function loadLanguage(choice) {
  const tags = [english.tag, ...Object.keys(translations)];
  const tag = [choice, ...navigator.languages].map((wanted) => tags.find((ours) => writing(ours) === writing(wanted))).find(Boolean);
  if (tag === crosswise.language.tag) {
    return crosswise.language;
  }
  const url = translations[tag ?? english.tag];
  if (!url) {
    return english;
  }
  const response = await download(url);
  const language = await response.clone().json();
  keep(url, response).catch(() => {}); // keepOffline reports a cache that fails.
  return language;
}

/**
 * Returns a tag's language and script, so that de-AT is de, but zh-TW is not zh-Hans.
 * @param {string} tag
 */
function writing(tag) {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  } catch {
    return ""; // It is no tag.
  }
}

/** @param {Language} language */
function useLanguage(language) {
  Object.assign(document.documentElement, { lang: language.tag, dir: language.dir });
  document.title = language.title;
  if (language !== crosswise.language) {
    screens.innerHTML = language.screens;
  }
  crosswise.language = language;
}
