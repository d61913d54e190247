// Gives the loading screen the colours, switches and language that the player chose.
// It runs before the first paint, and the settings themselves are too slow to
// read for that, so Go leaves it a note of what it last set.

try {
  // An embedded puzzle has a look of its own, and leaves storage alone.
  const framed = document.documentElement.toggleAttribute("data-framed", /^#embed\b/.test(location.hash));
  /** @type {Record<string, string>} The value for each "selector attribute". */
  const note = framed ? {} : JSON.parse(localStorage.getItem("crosswise look") ?? "{}");
  for (const [where, value] of Object.entries(note)) {
    const [selector, attribute] = where.split(" ");
    document.querySelector(selector)?.setAttribute(attribute, value);
  }
} catch {
  // Where storage is blocked, the loading screen keeps its usual look.
}

try {
  // A page that came from the service worker loads at once, and needs less of a loading screen.
  document.documentElement.toggleAttribute("data-returning", navigator.serviceWorker.controller !== null);
} catch {
  // There is no service worker over plain HTTP, and in a sandboxed frame even looking throws.
}
