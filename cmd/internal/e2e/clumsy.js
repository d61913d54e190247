// A clumsy player, for clumsy_test.go. It lives in the page so that it can fire
// events faster than any redraw, timer or worker, and in orders nobody planned.

/* exported clumsy */

/**
 * @param {number} seed
 * @param {string[]} places Fragments to jump to.
 * @param {string[]} texts To type, paste and drop.
 */
function clumsy(seed, places, texts) {
  /** What has been done, the latest last. @type {string[]} */
  const log = [];

  let state = seed;
  /** Returns a whole number below n. @param {number} n */
  const below = (n) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor(state / 2 ** 32 * n);
  };
  /** @template T @param {T[]} items */
  const pick = (items) => items[below(items.length)];

  // Nothing may leave the page, or wait for a person.
  window.print = () => dispatchEvent(new Event("beforeprint"));
  HTMLAnchorElement.prototype.click = () => {};

  /** Whether the last slip found nothing to act on, and so does not count. */
  let missed = false;

  const dialog = () => document.querySelector("dialog[open]");
  /** Returns one match that a finger could reach, if any. @param {string} selector */
  const reach = (selector) => {
    const element = pick([...(dialog() ?? document).querySelectorAll(selector)].filter((e) => e.checkVisibility()));
    if (element) log.push(`  on ${element.ariaLabel ?? element.textContent.slice(0, 30)}`);
    missed = !element;
    return element;
  };

  /** Fires events at the middle of an element. @param {Element | undefined} element @param {string[]} types */
  const point = (element, types) => {
    const box = element?.getBoundingClientRect();
    for (const type of box ? types : []) {
      element.dispatchEvent(new PointerEvent(type, {
        bubbles: true, cancelable: true, isPrimary: true, detail: 1, pointerType: "touch", pointerId: 1,
        buttons: type === "pointerup" ? 0 : 1, clientX: box.x + box.width / 2, clientY: box.y + box.height / 2,
      }));
    }
  };
  /** @param {Element | undefined} element */
  const tap = (element) => point(element, ["pointerdown", "pointerup", "click"]);

  const transfer = () => {
    const data = new DataTransfer(), text = pick(texts);
    data.setData("text", text);
    data.items.add(new File([text], "clumsy.txt"));
    return data;
  };

  const keys = [..."uyrtbhsn123?+- ", "Enter", "Escape", "Tab", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End"];
  let hidden = false;
  Object.defineProperty(document, "hidden", { get: () => hidden });

  /** Each slip, with its weight. @type {Record<string, [number, () => unknown]>} */
  const slips = {
    button: [30, () => tap(reach("main button, dialog button"))],
    bar: [2, () => tap(reach(".bar button"))],
    link: [3, () => tap(reach("a"))],
    again: [4, () => {
      const button = reach("button");
      for (let i = 0; i < 3 && button?.isConnected; i++) button.click();
    }],
    cell: [14, () => tap(reach("[role=gridcell], .overview"))],
    halfTap: [2, () => point(reach("[role=gridcell]"), [pick(["pointerdown", "pointerup", "pointercancel", "contextmenu"])])],
    key: [8, () => {
      const target = reach("[role=gridcell]") ?? document.activeElement, key = pick(keys);
      log.push(`  ${key}`);
      target.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey: below(5) === 0, bubbles: true, cancelable: true }));
    }],
    escape: [5, () => dialog()?.dispatchEvent(new Event("cancel"))],
    type: [8, () => {
      const field = reach("textarea, input:not([type=file], [readonly])");
      if (!field) return;
      field.value = field.type === "number" ? pick(["", "0", "-1", "1", "2", "7", "2.5", "99999"]) : pick(texts);
      for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
    }],
    paste: [1, () => document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData: transfer(), bubbles: true }))],
    drop: [2, () => document.body.dispatchEvent(new DragEvent("drop", { dataTransfer: transfer(), bubbles: true, cancelable: true }))],
    jump: [1, () => { location.hash = pick(places); }],
    back: [1, () => window.navigation.currentEntry.index > 2 && history.back()],
    scroll: [1, () => scrollTo(0, below(3000))],
    print: [1, () => window.print()],
    hide: [2, () => {
      hidden = !hidden;
      document.dispatchEvent(new Event("visibilitychange"));
    }],
  };
  const bag = Object.entries(slips).flatMap(([name, [weight]]) => Array(weight).fill(name));

  /** Returns what is wrong with the page, or "". */
  const fault = () => {
    const element = document.querySelector(".shell > dialog");
    return document.getElementById("crash") ? "the page has stopped"
      : !document.querySelector("h1")?.textContent ? "the page has no heading"
        : element.open !== element.hasChildNodes() ? "the dialog is empty, or shut with something in it" : "";
  };

  /**
   * Makes some slips, and keeps coming back to a place. It returns the first fault, after
   * the slips that led to it, or "".
   * @param {string} place
   * @param {number} count
   */
  return async (place, count) => {
    for (let i = 0; i < count && !fault(); i++) {
      if (i % 20 === 0) {
        history.pushState(null, "", `#${place}`);
        dispatchEvent(new Event("hashchange"));
        // A board has no cells until it has been measured. Each visit begins with a move.
        while (document.querySelector(".board:not(:has([role=gridcell], .overview))")) await new Promise(requestAnimationFrame);
        slips.cell[1]();
        await new Promise((resume) => setTimeout(resume, 30));
      }
      do {
        const name = pick(bag);
        missed = false;
        log.push(`${name} at ${location.hash.slice(0, 40)}`);
        slips[name][1]();
      } while (missed);
      if (below(2) === 0) await new Promise((resume) => setTimeout(resume, pick([0, 0, 0, 5, 30])));
    }
    return fault() && [...log.slice(-30), fault()].join("\n");
  };
}
