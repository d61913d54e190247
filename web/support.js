// Tells the player of a browser that cannot run the page. It is a script of its
// own, in ES5, so that it runs where the loader would not even parse.

/** Each of these is the last that one of the three engines learnt. */
var recent = "OffscreenCanvas" in window && "CSS" in window &&
  CSS.supports("color", "color-mix(in srgb, red, blue)") && CSS.supports("selector(:has(a))");

/** Whether the loader may go on. */
var supported = recent && "WebAssembly" in window;
if (!supported) {
  giveUp(recent ? "no-wasm" : "too-old");
}

/** @param {string} reason Names the sentence, which the page holds, to show in place of the progress bar. */
function giveUp(reason) {
  var text = /** @type {HTMLElement} */ (document.getElementById("loading-text"));
  var bar = /** @type {HTMLElement} */ (document.getElementById("loading-bar"));
  text.setAttribute("role", "alert");
  text.textContent = text.getAttribute("data-" + reason);
  /** @type {Node} */ (bar.parentNode).removeChild(bar);
}
