// Shows the screens that need no Go: one for loading, and one for a crash. Their
// markup is made by app/static.go. It shares one script with loader.js.

/* global applyUpdate, giveUp, screens */
/* exported showCrash, showFailure, showSplash, withProgress */

const bar = /** @type {HTMLProgressElement} */ (document.getElementById("loading-bar"));

/**
 * Returns a copy of a screen, or null if there is none of that name.
 * @param {string} name
 */
function screenNamed(name) {
  const found = [...screens.content.children].find((screen) => screen.getAttribute("data-screen") === name);
  return found ? /** @type {HTMLElement} */ (found.cloneNode(true)) : null;
}

/** Shows the loading screen for the address, unless Go has taken over. */
function showSplash() {
  if (!bar.isConnected) {
    return;
  }
  // Every address of a game names it first or second. A link's rules follow its size.
  const [first, second] = location.hash.slice(1).split("/");
  const splash = /** @type {HTMLElement} */ (screenNamed(first) ?? screenNamed(second) ?? screenNamed("#home"));
  splash.toggleAttribute("data-variant", /\/\d+x\d+\/?v/.test(location.hash));
  const old = bar.closest(".shell");
  splash.querySelector("progress")?.replaceWith(bar);
  old?.replaceWith(splash);
}

/**
 * Returns the WebAssembly to compile, which moves the progress bar as it is read,
 * and a copy to store. The stream yields decoded bytes, so the total is the size
 * at build time and not Content-Length.
 * @param {Response} response
 * @param {number} size
 * @returns {[Response, Response?]}
 */
function withProgress(response, size) {
  // compileStreaming insists on this type, which not every file server knows.
  const type = "application/wasm";
  const stored = document.documentElement.hasAttribute("data-returning") && response.headers.get("Content-Type") === type;
  bar.max = size;
  bar.value = stored ? size : 0;
  if (stored) {
    return [response]; // Chromium keeps compiled code for this response, and not for one made from it.
  }
  const counter = new TransformStream({
    transform(chunk, stream) {
      bar.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  const counted = new Response(response.body?.pipeThrough(counter), { headers: { "Content-Type": type } });
  return [counted, counted.clone()];
}

/** @param {unknown} error */
function showFailure(error) {
  console.error(error);
  giveUp("failed");
  // A reload also cures a page whose files a deployment has just removed.
  addEventListener("click", ({ target }) => target instanceof HTMLButtonElement && location.reload());
}

/**
 * Covers the dead page with a way on. Home is there for a screen that dies again.
 * @param {unknown} error
 */
function showCrash(error) {
  console.error(error);
  const crash = document.body.appendChild(/** @type {HTMLDialogElement} */ (screenNamed("#crash")));
  const [reload, home] = crash.querySelectorAll("button");
  reload.onclick = applyUpdate; // A version that is waiting may hold the cure.
  home.onclick = () => {
    history.pushState(null, "", "#");
    applyUpdate();
  };
  crash.onclose = () => crash.showModal();
  crash.showModal();
}
