// Starts the page: downloads the WebAssembly, showing progress, and runs it.
// Whatever the page needs later is held in memory from then on, so an open tab
// stays on one version whatever becomes of the server and the caches.

/* global applyUpdate, keepOffline */

const build = /** @type {Build} */ (document.currentScript?.dataset);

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

start().catch(showFailure);

async function start() {
  const [wasm, worker] = await Promise.all([
    download(build.wasm),
    download(build.worker).then((response) => response.blob()),
  ]);
  workerURL = URL.createObjectURL(new Blob([worker], { type: "text/javascript" }));

  const counted = withProgress(wasm);
  const copy = counted.clone();
  program = await WebAssembly.compileStreaming(counted);
  const go = new Go();
  const instance = await WebAssembly.instantiate(program, go.importObject);

  keepOffline(copy).catch(() => publish({ offline: "unavailable" }));
  await go.run(instance);
  throw new Error("The Go program exited.");
}

/** @param {string} url */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) {
    throw new Error(`${url}: status ${response.status}`);
  }
  return response;
}

/**
 * Moves the progress bar as the response is read. The stream yields decoded
 * bytes, so the total is the size at build time and not Content-Length.
 * @param {Response} response
 */
function withProgress(response) {
  const bar = /** @type {HTMLProgressElement} */ (document.getElementById("loading-bar"));
  bar.max = Number(build.wasmSize);
  bar.value = 0;
  const counter = new TransformStream({
    transform(chunk, stream) {
      bar.value += chunk.length;
      stream.enqueue(chunk);
    },
  });
  // compileStreaming insists on this type, which not every file server knows.
  return new Response(response.body?.pipeThrough(counter), {
    headers: { "Content-Type": "application/wasm" },
  });
}

/** @param {unknown} error */
function showFailure(error) {
  console.error(error);
  const [text, bar, retry] = ["text", "bar", "retry"].map((part) => document.getElementById(`loading-${part}`));
  if (!text || !bar || !retry) {
    return; // Go has already replaced the splash.
  }
  text.setAttribute("role", "alert");
  text.textContent = "WebAssembly" in globalThis
    ? "Crosswise could not load. Check your connection and try again."
    : "Crosswise needs WebAssembly, which this browser lacks or has turned off.";
  bar.remove();
  retry.hidden = false;
  // A reload also cures a page whose files a deployment has just removed.
  retry.onclick = () => location.reload();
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
