// The rules in force, as the views show them.

import { h } from "../lib/dom.js";
import { DEFAULT_RULES, MODES, savedLook } from "../lib/saved.js";

const BOARD_COUNTS = [2, 4, 8, 16, 32];

/** What few players want. A menu has these only while they are in use, or if Settings asks. */
const RARE = {
  mode: ["strict"],
  boards: [16, 32],
  list: ["nyt-3158", "nyt-2309", "classroom", "tiny"],
};

export const isOffered = (kind, choice, inUse) =>
  choice === inUse || !RARE[kind].includes(choice) || savedLook.get().rareChoices;

/** The options of a menu of modes. Absurdle's hard mode is our Strict, so that game needs it. */
export const modeChoices = (inUse, absurd = false) =>
  Object.entries(MODES).filter(([mode]) => absurd || isOffered("mode", mode, inUse));

/** The options of a menu of games with several boards. */
export const boardChoices = (inUse) =>
  [...new Set([...BOARD_COUNTS, inUse])]
    .filter((count) => count > 1 && isOffered("boards", count, inUse))
    .map((count) => [count, `${count} boards`]);

/** Names the list, and leads to where it can be changed. */
export function listLink({ title }, mode = "normal", game = null) {
  return h(
    "a.list-link",
    { href: "#/settings" },
    game && game.list !== DEFAULT_RULES.list && `${game.title}: `,
    `${title}${mode === "normal" ? "" : `, ${mode} mode`}`,
  );
}
