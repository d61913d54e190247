// Stopwatches that run inside the page, so that talking to Chromium is not timed.
// All times are in milliseconds.

globalThis.probes = {
  workers: [],

  /**
   * Waits until a new worker says that it is ready. Earlier ones are left idle, since
   * Chromium goes on listing an ended worker, which never says how much memory it has.
   */
  async startWorker(ready) {
    this.worker = crosswise.startWorker();
    this.workers.push(this.worker);
    await this.reply((text) => text === ready);
  },

  /** Times a request to the worker, from posting it to its final reply. */
  async ask(request) {
    const began = performance.now();
    this.worker.postMessage(request);
    const reply = await this.reply((text) => JSON.parse(text).Final);
    return { took: performance.now() - began, reply };
  },

  reply(wanted) {
    return new Promise((resolve, reject) => {
      this.worker.onmessage = ({ data }) => wanted(data) && resolve(data);
      this.worker.onerror = ({ message }) => reject(new Error(message));
    });
  },

  /**
   * Lets the page come to rest, then watches for a click that changes a cell.
   * Element Timing tells when a frame was presented, but only for new text, so
   * a dot is added in the same task as the change.
   */
  async watch(selector) {
    const ending = document.getAnimations().filter((a) => a.effect.getTiming().iterations !== Infinity);
    await Promise.allSettled(ending.map((a) => a.finished));
    await new Promise((resolve) => requestIdleCallback(resolve));

    const cell = document.querySelector(selector), before = cell.ariaLabel;
    const dot = Object.assign(document.createElement("div"), { textContent: ".", elementTiming: "move" });
    Object.assign(dot.style, { position: "fixed", top: 0, left: 0, zIndex: 1000 });
    let clicked;
    addEventListener("click", (event) => (clicked = event.timeStamp), { capture: true, once: true });
    new MutationObserver((_, observer) => {
      if (cell.ariaLabel !== before) {
        observer.disconnect();
        document.body.append(dot);
      }
    }).observe(cell, { attributeFilter: ["aria-label"] });

    this.shown = new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`no move was shown on ${selector}`)), 10_000);
      new PerformanceObserver((entries, observer) => {
        observer.disconnect();
        clearTimeout(timer);
        dot.remove();
        resolve(entries.getEntries()[0].renderTime - clicked);
      }).observe({ type: "element" });
    });
  },

  /** Returns the time from the watched click to the frame that showed its move. */
  moveTime() {
    return this.shown;
  },
};
