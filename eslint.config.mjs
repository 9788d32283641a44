import { readFileSync } from "node:fs";

import js from "@eslint/js";
import { includeIgnoreFile } from "eslint/config";
import globals from "globals";

// The files of release 1.0.0 are left alone. No file is added to this list.
const unlinted = readFileSync(`${import.meta.dirname}/.ci/unlinted.txt`, "utf8");

export default [
  includeIgnoreFile(`${import.meta.dirname}/.gitignore`),
  { ignores: unlinted.trim().split(/\s+/) },
  js.configs.recommended,
  { files: ["**/*.mjs"], languageOptions: { globals: globals.node } },
  { files: ["**/*.js"], ignores: ["**/worker/*"], languageOptions: { globals: globals.browser } },
  { files: ["**/worker/*.js"], languageOptions: { globals: globals.worker } },
];
