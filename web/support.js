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

/** @param {string} reason Names the sentence that the loading screen shows in place of its progress bar. */
function giveUp(reason) {
  document.documentElement.setAttribute("data-trouble", reason);
}
