// Openers: the best first words in a table, and a close look at any one.

import { address, remember, rulesIn, rulesOut, wordsOf } from "../lib/address.js";
import { get, latest, post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { counted, decimal, whole } from "../lib/format.js";
import { loadLexicon } from "../lib/lexicon.js";
import { savedOpeners } from "../lib/saved.js";
import { card, field, form, load, textInput } from "../parts/controls.js";
import { listLink } from "../parts/rules.js";
import { wordOf } from "../parts/tiles.js";
import { openerKey } from "../solve/asking.js";
import { compared, habit } from "./habit.js";
import { pairsTable } from "./pairs.js";
import { proofPanel } from "./proof.js";
import { letterSums } from "./sums.js";
import { openerTable, secondWords } from "./table.js";

export async function openers(params, signal) {
  const rules = rulesIn(params);
  const lexicon = await loadLexicon(rules, signal);
  const words = wordsOf(rules);
  const fresh = latest(signal);
  const input = textInput({ required: true });
  const detail = h(
    ".stack",
    h(
      "p.muted",
      "Type your first word to see what it costs. Spaces compare several words, and commas make a sequence.",
    ),
  );
  const [lead, table, pairs] = [h(".stack.tight.best"), h(".stack"), h(".stack")];

  function lookUp(word, options) {
    input.value = word;
    remember(address("openers", { ...rulesOut(rules), word }), options);
    const looking = fresh();
    load(detail, "Scoring…", async () => {
      const openings = word.replace(/\s*,\s*/g, ",").split(/\s+/);
      if (openings.length > 1) return compared(rules, openings, lexicon, pick, looking);
      const typed = openings[0].split(",").filter(Boolean);
      const rows = await Promise.all(
        typed.map((word) => get("opener", { ...words, word }, looking)),
      );
      const [[row], opening] = [rows, rows.map(({ word }) => word)];
      const cost = habit(rules, opening, lexicon, looking);
      if (rows.length !== 1) return cost;
      const { key } = await post("position", rules, looking);
      const scores = [
        `Its letter score is ${whole(row.letters)}, its entropy ${decimal(row.entropy, 3)} bits, `,
        `and at worst it leaves ${counted(row.worst, "word")}. `,
        `The best second word by letter score is ${secondWords(row, lexicon)}.`,
      ];
      return [
        cost,
        h("p.small", scores),
        letterSums(words, row.word, lexicon, looking),
        proofPanel(rules, key, row.word, lexicon, looking),
      ];
    });
  }

  function pick(word) {
    lookUp(word);
    input.scrollIntoView({ block: "nearest" });
  }

  load(table, "Scoring every word…", async () => {
    const leaders = await get("openers", words, signal);
    const normal = rules.mode !== "normal" && h("p.small", "These figures are for normal mode.");
    const [first] = leaders.best;
    const choice =
      first &&
      h("button.play-word", { onclick: () => pick(first.word) }, wordOf(first.word, lexicon));
    fill(lead, first && [choice, leaders.best.map(({ text }) => h("p", text)), normal]);
    return openerTable(leaders, lexicon, pick);
  });
  const findPairs = () =>
    load(pairs, "Pairing words…", async () =>
      pairsTable(await get("pairs", words, signal), lexicon, pick),
    );
  // Where pairs take a search, it waits to be asked.
  if (lexicon.paired) findPairs();
  else pairs.append(h("button.button", { onclick: findPairs }, "Find the best pairs"));
  const own = params.get("word") ?? savedOpeners.get()[openerKey(lexicon)]?.join(",");
  if (own) lookUp(own, { replace: true });
  const search = form(
    () => lookUp(input.value.trim()),
    field("Word", input),
    h("button.button.primary", "Look up"),
  );
  return h(
    ".stack",
    h(".cluster.spread", h("h1", "How good is your first word?"), listLink(lexicon, rules.mode)),
    lead,
    h(
      ".openers",
      h(
        ".stack",
        card("Your opener", null, search, detail),
        card("The best pairs", h("span.small", "two words, whatever the colours"), pairs),
      ),
      card("The leaders", h("span.small", "the best of each column"), table),
    ),
  );
}
