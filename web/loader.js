// Starts the page: downloads the WebAssembly, showing progress, and runs it.
// Whatever the page needs later is held in memory from then on, so an open tab
// stays on one version whatever becomes of the server and the caches.

/* global applyUpdate, build, english, firstLanguage, keepOffline, loadLanguage, showCrash, showFailure, showSplash, supported, useLanguage, withProgress */

/** @type {WebAssembly.Module} */
let program;
/** @type {string} */
let workerURL;
/** @type {InstallPrompt | undefined} */
let installPrompt;

globalThis.crosswise = {
  version: build.version,
  offline: /** @type {Crosswise["offline"]} */ ("pending"),
  updateReady: false,
  installable: false,
  language: english,
  loadLanguage,
  useLanguage,
  applyUpdate,
  startWorker() {
    const worker = new Worker(workerURL);
    worker.postMessage(program);
    return worker;
  },
  install() {
    // A prompt can be shown only once. The browser offers another if it is dismissed.
    installPrompt?.prompt();
    offerInstall(undefined);
  },
};

// go-app reads its settings through this function, and the defaults suit.
globalThis.goappGetenv = () => "";

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offerInstall(/** @type {InstallPrompt} */ (event));
});
addEventListener("appinstalled", () => offerInstall(undefined));

const languageReady = firstLanguage().then(useLanguage).then(showSplash);
addEventListener("hashchange", () => languageReady.then(showSplash));

if (supported) {
  start().catch(showFailure);
}

async function start() {
  await languageReady; // On a slow line, the loading screen goes first.
  const [wasm, worker] = await Promise.all([
    download(build.wasm),
    download(build.worker).then((response) => response.blob()),
  ]);
  workerURL = URL.createObjectURL(new Blob([worker], { type: "text/javascript" }));

  const [source, copy] = withProgress(wasm, Number(build.wasmSize));
  program = await WebAssembly.compileStreaming(source);
  const go = new Go();
  const instance = await WebAssembly.instantiate(program, go.importObject);

  keepOffline(copy).catch(() => publish({ offline: "unavailable" }));
  run(go, instance).catch(showCrash);
}

/**
 * Runs Go, and rejects when it dies: by a panic, which exits, or by an exception
 * that tears through its stack, after which it cannot safely be entered again.
 * @param {Go} go
 * @param {WebAssembly.Instance} instance
 * @returns {Promise<never>}
 */
function run(go, instance) {
  return new Promise((_, reject) => {
    // Every callback and timer enters Go through this method of wasm_exec.js.
    const resume = go._resume.bind(go);
    /** @param {unknown} error */
    const die = (error) => {
      go._resume = () => {};
      go._scheduledTimeouts.clear(); // It retries a timer for as long as that is listed.
      reject(error);
    };
    go._resume = () => {
      try {
        resume();
      } catch (error) {
        die(error);
      }
    };
    go.run(instance).then(() => die(new Error("The Go program exited.")), die);
  });
}

/** @param {string} url */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) {
    throw new Error(`${url}: status ${response.status}`);
  }
  return response;
}

/** @param {InstallPrompt | undefined} prompt */
function offerInstall(prompt) {
  installPrompt = prompt;
  publish({ installable: prompt !== undefined });
}

/**
 * Sets fields of `crosswise`, and tells Go if that changes any.
 * @param {Partial<Crosswise>} fields
 */
function publish(fields) {
  if (Object.entries(fields).some(([name, value]) => Reflect.get(crosswise, name) !== value)) {
    Object.assign(crosswise, fields);
    dispatchEvent(new Event("crosswise-change"));
  }
}
