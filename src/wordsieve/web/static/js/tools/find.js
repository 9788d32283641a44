// Search the list by letters.

import { wordsOf } from "../lib/address.js";
import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { counted, dayName, listed, percent, whole } from "../lib/format.js";
import { button, card, field, form, load, textInput } from "../parts/controls.js";
import { dictionaryLink, lookUps } from "../parts/meaning.js";
import { wordOf } from "../parts/tiles.js";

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
  const search = (crude) =>
    load(outcome, "Sifting…", async () => {
      const found = await get("find", { ...query, crude }, signal);
      const more =
        !crude && found.screened > 0 && button("Show crude words too", () => search(true));
      return foundCard(found, lexicon, more);
    });
  if (Object.values(typed()).some(Boolean)) search(false);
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

function foundCard({ remaining, candidates, unlisted, has_past_answers }, lexicon, more) {
  for (const { word, written } of candidates) lexicon.spellings[word] = written;
  const when = ({ puzzles }) =>
    puzzles.length > 0
      ? `NYT's answer on ${listed(puzzles.map(({ date }) => dayName(date)))}`
      : "A past NYT answer";
  const line = (found) =>
    h(
      "tr",
      h("th", { scope: "row" }, wordOf(found.word, lexicon)),
      h("td.number", percent(found.chance)),
      h(
        "td",
        found.meaning ?? dictionaryLink(found.link),
        has_past_answers && found.was_answer && h("p.small", when(found)),
      ),
    );
  const others = (title, words) =>
    words.length > 0 && h("p.words.rare", h("span.small", title), lookUps(words, lexicon));
  const [common, rare] = [false, true].map((rare) => candidates.filter((c) => c.rare === rare));
  const headings = h("tr", h("th", "Word"), h("th.number", "Chance"), h("th", "Meaning"));
  const all = common.length + rare.length < MOST;
  const likely = all && common.length > 0 && rare.length > 0;
  return card(
    likely ? counted(common.length, "likely word") : countOf(all ? candidates.length : remaining),
    !all && h("span.small", `the likeliest ${whole(candidates.length)}`),
    common.length > 0 && h("table.found", h("thead", headings), h("tbody", common.map(line))),
    others(
      "Rare words:",
      rare.map(({ word }) => word),
    ),
    others("Legal, but never the answer:", unlisted),
    more && h("div", more),
  );
}

const countOf = (words) => (words ? counted(words, "word") : "No answer fits");
