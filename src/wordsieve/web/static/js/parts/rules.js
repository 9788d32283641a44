// The rules in force, as the views show them.

import { h } from "../lib/dom.js";
import { DEFAULT_RULES } from "../lib/saved.js";

export const BOARD_COUNTS = [2, 4, 8, 16, 32];

/** Names the list, and leads to where it can be changed. */
export function listLink({ name }, mode = "normal") {
  return h(
    "a.list-link",
    { href: "#/settings", classes: [name === DEFAULT_RULES.list && "usual"] },
    `${name} list${mode === "normal" ? "" : `, ${mode} mode`}`,
  );
}
