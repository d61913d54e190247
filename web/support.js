// Tells the player of a browser that cannot run the page. It is a script of its
// own, in ES5, so that it runs where the loader would not even parse.

/* exported supported */

/** Whether the loader may go on. */
var supported = (function () {
  /** Each of these is the last that one of the three engines learnt. */
  var recent = "OffscreenCanvas" in window && "CSS" in window &&
    CSS.supports("color", "color-mix(in srgb, red, blue)") && CSS.supports("selector(:has(a))");
  if (recent && "WebAssembly" in window) {
    return true;
  }
  var text = /** @type {HTMLElement} */ (document.getElementById("loading-text"));
  var bar = /** @type {HTMLElement} */ (document.getElementById("loading-bar"));
  text.setAttribute("role", "alert");
  text.textContent = recent
    ? "Crosswise needs WebAssembly, which this browser has turned off."
    : "This browser is too old for Crosswise, which needs Safari 16.4, Chrome 111 or Firefox 121, or later.";
  /** @type {Node} */ (bar.parentNode).removeChild(bar);
  return false;
})();
