// The page's half of offline use and updates; service-worker.js is the other.
// It shares one script, and so one scope, with loader.js.

/* global build, publish */
/* exported applyUpdate, keepOffline */

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/**
 * The active worker that a forced reload went past, if any. It may be older
 * than the page, so it is never offered as an update.
 * @type {ServiceWorker | null}
 */
let bypassed = null;

/** Counts the calls of `review`, so that a slow one cannot undo a later one. */
let reviews = 0;

/**
 * Hands a file to the service worker's cache, to save a second download.
 * @param {string} url
 * @param {Response} [response] There is none if the file came from there.
 */
async function keep(url, response) {
  if (document.documentElement.hasAttribute("data-framed")) {
    throw new Error("An embedded puzzle stores nothing on the device of a blog's reader.");
  }
  const cache = await caches.open(`crosswise ${new URL("./", location.href)} ${build.version}`);
  if (response && !(await cache.match(url, { ignoreVary: true }))) {
    await cache.put(url, response);
  }
}

/**
 * Installs the service worker and watches for new versions. It rejects where
 * there can be no offline use: without HTTPS, or with storage blocked.
 * @param {Response} [wasm]
 */
async function keepOffline(wasm) {
  await keep(build.wasm, wasm);

  // A failed check only means that the server is out of reach for now.
  const check = () => register().then((r) => r.update()).catch(() => {}).then(review);
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => document.hidden || check());

  const { active } = await register();
  if (!active) {
    // Chromium keeps compiled code only for a module that came from the cache.
    // The same bytes compile to the module that is running, and so share its code.
    const compileStored = () => WebAssembly.compileStreaming(fetch(build.wasm)).catch(() => {});
    navigator.serviceWorker.addEventListener("controllerchange", compileStored, { once: true });
  }
  if (active !== navigator.serviceWorker.controller) {
    bypassed = active;
  }
  await (active ? Promise.all([review(), check()]) : review());
}

/** Registers afresh each time, as browsers drop a registration whose first install fails. */
async function register() {
  registration = await navigator.serviceWorker.register("service-worker.js");
  registration.onupdatefound = review;
  return registration;
}

/** Works out `offline` and `updateReady`, and does so again when a worker changes state. */
async function review() {
  if (!registration) {
    return;
  }
  const turn = ++reviews;
  const { installing, waiting, active } = registration;
  for (const worker of [installing, waiting, active]) {
    worker?.addEventListener("statechange", review);
  }
  const [next, current] = await Promise.all([storedVersion(waiting), storedVersion(active)]);
  if (turn !== reviews) {
    return;
  }
  if (next === build.version) {
    waiting?.postMessage("take-over"); // The player is on that version already.
  }
  const newest = next ?? (active === bypassed ? null : current);
  publish({
    offline: current ? "ready" : installing || waiting ? "pending" : "unavailable",
    updateReady: newest !== null && newest !== build.version,
  });
}

/**
 * Asks a worker for its version, which is null unless it holds every file.
 * @param {ServiceWorker | null} worker
 * @returns {Promise<string | null>}
 */
async function storedVersion(worker) {
  return worker && new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (event) => resolve(event.data);
    worker.postMessage("version", [port2]);
  });
}

/** Reloads this tab on the new version, which another tab may have activated already. */
function applyUpdate() {
  const waiting = registration?.waiting;
  if (waiting) {
    waiting.addEventListener("statechange", () => location.reload(), { once: true });
    waiting.postMessage("take-over");
  } else {
    location.reload();
  }
}
