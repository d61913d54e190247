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
  const tag = [choice, ...navigator.languages].map((wanted) => tags.find((ours) => serves(ours, wanted))).find(Boolean);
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
 * Reports whether a tag of ours serves one that is wanted: de serves de-AT, but zh-Hans not zh-TW.
 * @param {string} ours
 * @param {string} wanted
 */
function serves(ours, wanted) {
  const [language, script] = ours.split("-");
  try {
    // The first Intl.Locale is slow to make, so only a script is worth one.
    return wanted.toLowerCase().split("-")[0] === language && (!script || new Intl.Locale(wanted).maximize().script === script);
  } catch {
    return false; // It is no tag.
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
