import js from "@eslint/js";
import globals from "globals";

const script = (files, names) => ({ files, languageOptions: { sourceType: "script", globals: names } });

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  script(["web/language.js", "web/loader.js", "web/offline.js", "web/screens.js"], { ...globals.browser, Go: "readonly", crosswise: "readonly" }),
  script(["web/look.js"], globals.browser),
  { files: ["web/support.js"], languageOptions: { ecmaVersion: 5, sourceType: "script", globals: globals.browser }, rules: { "no-var": "off" } },
  script(["cmd/internal/bench/probes.js", "cmd/internal/e2e/clumsy.js"], { ...globals.browser, crosswise: "readonly" }),
  script(["web/worker.js"], { ...globals.worker, Go: "readonly" }),
  script(["web/service-worker.js"], globals.serviceworker),
];
