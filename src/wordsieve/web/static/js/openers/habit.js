// The player's own opening: what it costs, remembering it, and its cheat sheet.

import { address, rulesOut } from "../lib/address.js";
import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { decimal } from "../lib/format.js";
import { savedOpeners, savedWishes } from "../lib/saved.js";
import { badge, figures, load, toggle } from "../parts/controls.js";
import { openerKey } from "../solve/asking.js";
import { comparison } from "../solve/guesses.js";

export function habit(rules, opening, lexicon, signal) {
  const cost = h(".stack.tight.habit");
  load(cost, "Playing it out…", async () => {
    const found = await post("habit", { ...rules, ...savedWishes.get(), opening }, signal);
    const best = `${found.opening}` === found.best;
    const verdict = best ? "No opener is better." : comparison(found.cost, found.best, lexicon);
    const own = [opening.map(lexicon.upper).join(", "), decimal(found.expected_guesses)];
    const rival = [`the best, ${lexicon.upper(found.best)}`, decimal(found.best_expected_guesses)];
    return [
      h("p.small", "Guesses a game, with good play afterwards"),
      figures(best ? [own] : [own, rival]),
      h("p", verdict, " ", badge(found.quality)),
      found.notes.map((note) => h("p.small", note)),
    ];
  });
  const key = openerKey(lexicon);
  const keep = (on) => savedOpeners.set({ [key]: on ? opening : undefined });
  const sheet = address("tools", { tool: "sheet", ...rulesOut(rules), word: opening[0] });
  const mine = `${savedOpeners.get()[key]}` === `${opening}`;
  const label = opening.length > 1 ? "This is my opening" : "This is my opener";
  return [
    cost,
    h(
      ".cluster.spread",
      toggle(label, mine, keep),
      !opening[1] && h("a", { href: sheet }, "Cheat sheet"),
    ),
  ];
}
