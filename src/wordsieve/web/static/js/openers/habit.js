// The player's own opening: what it costs, remembering it, and its cheat sheet.

import { address, rulesOut } from "../lib/address.js";
import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { decimal } from "../lib/format.js";
import { savedOpeners, wishesWith } from "../lib/saved.js";
import { badge, figures, load, toggle } from "../parts/controls.js";
import { openerKey } from "../solve/asking.js";
import { comparison } from "../solve/guesses.js";

const theBest = () => (wishesWith().familiar ? "best familiar word" : "best");

/** Several openings side by side, the quickest first. */
export async function compared(rules, openings, lexicon, pick, signal) {
  const found = await post("openings", { ...rules, ...wishesWith(), openings }, signal);
  const ranked = found.openings.toSorted((a, b) => a.expected_guesses - b.expected_guesses);
  const line = ({ opening, expected_guesses }) => {
    const name = opening.map(lexicon.upper).join(", ");
    return h(
      "tr",
      h("th", { scope: "row" }, h("button.word", { onclick: () => pick(`${opening}`) }, name)),
      h("td.number", decimal(expected_guesses)),
    );
  };
  const [{ best, best_expected_guesses }] = ranked;
  const head = h("tr", h("th", "Opening"), h("th.number", "Guesses a game"));
  return [
    h("table.compared", h("thead", head), h("tbody", ranked.map(line))),
    h(
      "p.small",
      `The ${theBest()}, ${lexicon.upper(best)}, takes ${decimal(best_expected_guesses)}.`,
    ),
  ];
}

export function habit(rules, opening, lexicon, signal) {
  const cost = h(".stack.tight.habit");
  load(cost, "Playing it out…", async () => {
    const found = await post("habit", { ...rules, ...wishesWith(), opening }, signal);
    const best = `${found.opening}` === found.best;
    const verdict = best ? `It is the ${theBest()}.` : comparison(found.cost, found.best, lexicon);
    const own = [opening.map(lexicon.upper).join(", "), decimal(found.expected_guesses)];
    const rival = [
      `the ${theBest()}, ${lexicon.upper(found.best)}`,
      decimal(found.best_expected_guesses),
    ];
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
