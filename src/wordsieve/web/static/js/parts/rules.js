// The rules in force, as the views show them.

import { h } from "../lib/dom.js";
import { DEFAULT_RULES } from "../lib/saved.js";

export const BOARD_COUNTS = [2, 4, 8, 16, 32];

/** Names the list, and leads to where it can be changed. */
export function listLink({ title }, mode = "normal", game = null) {
  return h(
    "a.list-link",
    { href: "#/settings" },
    game && game.list !== DEFAULT_RULES.list && `${game.title}: `,
    `${title}${mode === "normal" ? "" : `, ${mode} mode`}`,
  );
}
