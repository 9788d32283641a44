// Search the list by letters.

import { wordsOf } from "../lib/address.js";
import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { counted, percent, whole } from "../lib/format.js";
import { card, field, form, load, textInput } from "../parts/controls.js";

const MOST = 300;

export function find({ params, rules, lexicon, go, signal }) {
  const blanks = "?".repeat(lexicon.length - 2);
  const inputs = {
    pattern: textInput({ value: params.get("pattern"), placeholder: `?a${blanks}` }),
    has: textInput({ value: params.get("has") }),
    without: textInput({ value: params.get("without") }),
  };
  const typed = () =>
    Object.fromEntries(Object.entries(inputs).map(([name, { value }]) => [name, value.trim()]));
  const outcome = h(".stack");
  const query = { ...wordsOf(rules), length: lexicon.length, ...typed(), top: MOST };
  if (Object.values(typed()).some(Boolean))
    load(outcome, "Sifting…", async () => foundCard(await get("find", query, signal), lexicon));
  return [
    h("p.muted", "Write ? for each letter that you do not know."),
    form(
      () => go(typed()),
      field("Pattern", inputs.pattern, "wide"),
      field("Has", inputs.has),
      field("Without", inputs.without),
      h("button.button.primary", "Find"),
    ),
    outcome,
  ];
}

function foundCard({ remaining, candidates, unlisted }, lexicon) {
  const when = ({ was_answer, puzzles }) =>
    puzzles.map(({ date }) => date).join(", ") || (was_answer ? "yes" : "");
  const line = (found) =>
    h(
      "tr",
      h("th.word", { scope: "row" }, lexicon.upper(found.word)),
      h("td.number", percent(found.chance)),
      h("td.small", when(found)),
    );
  const [common, rare] = [false, true].map((rare) => candidates.filter((c) => c.rare === rare));
  const headings = h("tr", h("th", "Word"), h("th.number", "Chance"), h("th", "Past NYT answer"));
  return card(
    remaining ? counted(remaining, "word") : "No answer fits",
    candidates.length < remaining && h("span.small", `the likeliest ${whole(candidates.length)}`),
    common.length > 0 && h("table.found", h("thead", headings), h("tbody", common.map(line))),
    rare.length > 0 &&
      h("p.small", `Rare words: ${rare.map(({ word }) => lexicon.upper(word)).join(", ")}.`),
    unlisted.length > 0 &&
      h("p.small", `Legal, but never the answer: ${unlisted.map(lexicon.upper).join(", ")}.`),
  );
}
