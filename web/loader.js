// Starts the page: downloads the WebAssembly, showing progress, and runs it.
// Whatever the page needs later is held in memory from then on, so an open tab
// stays on one version whatever becomes of the server and the caches.

/* global applyUpdate, giveUp, keepOffline, supported */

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

if (supported) {
  start().catch(showFailure);
}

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

  // An embedded puzzle stores nothing on the device of a blog's reader.
  if (!document.documentElement.hasAttribute("data-framed")) {
    keepOffline(copy).catch(() => publish({ offline: "unavailable" }));
  }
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
  giveUp("failed");
  const retry = /** @type {HTMLElement} */ (document.getElementById("loading-retry"));
  retry.hidden = false;
  // A reload also cures a page whose files a deployment has just removed.
  retry.onclick = () => location.reload();
}

/**
 * Covers the dead page with a way on. Home is there for a screen that dies again.
 * @param {unknown} error
 */
function showCrash(error) {
  console.error(error);
  document.body.append(/** @type {HTMLTemplateElement} */ (document.getElementById("crash-template")).content);
  const crash = /** @type {HTMLDialogElement} */ (document.getElementById("crash"));
  const [reload, home] = crash.querySelectorAll("button");
  reload.onclick = applyUpdate; // A version that is waiting may hold the cure.
  home.onclick = () => {
    history.pushState(null, "", "#");
    applyUpdate();
  };
  crash.onclose = () => crash.showModal();
  crash.showModal();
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
