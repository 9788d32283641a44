// The player's own opener: remembering it, and its cheat sheet.

import { address, rulesOut } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { savedOpeners } from "../lib/saved.js";
import { toggle } from "../parts/controls.js";
import { openerKey } from "../solve/asking.js";

export function habit(rules, word, lexicon) {
  const key = openerKey(lexicon);
  const keep = (on) => savedOpeners.set({ [key]: on ? word : undefined });
  const sheet = address("tools", { tool: "sheet", ...rulesOut(rules), word });
  return h(
    ".cluster.spread",
    toggle("This is my opener", savedOpeners.get()[key] === word, keep),
    h("a", { href: sheet }, "Cheat sheet"),
  );
}
