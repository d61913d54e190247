// Stopwatches that run inside the page, so that talking to Chromium is not timed.
// All times are in milliseconds.

globalThis.probes = {
  /** Returns the page's time once it has drawn a frame with an element in it, and is free again. */
  sight(selector) {
    return new Promise((resolve) => {
      // It hears after layout, so also of an element that was made during the frame.
      const laidOut = new ResizeObserver(() => setTimeout(() => resolve(performance.now())));
      new MutationObserver((_, observer) => {
        const element = document.querySelector(selector);
        if (element) {
          observer.disconnect();
          laidOut.observe(element);
        }
      }).observe(document, { childList: true, subtree: true });
    });
  },

  /** Times a request to a new worker, from posting it to its final reply. */
  async ask(ready, request) {
    const worker = crosswise.startWorker();
    const hear = (wanted) => new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => wanted(data) && resolve(data);
      worker.onerror = ({ message }) => reject(new Error(message));
    });
    await hear((text) => text === ready);
    const began = performance.now();
    worker.postMessage(request);
    const reply = await hear((text) => JSON.parse(text).Final);
    const took = performance.now() - began;
    worker.terminate();
    return { took, reply };
  },

  /** Returns a grainy JPEG of 6000×4000 pixels, with a tilted board of lamps. */
  async photo(rows) {
    const grain = new OffscreenCanvas(512, 512), specks = new ImageData(512, 512);
    specks.data.forEach((_, i) => (specks.data[i] = i % 4 === 3 ? 24 : Math.random() * 256));
    grain.getContext("2d").putImageData(specks, 0, 0);
    const canvas = new OffscreenCanvas(6000, 4000), pen = canvas.getContext("2d");
    pen.fillStyle = "#40352c";
    pen.fillRect(0, 0, 6000, 4000);
    pen.setTransform(1, 0.08, -0.06, 1, 1800, 500);
    rows.forEach((row, y) => [...row].forEach((cell, x) => {
      pen.fillStyle = cell === "o" ? "#ffd95a" : "#5a6484";
      pen.fillRect(550 * x, 550 * y, 480, 480);
    }));
    pen.resetTransform();
    pen.fillStyle = pen.createPattern(grain, "repeat");
    pen.fillRect(0, 0, 6000, 4000);
    return new File([await canvas.convertToBlob({ type: "image/jpeg", quality: 0.9 })], "photo.jpg", { type: "image/jpeg" });
  },

  /** Times a photo from its drop on the page until the reading is drawn over it. */
  async read(rows) {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(await this.photo(rows));
    const began = performance.now();
    dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
    while (!document.querySelector(".photo")) await new Promise(requestAnimationFrame);
    return performance.now() - began;
  },

  /**
   * Lets the page come to rest, then watches for a click that changes a cell.
   * Element Timing tells when a frame was presented, but only for new text, so
   * a dot is added in the same task as the change.
   */
  async watch(selector) {
    const brief = 3000; // The demos of the rules play on, as they do while a newcomer moves.
    const ending = document.getAnimations().filter((a) => Number(a.effect.getComputedTiming().endTime) < brief);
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

  /** Times hand-ins, from their paste until after the first frame of their table. */
  async paste(text) {
    const box = document.querySelector("textarea"), began = performance.now();
    box.value = text;
    box.dispatchEvent(new Event("input"));
    do {
      await new Promise(requestAnimationFrame);
    } while (!document.querySelector("table"));
    await new Promise(requestAnimationFrame);
    return { took: performance.now() - began, cells: document.querySelectorAll("[data-outcome]").length };
  },

  /** Returns the time from the watched click to the frame that showed its move. */
  moveTime() {
    return this.shown;
  },
};
