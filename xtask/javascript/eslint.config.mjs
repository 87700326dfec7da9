// Patterns are from the repository's root, where ESLint is run.
import js from "@eslint/js";
import globals from "globals";

const WORKER = "game/web/worker.js";

export default [
  { ignores: ["target/", "dist/", "docs-gen/templates/site/vendor/"] },
  js.configs.recommended,
  {
    languageOptions: { ecmaVersion: 2022 },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
  // A page opened from a folder may not load modules.
  { files: ["**/*.js"], languageOptions: { sourceType: "script" } },
  { files: ["**/*.js"], ignores: [WORKER], languageOptions: { globals: globals.browser } },
  { files: ["game/web/**/*.js"], ignores: [WORKER], languageOptions: { sourceType: "module" } },
  { files: [WORKER], languageOptions: { globals: globals.serviceworker } },
];
