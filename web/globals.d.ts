/** What the loader offers to Go. A change of any field fires `crosswise-change` on the window. */
interface Crosswise {
  /** The hash of the bundle that this page runs. */
  version: string;
  offline: "unavailable" | "pending" | "ready";
  /** Whether another version is stored whole, for applyUpdate to reload on. */
  updateReady: boolean;
  /** Whether the browser has offered a prompt for install to show. */
  installable: boolean;
  /** The document's language. Only useLanguage changes it, and fires no event. */
  language: Language;
  loadLanguage(choice: string): Promise<Language>;
  useLanguage(language: Language): void;
  /** Starts this page's WebAssembly in a Worker, which fires `error` if Go fails or exits. */
  startWorker(): Worker;
  applyUpdate(): void;
  install(): void;
}
declare var crosswise: Crosswise;

declare var goappGetenv: (name: string) => string;

/** The data attributes of the page's script element. */
type Build = { version: string; worker: string; wasm: string; wasmSize: string; translations: string };

/** A language's file: the markup of web/screens.js, and the catalogue's messages by their keys. */
type Language = { tag: string; dir: string; title: string; screens: string; messages: Record<string, string> };

/** The service worker's version, and the digest of each of its files by name. */
declare const bundle: { version: string; files: Record<string, string> };

/** The beforeinstallprompt event. */
interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** From the Go toolchain's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
  _resume(): void;
  _scheduledTimeouts: Map<number, number>;
}
