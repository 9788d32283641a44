// The rules in force, as the views show them.

import { h } from "../lib/dom.js";

export const BOARD_COUNTS = [2, 4, 8, 16, 32];

/** Names the list, and leads to where it can be changed. */
export function listLink({ title }, mode = "normal") {
  return h(
    "a.list-link",
    { href: "#/settings" },
    `${title}${mode === "normal" ? "" : `, ${mode} mode`}`,
  );
}
